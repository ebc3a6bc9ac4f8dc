import type { Tree } from '@yowasp/clang';
import type { Failure } from '../../record/recording.ts';
import { clang, Refusal } from './clang.ts';
import { instrument } from './instrument.ts';
import labHeader from './lab.h?raw';
import { mainFor } from './main.ts';
import {
  avoidClash,
  adaptSource,
  preambleOf,
  restoreLines,
  withoutComments,
} from './compatibility.ts';

export interface Order {
  readonly language: 'c' | 'cpp';
  readonly source: string;
  /** Only a program without `main` is compiled with its input. */
  readonly stdin: string;
  readonly instrumented: boolean;
  readonly memoryBytes: number;
}

export interface Binary {
  readonly wasm: Uint8Array<ArrayBuffer>;
  readonly instrumented: boolean;
  readonly driver?: string;
}

export type Compiled = Binary | { readonly failure: Failure };

/** Lets the host look at the clock in any loop. WebKit cannot end a worker that never calls out. */
const TICKING = `-Xclang -fsanitize-coverage-type=2 -Xclang -fsanitize-coverage-trace-pc
  -Xclang -fsanitize-coverage-no-prune`;
const COMMON = `-O0 -w -fno-caret-diagnostics -ferror-limit=5 -Dscanf_s=scanf -Dprintf_s=printf
  -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -Wno-return-mismatch ${TICKING}`;
const DIALECTS = {
  c: `clang -std=gnu17 ${COMMON} -Wno-implicit-int -Wno-implicit-function-declaration
    -Wno-int-conversion -Wno-incompatible-pointer-types -fno-builtin-log -fno-builtin-index`,
  cpp: `clang++ -std=gnu++20 ${COMMON} -fno-strict-return -Wno-c++11-narrowing`,
};
const LINKING = `-lwasi-emulated-process-clocks -lc-printscan-long-double -o program.wasm
  -Wl,-z,stack-size=8388608,--stack-first,--strip-all,--allow-undefined-file=host.txt`;
/** What the libraries lack, and run.ts stands in for. */
const FROM_HOST = `system __cxa_allocate_exception __cxa_free_exception __cxa_throw __cxa_rethrow
  __cxa_begin_catch __cxa_end_catch __cxa_init_primary_exception`.replace(/\s+/g, '\n');
const HEADERS_KEPT = 3;

const headers = new Map<string, Uint8Array>();

/** Reading C++'s headers is most of a compile, so a set of includes is read only once. */
async function precompile(text: string): Promise<Uint8Array> {
  // Not to a file: the compiler's file system copies all that it has for each 4 KB that it adds.
  const command = `${DIALECTS.cpp} -x c++-header -fpch-instantiate-templates -Xclang -fno-pch-timestamp lab.h -o -`;
  const header = headers.get(text) ?? (await clang(command, { 'lab.h': text }));
  headers.set(text, header);
  for (const old of [...headers.keys()].slice(0, -HEADERS_KEPT)) headers.delete(old);
  return header;
}

function failureOf(messages: string): Failure {
  const [, line, message = messages] =
    /^(?:program\.\w+:(\d+):\d+: )?.*?error: (.*)/m.exec(messages) ?? [];
  // An error inside a template is noted at the line that used it.
  const at = line ?? /^program\.\w+:(\d+)/m.exec(messages)?.[1];
  const plain = message.replace(/^\S+\.o: /, '');
  return {
    verdict: 'compile-error',
    message: plain,
    detail: messages,
    line: at ? Number(at) : undefined,
  };
}

/** Messages always come from the program as it was written, never from its instrumented copy. */
export async function compile(order: Order): Promise<Compiled> {
  const { language, source, stdin, instrumented, memoryBytes } = order;
  const [dialect, file, adapted] = [DIALECTS[language], `program.${language}`, adaptSource(source)];
  const expand = async () => {
    if (!/^\s*#|\\$/m.test(adapted)) return withoutComments(adapted);
    const text = await clang(`${dialect} -E ${file}`, { [file]: adapted });
    return restoreLines(new TextDecoder().decode(text));
  };
  try {
    const header = `${preambleOf(source, language)}\n${labHeader}`;
    const files: Tree = { 'lab.h': header, 'host.txt': FROM_HOST };
    if (language === 'cpp') files['lab.pch'] = await precompile(header);
    const preamble = language === 'cpp' ? '-include-pch lab.pch' : '-include lab.h';
    const expanded = await expand();
    const main = mainFor(expanded, stdin);
    const build = async (text: string, instrumented: boolean) => {
      const command = `${dialect} ${preamble} ${file} ${LINKING} -Wl,--max-memory=${memoryBytes}`;
      const wasm = await clang(
        command,
        { ...files, [file]: text + (main?.code ?? '') },
        'program.wasm',
      );
      return { wasm, instrumented, driver: main?.call };
    };
    const traced = instrumented
      ? await build(instrument(expanded), true).catch(() => undefined)
      : undefined;
    const binary = traced ?? (await build(adapted, false));
    // The linker lets a missing main pass, and leaves it to trap.
    if (!main && !/\bmain\b/.test(expanded)) throw new Refusal('error: undefined symbol: main');
    return binary;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const clash = /reference to '(\w+)' is ambiguous/.exec(error.message)?.[1];
    const renamed = clash && avoidClash(source, clash);
    return renamed && renamed !== source
      ? compile({ ...order, source: renamed })
      : { failure: failureOf(error.message) };
  }
}
