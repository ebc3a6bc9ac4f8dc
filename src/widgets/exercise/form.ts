import type { Entries } from '../../storage/answers.ts';

/** Makes a form's named fields hold exactly these entries: the inverse of `FormData`. */
export function fillForm(form: HTMLFormElement, entries: Entries): void {
  for (const field of form.querySelectorAll<HTMLInputElement>('input[name], select[name]')) {
    const values = entries.filter(([name]) => name === field.name).map(([, value]) => value);
    const ticks = field.type === 'radio' || field.type === 'checkbox';
    if (ticks) field.checked = values.includes(field.value);
    else field.value = values[0] ?? '';
  }
}
