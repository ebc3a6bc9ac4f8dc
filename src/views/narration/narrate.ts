import { partOf, type Tone } from '../../problems/parts.ts';
import type { Explanation } from '../../problems/problem.ts';
import { formatCall, formatValue } from '../../trace/format.ts';
import { effectLabelOf } from '../labels.ts';
import { toneOf, type Scene } from '../scene.ts';
import { momentOf, say, type Moment } from './moment.ts';

export interface Narration extends Explanation {
  /** The numbered step that it speaks of. */
  readonly number?: number;
  readonly tone?: Tone | 'fault';
}

const LONGEST_VALUE = 30;

/** What happened, for a step that its problem gives no reason for. */
function describe(scene: Scene, moment: Moment): Explanation {
  const words = scene.words.narration;
  if (moment.kind === 'effect') {
    return { title: '', sentence: effectLabelOf(scene, moment.node).description };
  }
  const { call, parent, outline } = moment.node;
  const result = outline.exit?.value;
  const values = {
    call: formatCall(call, LONGEST_VALUE),
    caller: parent && formatCall(parent.call, LONGEST_VALUE),
    value: result === undefined ? undefined : formatValue(result, LONGEST_VALUE),
  };
  if (moment.kind === 'ready') return say(words.ready, values);
  if (moment.kind === 'call') return say(parent ? words.call : words.first, values);
  if (result === undefined) return say(parent ? words.return : words.over, values);
  return say(parent ? words.returnValue : words.overWithValue, values);
}

/** The numbered step of a moment: the line that made a call or an effect, or that returned. */
function stepOf(scene: Scene, { kind, node }: Moment): Pick<Narration, 'number' | 'tone'> {
  const { parts } = scene.run;
  if (kind === 'return') return { ...partOf(parts, node.outline.exit?.anchor ?? '') };
  if (!node.parent) return {};
  return { number: partOf(parts, node.anchor)?.number, tone: toneOf(scene, node) };
}

/** One sentence that says what the latest step did, and why. */
export function narrate(scene: Scene): Narration {
  const moment = momentOf(scene);
  const remark = scene.run.remarks?.get(scene.step);
  const explanation = remark ?? scene.view.explain(scene, moment) ?? describe(scene, moment);
  const isWarning = remark !== undefined || scene.fault !== undefined;
  return { ...explanation, ...(isWarning ? { tone: 'fault' } : stepOf(scene, moment)) };
}
