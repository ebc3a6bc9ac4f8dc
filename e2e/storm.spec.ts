import { expect, test } from './fixtures.ts';
import { openProblem, PROBLEMS } from './problems.ts';

/** Runs in the page. Gives the first faults, each with the address that shows it. */
async function storm({ commands, seed }) {
  const player = document.querySelector('hanoi-player');
  const all = (selector, root = player) => [...root.querySelectorAll(selector)];

  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const oneOf = (choices) => choices[random(choices.length)];
  const pick = (selector) => oneOf(all(selector, document));
  const change =
    (selector, valueOf, type = 'change') =>
    () => {
      const field = pick(selector);
      if (field) Object.assign(field, { value: valueOf(field) }).dispatchEvent(new Event(type));
    };
  const click = (selector) => () =>
    pick(selector)?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  const actions = [
    ...Array(6).fill(click('[data-command]:not([data-command=help])')),
    ...['[data-command=next]', '[data-go]', '.knob', '[data-camera]', '[data-code]'].map(click),
    change('.scrubber', ({ max }) => random(Number(max) + 1), 'input'),
    change('.move-field', () => random(64)),
    change('hanoi-stepper input', ({ parentElement }) => {
      const { min, max } = parentElement.dataset;
      return Math.min(oneOf([min, 2, 3, 4, 6, 12, max]), max);
    }),
    change('.params select', ({ options }) => oneOf(options).value),
    change('[data-kind=text] input', ({ defaultValue }) =>
      defaultValue.replace(/\d+/g, () => oneOf([random(20), -random(9), `${random(9)},0`])),
    ),
    click('.params [type=checkbox]'),
    () => (player.style.maxWidth = `${1000 + random(340)}px`),
  ];

  /** The position as `data-pegs` would write it, from where the pieces stand. */
  function drawnPegs() {
    const pieces = all('.disk, .sheaf').map(({ dataset, style }) => {
      const [x, y] = style.transform.match(/[\d.]+/g).map(Number);
      return { x, y, disks: dataset.disks ?? dataset.disk };
    });
    const pegs = all('.pole').map((pole) => parseFloat(pole.getAttribute('d').slice(1)));
    const stacks = Object.groupBy(
      pieces.sort((a, b) => b.y - a.y),
      ({ x }) => pegs.indexOf(x),
    );
    if (stacks[-1]) return 'a disk on no peg';
    return pegs.map((_, peg) => (stacks[peg] ?? []).map(({ disks }) => disks)).join('|');
  }

  function mismatches() {
    const { stack, step } = player.cursor.run.trace.snapshot(player.cursor.step);
    const open = stack.map(({ start }) => String(start)).reverse();
    const frames = all('[data-room=stack] .frame').map(({ dataset }) => dataset.call);
    const line = player.querySelector('.line[aria-current]');
    const shown = player.scene.shut?.start ?? open[0];
    const inTree = player.querySelector(`.call[data-call="${shown}"]`)?.dataset.status;
    const checks = {
      board: !player.dataset.pegs || drawnPegs() === player.dataset.pegs,
      stack: frames[0] === open[0] && frames.every((id, index) => id === open[index]),
      code: !player.querySelector('.listing') || line?.dataset.call === open[0],
      tree: !open[0] || player.display.lookingAt || ['running', 'waiting'].includes(inTree),
      moves: all('[data-view=moves]:not([hidden]) .cell').every(
        ({ dataset }) => BigInt(dataset.go) > step === (dataset.status === 'future'),
      ),
    };
    return Object.keys(checks).filter((view) => !checks[view]);
  }

  const faults = [];
  for (let count = 0; count < commands && faults.length < 5; count++) {
    oneOf(actions)();
    // A frame lets a resize arrive, and leaves the flights half done for the next command.
    if (count % 25 === 0) await new Promise(requestAnimationFrame);
    faults.push(...mismatches().map((view) => `${view} after command ${count}: ${player.state}`));
  }
  player.pause();
  player.style.maxWidth = '';
  return faults;
}

/** Runs in the page: each shape that the picture shows at rest, with its place and its paint. */
async function shapesOnShow() {
  const picture = document.querySelector('[data-room=board] svg');
  await document.fonts.ready;
  // A new size reaches the drawing in the next frame.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  for (const animation of picture.getAnimations({ subtree: true })) animation.finish();
  const origin = picture.getBoundingClientRect();
  const shapes = [...picture.querySelectorAll(':not(g)')].flatMap((shape) => {
    const { x, y, width, height } = shape.getBoundingClientRect();
    const isShown = shape.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isShown || width + height === 0) return [];
    const { fill, stroke, strokeDasharray, fontWeight, d } = getComputedStyle(shape);
    const box = [x - origin.x, y - origin.y, width, height].map((length) => length.toFixed(1));
    return [shape.textContent, box, fill, stroke, strokeDasharray, fontWeight, d].join(' ');
  });
  return [picture.ariaLabel, ...shapes.sort()];
}

for (const [rounds, commands, tag] of [
  [1, 150, []],
  [6, 350, ['@full']],
]) {
  for (const problem of PROBLEMS) {
    const title = `${problem}: through ${rounds * commands} random commands, every view keeps up`;
    test(title, { tag }, async ({ page }) => {
      const errors = [];
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      const player = await openProblem(page, problem);
      for (let round = 0; round < rounds; round++) {
        expect(await page.evaluate(storm, { commands, seed: 1883 + round })).toEqual([]);
        const stormed = await page.evaluate(shapesOnShow);
        expect(stormed.length).toBeGreaterThan(1);
        const address = await player.evaluate((one) => one.address());
        await openProblem(page, problem, address.slice(1));
        expect(stormed, `the picture of ${address}`).toEqual(await page.evaluate(shapesOnShow));
      }
      expect(errors).toEqual([]);
    });
  }
}
