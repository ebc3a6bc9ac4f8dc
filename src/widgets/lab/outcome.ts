// Shows a finished run: the verdict, the diagnosis, the line at fault and the player.
import type { LanguageSupport } from '@codemirror/language';
import type { Fault, Run } from '../../hanoi/run.ts';
import { fill } from '../../i18n/message.ts';
import type { Program } from '../../lab/address.ts';
import type { Analysis } from '../../lab/analysis/analyse.ts';
import type { Place } from '../../lab/analysis/insight.ts';
import type { Packed } from '../../lab/recording.ts';
import { part } from '../base/dom.ts';
import type { HanoiPlayer } from '../player/element.ts';
import {
  accountOfFinding,
  accountOfRun,
  pegNames,
  remarksOn,
  type Account,
  type Texts,
} from './account.ts';
import { actionButton, chainOf, findingCard, signatureOf, textPanel } from './cards.ts';
import type { Editor } from './editor.ts';
import { loadReplay, turnTo } from './replay.ts';
import { showResult } from './result.ts';
import { element, paragraph } from './sentence.ts';

export interface Outcome {
  readonly program: Program;
  readonly packed: Packed;
  readonly analysis: Analysis;
  readonly grammar?: LanguageSupport;
}

/** What the player says at the run's last step. */
function faultOf(
  { verdict, report: { fault } }: Analysis,
  { outcome, headline, sentences }: Account,
): Fault | undefined {
  if (fault?.kind === 'illegal')
    return { kind: 'illegal', move: fault.attempt, violation: fault.violation };
  // With a wrong count the moves are right, and deserve the lessons' reasons.
  if (outcome === 'pass' || verdict === 'wrong-count' || verdict === 'no-moves') return undefined;
  return { kind: 'told', title: `${headline}.`, sentence: sentences[0]?.join('') ?? '' };
}

/** What the player says at the first breach of the three steps. */
function remarkOf({ step }: Place, { headline, sentences }: Account): Run['remark'] {
  return { step: BigInt(step), title: `${headline}.`, sentence: sentences[0]?.join('') ?? '' };
}

export function showOutcome(
  root: HTMLElement,
  editor: Editor,
  texts: Texts,
  outcome: Outcome,
): void {
  const { program, packed, analysis, grammar } = outcome;
  const [{ insight, report }, { failure }, text] = [analysis, packed, texts.lab];
  const { finding, runaway, solver, faultyMove } = insight ?? {};
  const player = part<HanoiPlayer>(root, 'hanoi-player');
  const account = accountOfRun(packed, analysis, texts);
  const line =
    runaway?.line ?? failure?.line ?? finding?.line ?? insight?.otherSize?.line ?? faultyMove?.line;
  const faultStep = failure ? insight?.events.length : (finding ?? faultyMove)?.step;

  const actions = element('div', 'actions');
  if (insight) {
    const label = faultStep ? text.result.showFault : text.result.watch;
    actions.append(actionButton(label, turnTo.bind(undefined, player, faultStep ?? 0)));
  }
  if (line)
    actions.append(
      actionButton(fill(text.result.line, { line: String(line) }), editor.goTo.bind(editor, line)),
    );
  const detail = failure && 'detail' in failure ? failure.detail : undefined;
  const after = [
    ...(finding && !runaway ? [findingCard(accountOfFinding(finding, text), finding, text)] : []),
    ...remarksOn(packed, analysis, program.stdin, text).map((remark) =>
      paragraph(remark, 'remark'),
    ),
    ...(solver && account.outcome === 'pass' ? [signatureOf(solver, text)] : []),
    actions,
  ];
  showResult(root, { account, evidence: runaway && [chainOf(runaway.values)], after });
  part(root, '.texts').replaceChildren(
    ...textPanel(text.result.messages, detail, text),
    ...textPanel(
      text.result.output,
      packed.output,
      text,
      !insight || report.verdict === 'ambiguous',
    ),
    ...textPanel(text.result.errors, packed.errors, text),
  );
  // The reader may have gone on typing while the program ran.
  if (editor.source === program.source) editor.mark(line);

  part(root, '.replay').hidden = !insight;
  if (!insight) return;
  part(root, '.peg-names').textContent = pegNames(report, texts);
  // A recursion without disks is best seen with its values in; a solver, from its first call.
  const step = faultStep ?? (report.moves.length > 0 ? 0 : insight.events.length);
  loadReplay(player, {
    source: program.source,
    grammar,
    insight,
    report,
    fault: faultOf(analysis, account),
    remark: finding && remarkOf(finding, accountOfFinding(finding, text)),
    step,
  });
}
