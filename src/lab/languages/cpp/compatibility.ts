// Makes a program written for a judge's compiler, or for Windows, mean the same here.
// Every change keeps the lines as they are.

import { fitPrintfValues } from './printf.ts';

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*[<"]([\w./\\+-]+)[>"]/gm;
const COMMENT_OR_LITERAL =
  /(\/\/.*|\/\*[^]*?\*\/|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^']+|\\'|[^'\\\n])')/;

const ALWAYS =
  'iostream algorithm string vector cmath cstdio cstdlib cstring climits cstdint cassert cctype ctime';
/** The rest of `<bits/stdc++.h>`, each taken only for a program that names something in it. */
const WHEN_NAMED = {
  array: /\barray\b/,
  bitset: /\bbitset\b/,
  cfloat: /\b(L?DBL|FLT)_/,
  chrono: /\bchrono\b/,
  complex: /\bcomplex\b/,
  deque: /\bdeque\b/,
  fstream: /fstream\b/,
  functional: /\b(function|greater|less|bind|hash)\b/,
  iomanip: /\bset(w|fill|precision)\b/,
  iterator: /_iterator\b|inserter\b/,
  list: /\blist\b/,
  map: /\b(multi)?map\b/,
  memory: /_ptr\b|\bmake_(unique|shared)\b/,
  numeric: /\b(accumulate|iota|gcd|lcm|reduce|partial_sum)\b/,
  optional: /\boptional\b/,
  queue: /queue\b/,
  random: /\bmt19937|_distribution\b|\brandom_device\b/,
  ranges: /\b(ranges|views)\b/,
  regex: /\bregex/,
  set: /\b(multi)?set\b/,
  sstream: /stringstream\b/,
  stack: /\bstack\b/,
  unordered_map: /\bunordered_map\b/,
  unordered_set: /\bunordered_set\b/,
};

const LEAKED =
  /^(count|stack|queue|deque|vector|array|list|map|set|sort|find|search|sample|rotate|reverse|merge)$/;

const ignoring = (functions: string) => functions.replace(/(\w+) ?/g, '#define $1(...) 0\n');

/** Contest templates name GCC's ordered set, whether they use it or not. It is only declared. */
const POLICY_TREE = `namespace __gnu_pbds {
struct null_type; struct rb_tree_tag;
template <class...> struct tree_order_statistics_node_update;
template <class, class, class, class, template <class...> class> class tree;
template <class...> class gp_hash_table;
}`;

const STAND_INS: Partial<Record<string, string>> = {
  'conio.h': ignoring('getch _getch getche _getche clrscr'),
  'windows.h': `#include <stdlib.h>\n${ignoring('Sleep SetConsoleCP SetConsoleOutputCP SetConsoleTextAttribute')}`,
  'iostream.h': '#include <iostream>\nusing namespace std;',
  'ext/pb_ds/assoc_container.hpp': POLICY_TREE,
  'stdafx.h': '#include <stdio.h>',
};

function headersOf(source: string): string[] {
  const named = Object.entries(WHEN_NAMED).filter(([, uses]) => uses.test(source));
  const everything = [...ALWAYS.split(' '), ...named.map(([header]) => header)];
  const headers = Array.from(source.matchAll(INCLUDE), ([, header = '']) => header.toLowerCase());
  return [
    ...new Set(headers.flatMap((header) => (header.endsWith('stdc++.h') ? everything : header))),
  ];
}

const including = (header: string) =>
  STAND_INS[header] ?? `#if __has_include(<${header}>)\n#include <${header}>\n#endif`;

/** The program's includes as one header, which can be compiled once. Unknown ones are left out. */
export function preambleOf(source: string, language: 'c' | 'cpp'): string {
  // A judge that calls the learner's function itself, as LeetCode does, also supplies these lines.
  if (language === 'cpp' && !/#\s*include|\bmain\b/.test(source))
    return `${preambleOf(`#include <bits/stdc++.h>\n${source}`, language)}\nusing namespace std;`;
  return headersOf(source).sort().map(including).join('\n');
}

function rewrite(source: string, code: (text: string) => string, literal = (text: string) => text) {
  return source
    .split(COMMENT_OR_LITERAL)
    .map((piece, index) => (index % 2 ? literal : code)(piece))
    .join('');
}

export const withoutComments = (source: string): string =>
  rewrite(source, String, (text) => (text.startsWith('/') ? text.replace(/./g, ' ') : text));

/** The program without its includes. */
export function adaptSource(source: string): string {
  const mendCode = (code: string) =>
    code
      .replace(/\bvoid(\s+main\s*\()/, 'int$1')
      // Short programs in C declare a variable as main's only parameter.
      .replace(/\bmain\((?!void)(\w+)\)(\s*\{)/, 'main()$2int $1=1;')
      .replace(/\bregister\b/g, '')
      // A judge's `long` has eight bytes, and WebAssembly's four.
      .replace(/\blong(\s+(?:long|double)\b)?/g, (whole, more?: string) =>
        more ? whole : 'long long',
      )
      .replace(/\b((?:0x[\da-f]+|\d+)u?)l\b(?<!\.\w+)/gi, '$1LL')
      .replace(/\b(U?L)ONG_(MAX|MIN)\b/g, '$1LONG_$2');
  const mendLiteral = (text: string) => text.replace(/(%[-+ 0#\d.]*)(?:l|I64)([diux])/g, '$1ll$2');
  return fitPrintfValues(rewrite(source.replace(INCLUDE, ''), mendCode, mendLiteral));
}

/**
 * This library's headers bring in more than a judge's do: `<iostream>` declares `std::count` and
 * `std::stack`. Renames the program's own `name`, unless it would clash on a judge as well.
 */
export function avoidClash(source: string, name: string): string | undefined {
  const headers = headersOf(source);
  const home = name in WHEN_NAMED || name === 'vector' ? name : 'algorithm';
  if (headers.includes(home) || !LEAKED.test(name)) return undefined;
  const own = new RegExp(`(?<!std::)\\b${name}\\b(?<!(\\.|->)${name}(?=\\s*\\())`, 'g');
  return rewrite(source, (code) => code.replace(own, `${name}_`));
}

/** Puts each line of the preprocessor's output back on the line that it came from. */
export function restoreLines(preprocessed: string): string {
  const lines: string[] = [];
  let next = 0;
  for (const text of preprocessed.split('\n')) {
    const marker = /^# (\d+) "/.exec(text);
    if (marker) next = Math.min(Number(marker[1]) - 1, preprocessed.length + 100_000);
    else if (text.trim() === '' || text.startsWith('#pragma')) next++;
    else lines[next] = (lines[next++] ?? '') + text;
  }
  return Array.from(lines, (text?: string) => text ?? '').join('\n');
}
