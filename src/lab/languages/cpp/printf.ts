// On a judge's 64-bit machine `printf("%d %d", a, b)` prints small values whatever their width.
// Here a value of the wrong width would shift all that follow it, so each is given its format's.
import MagicString from 'magic-string';
import { parse } from './syntax.ts';

const CONVERSION = /%(?:%|[-+ 0#\d.]*(\*?)[\d.]*(ll|[hzjtlL]*)([a-zA-Z]))/g;

/** The macro of lab.h for each value that a format takes, where it is an integer. */
function widthsOf(format: string): (string | undefined)[] {
  return [...format.matchAll(CONVERSION)].flatMap(([, star, length, kind]) => {
    if (!kind) return [];
    const isInteger = 'diuxXoc'.includes(kind) && (length === 'll' || length === '');
    const macro = isInteger ? (length ? 'lab_wide' : 'lab_narrow') : undefined;
    return star ? ['lab_narrow', macro] : [macro];
  });
}

export function fitPrintfValues(source: string): string {
  const code = new MagicString(source);
  parse(source).iterate({
    enter({ node }) {
      const list = node.name === 'CallExpression' ? node.getChild('ArgumentList') : null;
      if (!list || !/^(std::)?printf\s*$/.test(source.slice(node.from, list.from))) return;
      const [format, ...values] = list.getChildren('Expression');
      if (format?.name !== 'String' || list.getChild('⚠')) return;
      widthsOf(source.slice(format.from, format.to)).forEach((macro, index) => {
        const value = values[index];
        if (macro && value) code.appendRight(value.from, `${macro}((`).prependLeft(value.to, '))');
      });
    },
  });
  return code.toString();
}
