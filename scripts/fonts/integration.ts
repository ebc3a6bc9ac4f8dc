import type { AstroIntegration } from 'astro';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';
import { LANGUAGE_NAMES } from '../../src/i18n/languages.ts';
import { cachedFile } from '../cache.ts';
import { siteCharacters } from './characters.ts';
import { LEGAL_NAME_IDS, renameFont } from './rename.ts';
import { FONT_SOURCES, type FontSource } from './sources.ts';

const OPTIONS = {
  variationAxes: { wght: { min: 400, max: 700 } },
  preserveNameIds: LEGAL_NAME_IDS,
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
  sans: { source: FONT_SOURCES.sans, keeps: isOnEveryPage },
  hangul: { source: FONT_SOURCES.sans, keeps: isHangul },
  serif: { source: FONT_SOURCES.serif, keeps: isNotRaised },
  italic: { source: FONT_SOURCES.italic, keeps: isNotRaised },
  mono: { source: FONT_SOURCES.mono, keeps: isNotRaised },
};

async function cutFont({ data, familyName, cutName }: FontSource, text: string): Promise<Buffer> {
  const cut = await subsetFont(data, text, { ...OPTIONS, targetFormat: 'sfnt' });
  return subsetFont(renameFont(cut, familyName, cutName), text, {
    ...OPTIONS,
    targetFormat: 'woff2',
  });
}

/** Cuts the fonts down to the characters of the site, and offers them as `~fonts/<name>.woff2`. */
export function fonts(): AstroIntegration {
  return {
    name: 'fonts',
    hooks: {
      async 'astro:config:setup'({ config, createCodegenDir, updateConfig }) {
        const folder = createCodegenDir();
        const characters = siteCharacters(fileURLToPath(config.root));
        for (const [name, { source, keeps }] of Object.entries(CUTS)) {
          const text = characters.filter(keeps).join('');
          const inputs = [source.data, source.cutName, text, JSON.stringify(OPTIONS)];
          const cut = await cachedFile(inputs, () => cutFont(source, text));
          await writeFile(new URL(`${name}.woff2`, folder), cut);
        }
        updateConfig({ vite: { resolve: { alias: { '~fonts': fileURLToPath(folder) } } } });
      },
    },
  };
}
