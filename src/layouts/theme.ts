/** Holds `light` or `dark`. The key carries the version of the format. */
export const THEME_KEY = 'hanoi-unfolded:theme:1';

/** Switches theme. Coming back to the system's own forgets the choice. */
export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const other = system === 'dark' ? 'light' : 'dark';
  dataset.theme = dataset.theme === other ? '' : other;
  try {
    if (dataset.theme) localStorage.setItem(THEME_KEY, dataset.theme);
    else localStorage.removeItem(THEME_KEY);
  } catch {
    // Storage is blocked: the choice lasts for this page.
  }
}
