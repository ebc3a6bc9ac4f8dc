import type { Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import type { Shape, SHAPES } from '../src/testing/shapes.ts';
import type { HanoiPlayer } from '../src/widgets/player/element.ts';

declare const shapes: { SHAPES: typeof SHAPES };

const { outputFiles } = buildSync({
  entryPoints: [join(import.meta.dirname, '../src/testing/shapes.ts')],
  bundle: true,
  globalName: 'shapes',
  write: false,
});

/** Hands the page's player one of the runs in `src/testing/shapes.ts`, at its middle step. */
export async function loadShape(page: Page, shape: Shape): Promise<void> {
  await page.addScriptTag({ content: outputFiles[0]?.text });
  await page.locator('hanoi-player').evaluate((player: HanoiPlayer, name) => {
    const run = shapes.SHAPES[name]();
    player.load({ ...player.resting, step: run.trace.steps / 2n }, run);
  }, shape);
}
