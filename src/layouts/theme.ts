import { Store } from '../storage/store.ts';
import { THEME, type Theme } from '../storage/theme.ts';

function show(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

/** Makes a button switch the theme, in every tab. Coming back to the system's forgets the choice. */
export function switchThemeWith(button: HTMLElement): void {
  const store = new Store(THEME);
  store.subscribe(show);
  button.addEventListener('click', () => {
    const other = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
    show(store.update((theme) => (theme === other ? '' : other)));
  });
}
