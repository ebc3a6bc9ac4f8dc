import { LONGEST_LABEL } from '../../trace/notation.ts';
import type { Frame } from '../recording.ts';
import { findSize, type Calls } from './recursion.ts';

type Wording = (frame: Frame) => string;

const listed: Wording = ({ args }) => `(${args.map(({ text }) => text).join()})`;
const whole: Wording = (frame) => frame.name + listed(frame);

/** The fullest wording that fits every call of a function, so that all of them read alike. */
function wordingOf(calls: Calls): Wording | undefined {
  const size = calls.edges.length > 0 ? findSize(calls) : undefined;
  if (!size) return undefined;
  const fits = (wording: Wording) =>
    calls.frames.every(
      (frame) =>
        wording(frame).length + (frame.result ? `=${frame.result}`.length : 0) <= LONGEST_LABEL,
    );
  if (fits(whole)) return whole;
  if (
    calls.frames.every((frame) => frame.args.length <= 2 && listed(frame).length <= LONGEST_LABEL)
  )
    return listed;
  return ({ args }) => `${size.name.slice(0, 3)}=${args[size.index]?.text ?? ''}`;
}

/** Gives the label of a recursive call that moves no tower. */
export function labeller(functions: readonly Calls[]): (frame: Frame) => string | undefined {
  const wordings = new Map(functions.map((calls) => [calls.name, wordingOf(calls)]));
  return (frame) => wordings.get(frame.name)?.(frame);
}
