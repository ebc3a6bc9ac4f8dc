import type { AstroIntegration } from 'astro';
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';
import { LANGUAGE_NAMES } from '../../src/i18n/languages.ts';
import { cachedFile } from '../cache.ts';
import { siteCharacters } from './characters.ts';

const PRETENDARD = import.meta.resolve('pretendard/dist/public/variable/PretendardVariable.ttf');
const SERIF = import.meta
  .resolve('@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2');
const ITALIC = import.meta
  .resolve('@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-italic.woff2');
const MONO = import.meta
  .resolve('@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2');

const OPTIONS = {
  targetFormat: 'woff2' as const,
  variationAxes: { wght: { min: 400, max: 700 } },
  // The licence and its address stay in each file.
  preserveNameIds: [13, 14],
  keepFeatures: ['calt', 'case', 'ccmp', 'kern', 'liga', 'lnum', 'tnum'],
};

const isHangul = (character: string) => /\p{Script=Hangul}/u.test(character);
/** Each page names the other languages, and should not need a whole font for that. */
const isOnEveryPage = (character: string) =>
  !isHangul(character) || Object.values(LANGUAGE_NAMES).join('').includes(character);
/** Only the sans has every raised digit, and those of one exponent should match. */
const isNotRaised = (character: string) => !/[²³¹\u2070-\u207f]/.test(character);

/** The files that `src/styles/fonts.css` names, each with its source and what it keeps. */
const CUTS = {
  sans: { source: PRETENDARD, keeps: isOnEveryPage },
  hangul: { source: PRETENDARD, keeps: isHangul },
  serif: { source: SERIF, keeps: isNotRaised },
  italic: { source: ITALIC, keeps: isNotRaised },
  mono: { source: MONO, keeps: isNotRaised },
};

/** Cuts the fonts down to the characters of the site, and offers them as `~fonts/<name>.woff2`. */
export function fonts(): AstroIntegration {
  return {
    name: 'fonts',
    hooks: {
      async 'astro:config:setup'({ config, createCodegenDir, updateConfig }) {
        const folder = createCodegenDir();
        const characters = siteCharacters(fileURLToPath(config.root));
        for (const [name, { source, keeps }] of Object.entries(CUTS)) {
          const font = await readFile(new URL(source));
          const text = characters.filter(keeps).join('');
          const inputs = [font, text, JSON.stringify(OPTIONS)];
          const cut = await cachedFile(inputs, () => subsetFont(font, text, OPTIONS));
          await writeFile(new URL(`${name}.woff2`, folder), cut);
        }
        updateConfig({ vite: { resolve: { alias: { '~fonts': fileURLToPath(folder) } } } });
      },
    },
  };
}
