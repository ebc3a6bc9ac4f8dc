// What a package's own licence file does not tell: the parts that were compiled into it before it
// was published, or the package itself where it has no such file.

export interface Component {
  readonly name: string;
  readonly source: string;
  /** An SPDX identifier. */
  readonly licence: string;
  /** Whose copyright it is, where the licence's text leaves that open. */
  readonly holder?: string;
}

export const LLVM_LICENCE = 'Apache-2.0 WITH LLVM-exception';

const part = (name: string, source: string, licence: string, holder?: string): Component => ({
  name,
  source: `https://${source}`,
  licence,
  holder,
});

const MUSL = part('musl', 'musl.libc.org', 'MIT', '2005-2020 Rich Felker, et al.');
const EMSCRIPTEN = part('Emscripten', 'emscripten.org', 'MIT', '2010-2014 Emscripten authors');
const POLKA = part(
  'Polka’s URL parser and compression',
  'github.com/lukeed/polka',
  'MIT',
  'Luke Edwards',
);

/** By the package that holds them. Look through a toolchain's list when you update it. */
export const COMPONENTS: Partial<Record<string, readonly Component[]>> = {
  '@polka/compression': [POLKA],
  '@polka/url': [POLKA],
  sirv: [part('sirv', 'github.com/lukeed/sirv', 'MIT', 'Luke Edwards')],
  '@jitl/quickjs-wasmfile-release-sync': [EMSCRIPTEN, MUSL],
  pyodide: [
    part('Pyodide', 'github.com/pyodide/pyodide', 'MPL-2.0'),
    part('hiwire', 'github.com/pyodide/hiwire', 'MPL-2.0'),
    part(
      'CPython',
      'docs.python.org/3/license.html',
      'Python-2.0.1',
      '2001 Python Software Foundation',
    ),
    EMSCRIPTEN,
    MUSL,
    part('bzip2', 'sourceware.org/bzip2', 'bzip2-1.0.6'),
    part(
      'error-stack-parser and stackframe',
      'www.stacktracejs.com',
      'MIT',
      'Eric Wendelin and other contributors',
    ),
    part(
      'Expat',
      'libexpat.github.io',
      'MIT',
      'Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers',
    ),
    part(
      'HACL*',
      'github.com/hacl-star/hacl-star',
      'MIT',
      '2016-2022 INRIA, CMU and Microsoft Corporation, 2022-2023 HACL* Contributors',
    ),
    part('libffi', 'sourceware.org/libffi', 'MIT', 'Anthony Green, Red Hat, Inc and others'),
    part('liblzma', 'tukaani.org/xz', '0BSD', 'The XZ Utils authors and contributors'),
    part('MiniLZ4', 'github.com/pierrec/node-lz4', 'MIT', '2012 Pierre Curto'),
    part('mpdecimal', 'www.bytereef.org/mpdecimal', 'BSD-2-Clause', '2008-2020 Stefan Krah'),
    part('SQLite', 'sqlite.org', 'blessing'),
    part('zlib', 'zlib.net', 'Zlib', '1995-2024 Jean-loup Gailly and Mark Adler'),
    part(
      'Zstandard',
      'github.com/facebook/zstd',
      'BSD-3-Clause',
      'Meta Platforms, Inc. and affiliates',
    ),
  ],
  '@yowasp/clang': [
    part('Clang, LLD, compiler-rt, libc++ and libc++abi', 'llvm.org', LLVM_LICENCE),
    part('wasi-libc', 'github.com/WebAssembly/wasi-libc', LLVM_LICENCE),
    part('YoWASP Clang', 'github.com/YoWASP/clang', 'Apache-2.0'),
    part('YoWASP runtime', 'yowasp.org', 'ISC', 'Catherine (whitequark)'),
    MUSL,
    part(
      'cloudlibc',
      'github.com/NuxiNL/cloudlibc',
      'BSD-2-Clause',
      '2015-2017 Nuxi and contributors',
    ),
    part('nanotar', 'github.com/unjs/nanotar', 'MIT', 'Pooya Parsa'),
  ],
};
