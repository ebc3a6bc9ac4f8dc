// How the golden values are read. It uses only what is public: addresses, attributes and output.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';

const PLAYER_ATTRIBUTES = ['step', 'steps', 'move', 'depth', 'pegs'];

const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

export const playerState = (page) =>
  page
    .locator('hanoi-player')
    .evaluate(
      ({ dataset }, names) => names.map((name) => dataset[name]).join(' '),
      PLAYER_ATTRIBUTES,
    );

/** The step that each button leads to, pressed one after another. */
export const stepsAfter = (page, commands) =>
  page.locator('hanoi-player').evaluate(
    (player, names) =>
      names
        .map((name) => {
          player.querySelector(`[data-command=${name}]`).click();
          return player.dataset.step;
        })
        .join(' '),
    commands,
  );

/** For each answer key on the page: its seed, and a digest of its calls, numbers and answers. */
export async function answerKeys(page) {
  const keys = await page.locator('[data-seed][data-key]').evaluateAll((all) =>
    all.map((key) => {
      const texts = (selector) => [...key.querySelectorAll(selector)].map((one) => one.textContent);
      const asked = texts('.tree-task p, .moves-task p, .stack-task p').join(' ');
      const values = [...asked.match(/hanoi\(.*?\)|\d+/g), ...texts('.gap')];
      return [key.dataset.seed, values.join(' ')];
    }),
  );
  return keys.map(([seed, values]) => `${seed} ${digest(values)}`);
}

/** The exit status, and a digest of what the command printed. */
export function commandResult(command, line, input) {
  const { status, stdout } = spawnSync(process.execPath, [command, ...line.split(' ')], {
    input,
    env: { ...process.env, FORCE_COLOR: undefined, LC_ALL: 'en_GB.UTF-8' },
  });
  return `${status} ${digest(stdout)}`;
}
