import { create, type Font } from 'fontkitten';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A font in a package. Its licence may keep its name for the whole font, so a cut is `cutName`. */
function source(cutName: string, url: string) {
  const path = fileURLToPath(url);
  const data = readFileSync(path);
  const { familyName, copyright } = create(data) as Font;
  return { cutName, path, data, familyName, copyright };
}

export const FONT_SOURCES = {
  sans: source(
    'Hanoi Sans',
    import.meta.resolve('pretendard/dist/public/variable/PretendardVariable.ttf'),
  ),
  serif: source(
    'Hanoi Serif',
    import.meta
      .resolve('@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2'),
  ),
  italic: source(
    'Hanoi Serif',
    import.meta
      .resolve('@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-italic.woff2'),
  ),
  mono: source(
    'Hanoi Mono',
    import.meta
      .resolve('@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2'),
  ),
};

export type FontSource = ReturnType<typeof source>;
