// The pieces of a verdict on the page.
import { fill } from '../../i18n/message.ts';
import type { Diagnosis } from '../../lab/diagnosis/diagnose.ts';
import type { Mistake } from '../../lab/diagnosis/mistake.ts';
import { element, paragraph } from '../base/markup.ts';
import type { Summary } from './summary.ts';
import type { LabText } from './sentence.ts';

const SHOWN_OUTPUT = 20_000;
/** By the step that was needed. A base case's move, step 0, looks like the middle one. */
const TONES = ['middle', 'first', 'middle', 'last'];

const code = (text: string) => element('code', '', text);

export function mistakeCard(
  { headline, sentences }: Summary,
  { need, differences }: Mistake,
  { mistake, roles }: LabText,
): HTMLElement {
  const badge = element('span', 'part-badge', need?.step ? String(need.step) : '');
  badge.dataset.tone = TONES[need?.step ?? 0];
  const card = element(
    'div',
    'mistake',
    element('h2', '', badge, headline),
    ...sentences.map((one) => paragraph(one)),
  );
  if (differences.length === 0) return card;

  const hasExpressions = differences.some(({ expression }) => expression);
  const heads = [
    mistake.parameter,
    mistake.passed,
    mistake.needed,
    ...(hasExpressions ? [mistake.write] : []),
  ];
  const rows = differences.map(({ name, role, passed, needed, expression = '' }) => {
    const label = element(
      'td',
      '',
      code(name),
      name === roles[role] ? '' : element('span', 'role', roles[role]),
    );
    const cells = [passed, needed, ...(hasExpressions ? [expression] : [])];
    return element(
      'tr',
      '',
      label,
      ...cells.map((text, at) => element('td', at === 0 ? 'passed' : '', code(text))),
    );
  });
  card.append(
    element(
      'table',
      '',
      element('tr', '', ...heads.map((head) => element('th', '', head))),
      ...rows,
    ),
  );
  return card;
}

/** The values that a runaway recursion passed down, in order. */
export const chainOf = (values: readonly string[]): HTMLElement =>
  element('ol', 'chain', ...[...values, '…'].map((value) => element('li', '', code(value))));

/** The solver's signature, with the role of each parameter under it. */
export function signatureOf(
  { name, parameters }: NonNullable<Diagnosis['solver']>,
  text: LabText,
): HTMLElement {
  const marked = parameters.map((one, at) => {
    const written = code(one.name + (at < parameters.length - 1 ? ',' : ')'));
    return element(
      'span',
      '',
      written,
      element('span', 'role', one.role ? text.roles[one.role] : ''),
    );
  });
  return element(
    'figure',
    'roles',
    element('figcaption', '', text.result.roles),
    element('div', '', code(`${name}(`), ...marked),
  );
}

export function actionButton(label: string, act: () => void): HTMLElement {
  const button = element('button', 'button', element('span', 'label', label));
  button.addEventListener('click', act);
  return button;
}

export function textPanel(
  title: string,
  content: string | undefined,
  text: LabText,
  open = false,
): HTMLElement[] {
  if (!content) return [];
  const count = content.length - SHOWN_OUTPUT;
  const shown =
    content.slice(0, SHOWN_OUTPUT) + (count > 0 ? `\n${fill(text.result.more, { count })}` : '');
  const pre = Object.assign(element('pre', '', shown), { tabIndex: 0 });
  return [
    Object.assign(element('details', 'printed', element('summary', '', title), pre), { open }),
  ];
}
