// Every folder here that has a `view.ts` is a problem. Each is loaded only when it is asked for.
import type { Language } from '../i18n/languages.ts';
import type { ProblemView, ProblemWords } from '../views/problem-view.ts';

// Hanoi comes with the player itself.
const views = import.meta.glob<(words: ProblemWords) => ProblemView>(
  ['./*/view.ts', '!./hanoi/view.ts'],
  { import: 'createView' },
);
const words = import.meta.glob<ProblemWords>(['../../content/problems/*/*.json', '!**/hanoi/*'], {
  import: 'default',
});
// As text, since a style sheet that is imported would be written into every page with a player.
const styles = import.meta.glob<string>('./*/picture.css', { query: '?inline', import: 'default' });

export const OTHER_PROBLEMS: readonly string[] = Object.keys(views).map(
  (path) => path.split('/')[1] ?? '',
);

/** Rejects when the network does. */
export async function loadView(name: string, language: Language): Promise<ProblemView> {
  const file = `content/problems/${name}/${language}.json`;
  const [loadCode, loadWords] = [views[`./${name}/view.ts`], words[`../../${file}`]];
  if (!loadCode || !loadWords) throw new Error(`The problem "${name}" lacks its view or ${file}`);
  const loadStyles = styles[`./${name}/picture.css`];
  const [createView, text, css] = await Promise.all([loadCode(), loadWords(), loadStyles?.()]);
  return { ...createView(text), styles: css };
}
