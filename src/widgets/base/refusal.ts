/** Says beside a field why its text was refused, or withdraws that. The text itself stays. */
export function showRefusal(field: HTMLInputElement, message?: string): void {
  field.parentElement?.querySelector('.refusal')?.remove();
  field.ariaInvalid = message ? 'true' : null;
  if (!message) return;
  const note = Object.assign(document.createElement('p'), { className: 'refusal', role: 'alert' });
  note.textContent = message;
  field.after(note);
}
