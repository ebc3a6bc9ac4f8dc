// Rewrites a program to report to `$lab` (see harness.js). No line is added or removed.
import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type MagicString from 'magic-string';
import { KEEPING } from '../../record/recording.ts';
import { isFunction, lineOf, nameOf, namesIn, varsOf } from './syntax.ts';

const LISTS = new Set(['Program', 'BlockStatement', 'SwitchCase']);
const UNMARKED = /^(Block|Function|Class|Import|Export)/;

function markStatement(code: MagicString, node: AnyNode, parent: AnyNode): void {
  if (!/(Statement|Declaration)$/.test(node.type) || UNMARKED.test(node.type)) return;
  if (node.type === 'ExpressionStatement' && node.directive) return;
  const listed = LISTS.has(parent.type);
  const isBody = /^(If|For|While|DoWhile)/.test(parent.type) && node.type !== 'VariableDeclaration';
  if (!listed && !isBody) return;
  const keeps =
    node.type === 'ExpressionStatement' && KEEPING.test(code.original.slice(node.start, node.end));
  const mark = keeps ? `$lab.keep(${lineOf(node)});` : `$lab.line=${lineOf(node)};`;
  code.prependRight(node.start, listed ? mark : `{${mark}`);
  if (!listed) code.appendLeft(node.end, '}');
}

/**
 * Inside the `try`, an inner function may not share its name with a `var`. Renames each one that
 * does, and gives the code that puts it in the variable.
 */
function renameClashes(
  code: MagicString,
  node: FunctionNode,
  statements: readonly AnyNode[],
): string {
  const vars = varsOf(node);
  let assignments = '';
  for (const inner of statements) {
    const id = inner.type === 'FunctionDeclaration' ? inner.id : undefined;
    if (!id || !vars.includes(id.name)) continue;
    code.appendLeft(id.end, '$declared');
    assignments += `${id.name}=${id.name}$declared;`;
  }
  return assignments;
}

function wrapFunction(code: MagicString, node: FunctionNode, name: string): void {
  const names = node.params.flatMap(namesIn);
  const signature = `${JSON.stringify(name)},${lineOf(node)},${JSON.stringify(names)}`;
  const open = `const $call=$lab.tracing&&$lab.enter(${signature},[${names.join()}]);try{`;
  const close =
    '}catch($error){if($call)$call.threw=true;throw $error}finally{if($call)$lab.leave($call)}';
  const { body } = node;
  if (body.type === 'BlockStatement') {
    const assignments = renameClashes(code, node, body.body);
    code.appendLeft(body.start + 1, open + assignments).appendLeft(body.end - 1, `;${close}`);
    return;
  }
  // Parentheses around an arrow's value lie outside its node, so the block starts at the arrow.
  const arrow = code.original.lastIndexOf('=>', body.start) + 2;
  code.appendLeft(arrow, `{${open}$lab.line=${lineOf(body)};return $lab.result($call,`);
  code.appendLeft(node.end, `)${close}}`);
}

/** Callbacks without a name are left out of the tree: their statements count as their caller's. */
export function instrument(code: MagicString, program: Program): void {
  fullAncestor(program, (node, _, path) => {
    const parent = path.at(-2);
    if (!parent) return;
    if (node.type === 'ReturnStatement' && node.argument) {
      const index = path.findLastIndex(isFunction);
      const owner = path[index];
      if (owner && nameOf(owner, path[index - 1])) {
        code.prependRight(node.argument.start, ' $lab.result($call,(');
        code.appendLeft(node.argument.end, '))');
      }
    }
    const name = nameOf(node, parent);
    if (name && isFunction(node)) wrapFunction(code, node, name);
    markStatement(code, node, parent);
  });
}
