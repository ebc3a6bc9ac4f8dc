// What is only notation: HTML, and escapes. Each piece gives way to text of its own length, so
// that an offset means the same in the plain text as in the printed one.

const ELEMENTS = 'br|hr|h[1-6]|li|ol|ul|t[dhr]|table|div|span|font|em|strong|code|pre|html|body';
/** `<b>` is a tag only if it is closed: in `<a> -> <b>` it is a peg. */
const TAGS = new RegExp(
  `</[a-z]\\w{0,9}>|<(?:${ELEMENTS}|([a-z])(?=[^]{0,200}?</\\1>))(?: [^<>\\n]{0,200})?/?>`,
  'gi',
);
/** A line break in a quoted string, and the index of an item as PHP's `print_r` or `var_dump` lists it. */
const DIVIDERS = /\\n|^ {4,16}\[\d+\](?: =>(?= \w+ *$)|=>(?= *$))/gm;
/** The other numbers of `var_dump`: the index and the length of a list, and the length of a string. */
const LENGTHS = /^ {2}\[\d+\]=>(?= *$)|\b(?:array|string)\(\d+\)(?= [{"])/gm;
const ENTITIES = /&(?:gt|lt|rarr|larr|nbsp);/g;
const SHOWN: Partial<Record<string, string>> = {
  '&gt;': '>',
  '&lt;': '<',
  '&rarr;': '→',
  '&larr;': '←',
};

const blank = ({ length }: string) => ' '.repeat(length);

function shown(entity: string): string {
  const sign = SHOWN[entity] ?? '';
  // The head of an arrow stays beside its shaft.
  return sign === '<' ? sign.padStart(entity.length) : sign.padEnd(entity.length);
}

export const withoutMarkup = (text: string): string =>
  text
    .replace(TAGS, blank)
    .replace(LENGTHS, blank)
    .replace(DIVIDERS, (divider) => (divider.includes('[0]') ? '(' : ',').padEnd(divider.length))
    .replace(ENTITIES, shown);
