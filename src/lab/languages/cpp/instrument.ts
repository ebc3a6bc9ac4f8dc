// Rewrites a preprocessed program to call the functions of lab.h. No line is added or removed.
import type { SyntaxNode } from '@lezer/common';
import MagicString from 'magic-string';
import { KEEPING } from '../../record/recording.ts';
import { functionAt, parse, type CFunction } from './syntax.ts';

const MARKED =
  /^((Expression|Return|If|While|Do|For|Switch|Throw|Goto)Statement|ForRangeLoop|Declaration)$/;
const LISTS = /^(Compound|Case|Labeled)Statement$/;
const OWNS_A_BODY = /^((If|While|Do|For)Statement|ForRangeLoop)$/;
/** Return types whose values are worth showing, and safe to copy. */
const PLAIN =
  /^((unsigned|signed|long|short|int|char|bool|double|float|ll|ull|size_t|u?int\d+_t|(std::)?string)\s*)+$/;

export function instrument(source: string): string {
  const code = new MagicString(source);
  const owners: (CFunction | undefined)[] = [];
  const lineStarts = Array.from(source.matchAll(/^/gm), ({ index }) => index);
  const lineOf = ({ from }: SyntaxNode) => lineStarts.findLastIndex((start) => start <= from) + 1;
  const isFunction = ({ name }: SyntaxNode) => /^(FunctionDefinition|LambdaExpression)$/.test(name);

  function reportCalls({ name, node, body, parameters }: CFunction): void {
    // A lambda that is handed itself in order to recurse.
    const shown = parameters.filter(
      ({ text }, index) => index > 0 || !/\bauto\b/.test(text) || node.name !== 'LambdaExpression',
    );
    const signature = [name, ...shown.map((one) => one.name)].join(' ');
    const values = shown.map((one) => `lab_show(${one.name});`).join('');
    const guard = `int lab_caller __attribute__((cleanup(lab_leave)))=lab_enter("${signature}",${lineOf(node)});`;
    code.appendLeft(body.from + 1, `if(lab_tracing){${values}}${guard}`);
  }

  function markStatement(node: SyntaxNode): void {
    const parent = node.parent?.name ?? '';
    const listed = LISTS.test(parent);
    const isBody = OWNS_A_BODY.test(parent) && node.name !== 'Declaration';
    if (!listed && !isBody) return;
    const text = source.slice(node.from, node.to);
    const keeps =
      node.name === 'ExpressionStatement' && KEEPING.test(text) && !/\bcout\b/.test(text);
    code.appendRight(
      node.from,
      `${listed ? '' : '{'}lab_${keeps ? 'keep' : 'at'}(${lineOf(node)});`,
    );
    if (!listed) code.prependLeft(node.to, '}');

    const { returnType = '', name } = owners.at(-1) ?? {};
    if (/^return\b\s*[^\s;{]/.test(text) && PLAIN.test(returnType) && name !== 'main') {
      code.update(node.from, node.from + 'return'.length, `{${returnType} lab_result=(`);
      code.update(
        node.to - 1,
        node.to,
        ');if(lab_tracing)lab_show(lab_result);return lab_result;}',
      );
    }
  }

  parse(source).iterate({
    enter({ node }) {
      if (isFunction(node)) {
        const found = functionAt(node, source);
        // What runs while compiling cannot call the host.
        if (/\bconste(xpr|val)\b/.test(found?.returnType ?? '')) return false;
        if (found) reportCalls(found);
        owners.push(found);
      } else if (owners.length > 0 && MARKED.test(node.name)) markStatement(node);
      return true;
    },
    leave({ node }) {
      if (isFunction(node)) owners.pop();
    },
  });
  return code.toString();
}
