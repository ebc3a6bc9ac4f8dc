// Hands a learner's run to the lessons' player.
import type { LanguageSupport } from '@codemirror/language';
import type { Report } from '../../check/report.ts';
import { classic } from '../../hanoi/classic.ts';
import type { Run } from '../../hanoi/run.ts';
import type { Insight } from '../../lab/analysis/insight.ts';
import { seek } from '../../player/cursor.ts';
import { DEFAULT_SETUP, VIEW_NAMES } from '../../player/setup.ts';
import { stackDisks } from '../../trace/pegs.ts';
import { recordTrace } from '../../trace/recorded.ts';
import { prefersStillness } from '../base/dom.ts';
import type { HanoiPlayer } from '../player/element.ts';
import { listingOf } from './listing.ts';

interface Replay extends Pick<Run, 'fault' | 'remark'> {
  readonly source: string;
  readonly grammar?: LanguageSupport;
  readonly insight: Insight;
  readonly report: Report;
  /** The step to open at. */
  readonly step: number;
}

export function loadReplay(
  player: HanoiPlayer,
  { source, grammar, insight, report, fault, remark, step }: Replay,
): void {
  const tower = report.moves.length > 0 ? report.towers[report.focus] : undefined;
  const trace = recordTrace(
    insight.events,
    stackDisks(Array<number>(tower?.disks ?? 0).fill(tower?.start ?? 0), 3),
  );
  const parts = insight.solver ? classic.parts : [];
  const views = VIEW_NAMES.filter((view) => tower ?? (view !== 'board' && view !== 'moves'));
  player.display.listing.adopt(listingOf(source, insight.anchors, parts, grammar));
  const setup = { ...DEFAULT_SETUP, views, step: BigInt(Math.min(step, Number(trace.steps))) };
  player.load(setup, { trace, parts, fault, remark });
}

export function turnTo(player: HanoiPlayer, step: number): void {
  player.go(seek(player.cursor, BigInt(step)), { animate: false });
  player.focus({ preventScroll: true });
  player.scrollIntoView({ behavior: prefersStillness() ? 'instant' : 'smooth', block: 'start' });
}
