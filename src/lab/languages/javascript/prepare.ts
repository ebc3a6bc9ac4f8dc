// Turns a script or a module into the body of one function, as Node does.
import { parse, type AnyNode, type Program } from 'acorn';
import { full } from 'acorn-walk';
import MagicString from 'magic-string';
import { findEntry, type Definition } from '../../record/driver.ts';
import { instrument } from './instrument.ts';
import { isFunction, nameOf, namesIn } from './syntax.ts';

function read(source: string): Program {
  const isModule = /^\s*(import|export)\b(?!\s*\()/m.test(source);
  return parse(source, {
    ecmaVersion: 'latest',
    sourceType: isModule ? 'module' : 'script',
    locations: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
  });
}

function replaceModuleSyntax(code: MagicString, node: AnyNode): void {
  const replace = (end: number, text: string) =>
    code.update(node.start, end, text + code.original.slice(node.start, end).replace(/./g, ''));
  if (node.type === 'ImportDeclaration') {
    const bindings = node.specifiers.map((one) => {
      const member =
        one.type === 'ImportSpecifier' && one.imported.type === 'Identifier'
          ? `.${one.imported.name}`
          : '';
      return `const ${one.local.name}=require(${JSON.stringify(node.source.value)})${member};`;
    });
    replace(node.end, `;${bindings.join('')}`);
  } else if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration') {
    replace(node.declaration?.start ?? node.end, ';');
  }
}

function mentionsIn(root: AnyNode): string[] {
  const names: string[] = [];
  full(root, (node) => {
    if (node.type === 'Identifier') names.push(node.name);
    if (node.type === 'MemberExpression' && 'name' in node.property) names.push(node.property.name);
  });
  return names;
}

function definitionsIn(
  node: AnyNode | null | undefined,
  parent?: AnyNode,
  owner?: string,
): Definition[] {
  if (!node) return [];
  if (node.type === 'VariableDeclaration')
    return node.declarations.flatMap((one) => definitionsIn(one.init, one));
  if ('declaration' in node) return definitionsIn(node.declaration);
  if (node.type === 'ClassDeclaration') {
    return node.body.body.flatMap((member) =>
      'value' in member
        ? definitionsIn(
            member.value,
            member,
            member.static ? node.id?.name : `new ${node.id?.name ?? ''}()`,
          )
        : [],
    );
  }
  const name = nameOf(node, parent);
  if (!name || !isFunction(node)) return [];
  const parameters = node.params.filter(({ type }) => type === 'Identifier').flatMap(namesIn);
  return [{ name, owner, parameters, mentions: mentionsIn(node.body) }];
}

function entryOf({ body }: Program, source: string): Definition | undefined {
  const exports = (node: AnyNode) => /^(module\.)?export/.test(source.slice(node.start, node.end));
  const outside = body.filter((node) => definitionsIn(node).length === 0 && !exports(node));
  return findEntry(
    body.flatMap((node) => definitionsIn(node)),
    outside.flatMap(mentionsIn),
  );
}

/**
 * The top-level values that may be a list of moves, each as code for `[name, value]`: variables
 * that were given `[]` or a call's result and, as in a console, a call that ends the program.
 */
function builtValues(code: MagicString, { body }: Program): string[] {
  const mayBuild = (value?: AnyNode | null) =>
    value?.type === 'CallExpression' ||
    (value?.type === 'ArrayExpression' && value.elements.length === 0);
  const variables = body
    .flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
    .filter(({ init }) => mayBuild(init))
    .flatMap(({ id }) => namesIn(id))
    .map((name) => `["${name}",${name}]`);
  const last = body.at(-1);
  if (last?.type !== 'ExpressionStatement' || !mayBuild(last.expression)) return variables;
  const { start, end } = last.expression;
  code.appendRight(start, '$lab.last=');
  return [...variables, `[${JSON.stringify(code.original.slice(start, end))},$lab.last]`];
}

/** Throws acorn's SyntaxError. */
export function prepare(source: string, traced: boolean): { code: string; entry?: Definition } {
  const text = source.replace(/^#!/, '//');
  const program = read(text);
  const code = new MagicString(text);
  for (const node of program.body) replaceModuleSyntax(code, node);
  if (traced) instrument(code, program);
  const entry = entryOf(program, text);
  const callee = entry && [entry.owner, entry.name].filter(Boolean).join('.');
  const offer = callee
    ? `$lab.entry=(...values)=>${callee}(...values);`
    : `$lab.built=()=>[${builtValues(code, program).join()}];`;
  return { code: `$lab.run(async()=>{${code.toString()}\n;${offer}})`, entry };
}
