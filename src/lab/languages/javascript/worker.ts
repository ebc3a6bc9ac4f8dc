import { serve } from '../../sandbox/serve.ts';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { Recorder } from '../../record/recorder.ts';
import { pack, type Job, type Packed } from '../../record/recording.ts';
import { capMemory } from '../../sandbox/memory.ts';
import { fileOf } from '../../toolchain.ts';
import { runJavaScript } from './run.ts';

serve<Job, Packed>(async (files) => {
  const wasmModule = await WebAssembly.compile(
    await fileOf(files, 'emscripten-module.wasm').arrayBuffer(),
  );
  return async (job, answer) => {
    capMemory(job.limits.memoryBytes);
    const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule }));
    const recorder = new Recorder(job, (recording) => {
      answer(pack(recording));
    });
    try {
      runJavaScript(engine, job, recorder);
    } catch (error) {
      // Recursion inside the engine, as in `JSON.stringify`, can overflow the browser's own stack.
      if (error instanceof RangeError) recorder.exceed('depth');
      throw error;
    }
  };
});
