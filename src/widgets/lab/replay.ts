// Hands a learner's run to the lessons' player.
import type { LanguageSupport } from '@codemirror/language';
import type { Diagnosis } from '../../lab/diagnosis/diagnose.ts';
import { seek } from '../../player/cursor.ts';
import { VIEW_NAMES } from '../../player/setup.ts';
import type { Report } from '../../problems/hanoi/check/report.ts';
import { classic } from '../../problems/hanoi/classic.ts';
import type { TowerRun } from '../../problems/hanoi/run.ts';
import type { Call } from '../../trace/events.ts';
import { recordTrace } from '../../trace/recorded.ts';
import { prefersReducedMotion } from '../base/dom.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { listingOf } from './listing.ts';

interface Replay extends Pick<TowerRun, 'fault' | 'remarks'> {
  readonly source: string;
  readonly grammar?: LanguageSupport;
  readonly diagnosis: Diagnosis;
  readonly report: Report;
  /** The step to open at. */
  readonly step: number;
}

export function loadReplay(
  player: HanoiPlayer,
  { source, grammar, diagnosis, report, fault, remarks, step }: Replay,
): void {
  const tower = report.moves.length > 0 ? report.towers[report.focus] : undefined;
  const trace = recordTrace(diagnosis.events);
  const input = {
    puzzle: 'classic',
    n: tower?.disks ?? 0,
    from: tower?.start ?? 0,
    to: tower?.goal ?? 2,
  } as const;
  const parts = diagnosis.solver ? classic.parts : [];
  const views = VIEW_NAMES.filter((view) => tower ?? (view !== 'board' && view !== 'moves'));
  player.display.listing.adopt(listingOf(source, diagnosis.anchors, parts, grammar));
  const run: TowerRun<Call> = { input, trace, parts, fault, remarks };
  player.load({ ...player.resting, views, step: BigInt(Math.min(step, Number(trace.steps))) }, run);
}

export function turnTo(player: HanoiPlayer, step: number): void {
  player.go(seek(player.cursor, BigInt(step)), { animate: false });
  player.focus({ preventScroll: true });
  player.scrollIntoView({
    behavior: prefersReducedMotion() ? 'instant' : 'smooth',
    block: 'start',
  });
}
