import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { globSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import typescript from 'typescript-eslint';

/** The folders of `src/`, lowest first. Each may import only from those before it. */
const LAYERS = [
  'i18n',
  'trace',
  'hanoi',
  'check',
  'player',
  'storage',
  'course',
  'views',
  'lab',
  'widgets',
  'present',
  'cli',
  'layouts',
  'pages',
];
const WITHOUT_DOM = ['i18n', 'trace', 'hanoi', 'check', 'player', 'course', 'cli'];
// The timeline is no view: it is the axis that the tree and the moves share.
const VIEWS = globSync('src/views/*/*')
  .map((file) => basename(dirname(file)))
  .filter((name) => name !== 'timeline');

const forbid = (files, patterns) => ({
  files: [files],
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const above = (layer) => ({
  regex: `^(\\.\\./)+(${LAYERS.slice(LAYERS.indexOf(layer) + 1).join('|')})/`,
  message: 'A folder imports only from the layers below it.',
});
const otherViews = {
  regex: `^\\.\\./(${VIEWS.join('|')})/|/hanoi/(puzzles|classic)`,
  message: 'A view imports neither another view nor a solver.',
};

export default defineConfig(
  globalIgnores(['.astro', '.node', 'bin', 'dist', 'test-results', 'src/lab/fixtures']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,scripts}/**/*.ts'],
    ignores: ['**/*.test.ts', '**/*.astro/*'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  {
    files: ['**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await or return this, or the test passes before the property is checked.',
        },
      ],
    },
  },
  {
    // A starter is unfinished on purpose, and reads its input as judges' programs do.
    files: ['content/starters/*'],
    rules: {
      '@typescript-eslint/no-unused-vars': 'off',
      '@typescript-eslint/no-require-imports': 'off',
    },
  },
  LAYERS.slice(0, -1).map((layer) => forbid(`src/${layer}/**`, [above(layer)])),
  forbid('src/views/*/**', [above('views'), otherViews]),
  {
    files: [`src/{${WITHOUT_DOM.join()},views}/**`],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'location', 'navigator'] },
  },
);
