// The program's worker, which can be ended without losing the compiler.
import { Recorder } from '../../record/recorder.ts';
import { pack, type Job, type Packed } from '../../record/recording.ts';
import { serve } from '../../sandbox/serve.ts';
import type { Binary } from './compile.ts';
import { runBinary } from './run.ts';

export type BinaryJob = Binary & Omit<Job, 'source'>;

serve<BinaryJob, Packed>(() => async (job, answer) => {
  const recorder = new Recorder(job, (recording) => {
    answer(pack(recording));
  });
  await runBinary(job, recorder);
});
