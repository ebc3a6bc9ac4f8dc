import type { AnyNode, Function as FunctionNode, Node, Pattern } from 'acorn';
import { recursive } from 'acorn-walk';

export const lineOf = (node: Node): number => node.loc?.start.line ?? 0;

export const isFunction = <Given extends Node>(node: Given): node is Given & FunctionNode =>
  /Function(Declaration|Expression)$/.test(node.type);

function lastName(node: AnyNode): string | undefined {
  if (node.type === 'MemberExpression') return lastName(node.property);
  return node.type === 'Identifier' || node.type === 'PrivateIdentifier' ? node.name : undefined;
}

/** A function's own name, or that of the variable or property that it is given to. */
export function nameOf(node: AnyNode, parent?: AnyNode): string | undefined {
  if (!isFunction(node)) return undefined;
  if (node.id) return node.id.name;
  if (parent?.type === 'VariableDeclarator') return lastName(parent.id);
  if (parent?.type === 'AssignmentExpression') return lastName(parent.left);
  if (parent && 'key' in parent) return lastName(parent.key);
  // The walker passes over the properties of an object, and gives the object as the parent.
  if (parent?.type !== 'ObjectExpression') return undefined;
  const property = parent.properties.find((one) => 'value' in one && one.value === node);
  return nameOf(node, property);
}

/** The variables that a parameter binds. */
export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((one) =>
        namesIn(one.type === 'Property' ? one.value : one),
      );
    default:
      return [];
  }
}

/** The names that a function declares with `var`, in any of its blocks. */
export function varsOf({ body }: FunctionNode): string[] {
  const names: string[] = [];
  recursive(body, undefined, {
    Function: () => undefined,
    VariableDeclaration({ kind, declarations }) {
      if (kind === 'var') names.push(...declarations.flatMap(({ id }) => namesIn(id)));
    },
  });
  return names;
}
