// Playing on a board. Moves are written as pairs of peg letters: `AC AB CB`.
const indexOf = (letter) => 'ABC'.indexOf(letter);
const pegsIn = (moves) => [...moves.replaceAll(' ', '')].map(indexOf);

export const peg = (scope, index) => scope.locator(`[data-peg="${index}"]`);

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function playByTaps(scope, moves, action = 'click') {
  for (const index of pegsIn(moves)) await peg(scope, index)[action]();
}

export async function playByKeys(scope, moves) {
  await peg(scope, 0).focus();
  for (const index of pegsIn(moves)) await scope.page().keyboard.press(`Digit${index + 1}`);
}

/** `drag` is given the middle of the top disk's grip, and the middle of the other peg. */
export async function playByDrags(scope, moves, drag) {
  for (const [from, to] of moves.split(' ').map(pegsIn)) {
    await drag(await centreOf(peg(scope, from).locator('.grip')), await centreOf(peg(scope, to)));
  }
}
