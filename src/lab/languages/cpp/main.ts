// Writes a `main` for a program that has none.
import {
  describeDriver,
  driverArguments,
  findEntry,
  type DriverValue,
} from '../../record/driver.ts';
import { functionsIn, type CFunction, type Parameter } from './syntax.ts';

interface Main {
  readonly code: string;
  /** The call that it makes, as the reader would write it. */
  readonly call: string;
}

const letterFor = (value: DriverValue) =>
  typeof value === 'number' ? String.fromCharCode(64 + value) : String(value);

function valueFor({ text }: Parameter, value: DriverValue): DriverValue {
  if (text.includes('<')) return typeof value === 'object' ? value : [];
  return /\b(char|string)\b/.test(text) ? letterFor(value) : value;
}

function declare({ text }: Parameter, value: DriverValue): string {
  const isLetter = typeof value === 'string' && !/string|[*[]/.test(text);
  const literal =
    typeof value === 'object'
      ? `{${value.join()}}`
      : JSON.stringify(value) + (isLetter ? '[0]' : '');
  return `${text.replace('&', ' ')}=${literal};`;
}

function definitionOf(found: CFunction, source: string) {
  const type = found.node.parent?.parent?.getChild('TypeIdentifier');
  const required = found.parameters.filter(({ optional }) => !optional);
  return {
    ...found,
    required,
    owner: type ? source.slice(type.from, type.to) : undefined,
    parameters: required.map(({ name }) => name),
    mentions: source.slice(found.body.from, found.body.to).split(/[^\p{L}\w]+/u),
  };
}

export function mainFor(source: string, stdin: string): Main | undefined {
  if (/\bmain\s*\(/.test(source)) return undefined;
  const functions = functionsIn(source);
  const definitions = functions.filter(({ node }) => node.name === 'FunctionDefinition');
  const entry = findEntry(
    definitions.map((one) => definitionOf(one, source)),
    [],
  );
  if (!entry) return undefined;

  const given = driverArguments(entry.parameters, stdin);
  const values = entry.required.map((parameter, index) => valueFor(parameter, given[index] ?? 0));
  const variables = entry.required.map((parameter, index) =>
    declare(parameter, values[index] ?? 0),
  );
  const call = `${entry.owner ? `${entry.owner}().` : ''}${entry.name}(${entry.parameters.join()})`;
  const filled = entry.parameters.find((_, index) => Array.isArray(values[index]));
  const printFilled = filled ? `lab_print(${filled});` : '';
  // Nothing says how much a returned pointer points to.
  const body = /^void$|\*/.test(entry.returnType)
    ? `${call};${printFilled}`
    : `lab_print(${call});`;
  return {
    code: `\nint main(){${variables.join('')}${body}}`,
    call: describeDriver(entry, values),
  };
}
