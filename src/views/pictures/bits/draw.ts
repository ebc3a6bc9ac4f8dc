import { countIn, NUMBER_TYPES, TYPE_NAMES } from '../../../course/number-types.ts';
import type { Catalog } from '../../../i18n/catalog.ts';
import { fill } from '../../../i18n/message.ts';
import { formatNumber } from '../../../i18n/numbers.ts';
import { join } from '../../join.ts';
import { child, patch } from '../../patch.ts';

type Text = Catalog['numbers']['types'];

interface Row {
  readonly key: string;
  readonly bits: number;
  readonly room: string;
  readonly verdict?: 'right' | 'wrong';
  /** The digits as far as they agree with the true count, and the rest. */
  readonly sound: string;
  readonly spoilt: string;
}

function compare(held: bigint, exact: bigint): Pick<Row, 'verdict' | 'sound' | 'spoilt'> {
  const [shown, wanted] = [formatNumber(held), formatNumber(exact)];
  if (held === exact) return { verdict: 'right', sound: shown, spoilt: '' };
  let same = 0;
  while (shown.length === wanted.length && shown[same] === wanted[same]) same++;
  return { verdict: 'wrong', sound: shown.slice(0, same), spoilt: shown.slice(same) };
}

/** Sets the true count for `n` disks above what each type makes of it. Gives a summary. */
export function drawBits(list: Element, n: number, exact: bigint, text: Text): string {
  const needed = exact.toString(2).length;
  const rows: Row[] = [
    {
      key: text.exact,
      bits: needed,
      room: fill(text.needs, { count: needed }),
      sound: formatNumber(exact),
      spoilt: '',
    },
    ...TYPE_NAMES.map((key) => {
      const { bits } = NUMBER_TYPES[key];
      const room = fill(text.holds, { count: bits });
      return { key, bits, room, ...compare(countIn(key, n), exact) };
    }),
  ];

  patch(list, { style: `--needed:${needed}` });
  join(list, 'li.type', rows, (item, { key, bits, room, verdict, sound, spoilt }) => {
    patch(item, { 'data-verdict': verdict, style: `--bits:${bits}` });
    child(item, 'span.name', {}, key);
    child(item, 'span.room', {}, room);
    const value = child(item, 'span.value');
    child(value, 'span.sound', {}, sound);
    child(value, 'span.spoilt', {}, spoilt.replace('-', '−'));
    child(item, 'span.verdict', {}, verdict ? text[verdict] : '');
    child(item, 'span.bar', { class: 'bar keeps-colour' });
  });

  const wrong = rows.filter(({ verdict }) => verdict === 'wrong').map(({ key }) => key);
  return fill(wrong.length > 0 ? text.someWrong : text.allRight, { n, types: wrong.join(', ') });
}
