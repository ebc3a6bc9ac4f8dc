// Finds the functions of a preprocessed program.
import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/cpp';

export interface Parameter {
  readonly name: string;
  /** Its declaration, as written. */
  readonly text: string;
  readonly optional: boolean;
}

export interface CFunction {
  readonly name: string;
  readonly node: SyntaxNode;
  readonly body: SyntaxNode;
  readonly parameters: readonly Parameter[];
  /** What stands before its name, or after a lambda's arrow. */
  readonly returnType: string;
}

/** As in `vector<int> peg{3, 2, 1};`, which the grammar takes for the start of a function. */
const BRACED_VALUE = /\{(?<=[\w\]]\s*\{)([^;{}]|\{[^;{}]*\})*\}(?=\s*[,;])/g;

/** As in `"%" PRIu64`. The headers' macros are still there, as the program is expanded alone. */
const FORMAT_MACRO = /\b(PRI|SCN)[diux]\w+/g;

const blank = (text: string) => text.replace(/./g, ' ');

/** Parses around what would derail the grammar. Every position stays as it is. */
export const parse = (source: string): Tree =>
  parser.parse(source.replace(BRACED_VALUE, blank).replace(FORMAT_MACRO, blank));

/** Follows declarators inwards, past any `*`, `&` and `[]`. */
function inside(node: SyntaxNode | null, kind: string): SyntaxNode | null {
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (
      child.name.endsWith(kind) &&
      !child.name.startsWith('Type') &&
      child.name !== 'ScopedTypeIdentifier'
    )
      return child;
    if (child.name.endsWith('Declarator')) return inside(child, kind);
  }
  return null;
}

export function functionAt(node: SyntaxNode, source: string): CFunction | undefined {
  const isLambda = node.name === 'LambdaExpression';
  if (!isLambda && node.name !== 'FunctionDefinition') return undefined;
  const text = (part?: SyntaxNode | null) => (part ? source.slice(part.from, part.to) : '');
  const declarator = inside(node, 'FunctionDeclarator');
  const body = node.getChild('CompoundStatement');
  const isNamed = /^(InitDeclarator|AssignmentExpression)$/.test(node.parent?.name ?? '');
  const name = text(
    isLambda ? (isNamed ? node.parent?.firstChild : null) : declarator?.firstChild,
  ).replace(/.*::/, '');
  if (!body || !declarator || !/^[\p{L}\w]+$/u.test(name)) return undefined;

  const parameters: Parameter[] = [];
  for (let one = declarator.getChild('ParameterList')?.firstChild; one; one = one.nextSibling) {
    const named = one.name.endsWith('ParameterDeclaration') && inside(one, 'Identifier');
    if (named)
      parameters.push({
        name: text(named),
        text: text(one),
        optional: one.name.startsWith('Optional'),
      });
  }
  const returnType = isLambda
    ? text(declarator.getChild('TrailingReturnType')).slice('->'.length)
    : source.slice(node.from, declarator.from).replace(/\b(static|inline|virtual|extern)\b/g, '');
  return { name, node, body, parameters, returnType: returnType.trim() };
}

export function functionsIn(source: string): CFunction[] {
  const found: CFunction[] = [];
  parse(source).iterate({
    enter({ node }) {
      const one = functionAt(node, source);
      if (one) found.push(one);
    },
  });
  return found;
}
