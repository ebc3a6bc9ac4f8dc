// A control that was clicked holds the focus by accident: its reader never meant to give it the keys.

let clicked: Element | undefined;
let tabbing = false;

addEventListener(
  'pointerdown',
  ({ target }) => {
    const pressed =
      target instanceof Element ? target.closest('label, button, select, input') : null;
    tabbing = false;
    clicked = (pressed instanceof HTMLLabelElement ? pressed.control : pressed) ?? undefined;
  },
  { capture: true },
);
addEventListener(
  'keydown',
  ({ key }: KeyboardEvent) => {
    if (key === 'Tab') [clicked, tabbing] = [undefined, true];
  },
  { capture: true },
);

/** Whether a control was reached with the pointer, and not with the keyboard. */
export const wasClicked = (control: EventTarget | null): boolean => control === clicked;

/** Whether the focus was last moved by Tab. */
export const isTabbing = (): boolean => tabbing;

/** Moves the focus off a control to the group around it, where keys reach the widget again. */
export function releaseKeys(control: HTMLElement): void {
  const group = control.parentElement?.closest<HTMLElement>('[tabindex]');
  group?.focus({ preventScroll: true, focusVisible: false });
}
