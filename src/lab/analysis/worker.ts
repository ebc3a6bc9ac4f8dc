// Reads a run's output and calls off the main thread. It runs nothing of the learner's.
import { check, type CheckOptions } from '../../check/check.ts';
import { unpack, type Packed } from '../recording.ts';
import { analyse } from './analyse.ts';

export type Question =
  | { readonly packed: Packed; readonly stdin: string }
  | { readonly output: string; readonly options: CheckOptions };

onmessage = ({ data }: MessageEvent<Question>) => {
  postMessage(
    'packed' in data ? analyse(unpack(data.packed), data.stdin) : check(data.output, data.options),
  );
};
