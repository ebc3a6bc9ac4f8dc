// The browser's storage, and the controls that save, export and erase it.
import { readFileSync } from 'node:fs';

export const storedIn = (page) => page.evaluate(() => ({ ...localStorage }));

/** Stores these once, so that a later page finds whatever the site has made of them. */
export async function store(page, entries) {
  await page.goto('/404.html');
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
}

/** Takes all the room that is left, as another site on the same origin might. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // Try half as much.
      }
    }
  });

export const saveWarning = (page) => page.locator('hanoi-save-warning');

/** Presses Export in `scope`, and gives the file's text. */
export async function exportFrom(scope) {
  const [download] = await Promise.all([
    scope.page().waitForEvent('download'),
    scope.getByRole('button', { name: 'Export' }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

export const importFile = (page, content) =>
  page.locator('hanoi-progress input').setInputFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });

/** Presses a button that asks for confirmation, and agrees. */
export async function confirmed(scope, name) {
  const button = scope.getByRole('button', { name });
  button.page().once('dialog', (dialog) => dialog.accept());
  await button.click();
}

export async function openTab(context, address) {
  const tab = await context.newPage();
  await tab.goto(address);
  return tab;
}
