import { clangRunners } from './languages/cpp/runner.ts';
import { download } from './download.ts';
import { LAB_LANGUAGES, type LabLanguage } from './languages/detect.ts';
import { scriptRunner, type Runner } from './runner.ts';

const ready: Partial<Record<LabLanguage, Runner>> = {};

export const isLoaded = (language: LabLanguage): boolean => language in ready;

/** A language's runner. The first call downloads its toolchain, and may reject. */
export async function runnerFor(
  language: LabLanguage,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Runner> {
  const runner = ready[language];
  if (runner) return runner;
  const files = await download(LAB_LANGUAGES[language].toolchain, signal, onProgress);
  if (language !== 'c' && language !== 'cpp') return (ready[language] = scriptRunner(files));
  return Object.assign(ready, clangRunners(files))[language];
}
