import { describe, expect, it } from 'vitest';
import { messages } from '../../i18n/catalog.ts';
import {
  isWon,
  newGame,
  pegsOf,
  randomStart,
  replaceGame,
  reviewOf,
  scoreOf,
} from '../../problems/hanoi/game.ts';
import { heldAfter, lift, reach } from '../../problems/hanoi/hand.ts';
import { formatPegs, parsePeg } from '../../problems/hanoi/pegs.ts';
import { parsePosition } from '../../problems/hanoi/positions.ts';
import { BEST_SCORES, SAVED_GAMES, withScore } from '../../storage/saved-games.ts';
import { hintSentences, reviewSentence, statusSentence } from './sentences.ts';
import { advance, commands, handle } from './state.ts';

const text = messages('game', 'en');
const from = (position) => ({ game: newGame(parsePosition(position)) });
const tap = (state, letters) =>
  [...letters.replaceAll(' ', '')].reduce(
    (now, letter) =>
      handle(now, reach(pegsOf(now.game), heldAfter(now.handling), parsePeg(letter))),
    state,
  );
const perfect = tap(from('2,1||'), 'AB AC BC');
const wandering = tap(from('2,1||'), 'AB BC AB CA BC AC');

describe('moving', () => {
  it.each([
    ['B', 'Peg B has no disk to lift.', 0],
    ['AA', 'Disk 1 stays on A.', 0],
    ['AB AB', 'Disk 2 cannot go on disk 1', 1],
  ])('explains %s, and counts no move for it', (taps, sentence, played) => {
    const state = tap(from('2,1||'), taps);
    expect(statusSentence(state, text)).toContain(sentence);
    expect(state.game.played).toBe(played);
  });

  it('refuses a covered disk', () => {
    expect(lift(parsePosition('3,2,1||'), 0, 3)).toEqual({ kind: 'notOnTop', disk: 3, other: 1 });
  });

  it('can redo after a restart, until a new move is made', () => {
    const restarted = commands.restart(perfect);
    expect(commands.undo(restarted)).toBeUndefined();
    expect(formatPegs(pegsOf(commands.redo(restarted).game))).toBe('2|1|');
    expect(commands.redo(tap(restarted, 'AC'))).toBeUndefined();
  });

  it('deals every position whose largest disk is off the goal, and no other', () => {
    const rolls = [0, 0.4, 0.99];
    const dealt = rolls.flatMap((first) =>
      rolls.map((second) => {
        const queue = [first, second];
        return formatPegs(randomStart(2, () => queue.shift()));
      }),
    );
    expect(new Set(dealt)).toEqual(new Set(['2,1||', '1|2|', '2|1|', '|2,1|', '2||1', '|2|1']));
  });
});

describe('a game that is replaced', () => {
  const begun = tap(from('3,2,1||'), 'AC AB');
  const deal = ({ game }, position) => ({ game: replaceGame(game, from(position).game) });

  it.each([
    ['several deals', (state) => deal(deal(deal(state, '1||'), '2,1||'), '|2|1')],
    ['a restart and a new move', (state) => tap(commands.restart(state), 'AB')],
    [
      'the computer’s moves, twice over',
      (state) => advance(commands.finish({ game: advance(commands.finish(state)).game })),
    ],
    ['another game that was won', (state) => deal(tap(deal(state, '1||'), 'AC'), '1||')],
  ])('comes back whole after %s', (_, replace) => {
    const { game } = commands.resume(replace(begun));
    expect({ ...game, earlier: undefined }).toEqual(begun.game);
  });

  it('changes places with a game that was begun meanwhile', () => {
    const second = tap(deal(begun, '2,1||'), 'AB');
    expect(commands.resume(commands.resume(second))).toEqual({ game: second.game });
    expect(commands.resume(commands.resume(deal(begun, '1||')))).toBeUndefined();
  });
});

describe('a hint', () => {
  it('gives the reason first, and the move when asked again', () => {
    const first = commands.hint(from('4,2,1|3|'));
    const reason = 'Disk 4 must reach C, so disks 1–3 must first gather on B.';
    expect(hintSentences(first, text)).toEqual([reason]);
    expect(hintSentences(commands.hint(first), text)).toEqual([
      reason,
      'Disk 2 must reach B, so disk 1 must first step aside to C.',
      'Nothing is in the way of disk 1: move it from A to C.',
    ]);
  });

  it('leaves a held disk in the hand', () => {
    const hinted = commands.hint(commands.hint(tap(from('2,1||'), 'A')));
    expect(formatPegs(pegsOf(tap(hinted, 'B').game))).toBe('2|1|');
  });

  it('outlasts lifting a disk, but not moving it', () => {
    const hinted = commands.hint(from('2,1||'));
    expect(tap(hinted, 'A').hint).toBe('reason');
    expect(tap(hinted, 'AB').hint).toBeUndefined();
  });
});

describe('a win', () => {
  it('shows where the path first strayed, and goes back there', () => {
    const review = reviewOf(wandering.game);
    expect(review.distances).toEqual([3, 2, 3, 3, 2, 1, 0]);
    expect(reviewSentence(review, text)).toMatch(/move 2: you took disk 1 to C.*disk 2 to C/);
    expect(formatPegs(pegsOf(commands.rewind(wandering).game))).toBe('2|1|');
    expect(commands.rewind(perfect)).toBeUndefined();
  });

  it('scores only from the tower, and without the computer’s moves', () => {
    const helped = advance(commands.undo(perfect));
    expect(isWon(helped.game)).toBe(true);
    expect(scoreOf(helped.game)).toBeUndefined();
    expect(scoreOf(tap(commands.undo(helped), 'BC').game)).toBe(3);
    expect(scoreOf(tap(from('|1|'), 'BC').game)).toBeUndefined();
  });

  it('improves a best score, and never worsens one', () => {
    expect(withScore({ 2: 5, 3: 9 }, perfect.game)).toEqual({ 2: 3, 3: 9 });
    expect(withScore({ 2: 5 }, wandering.game)).toEqual({ 2: 5 });
  });
});

describe('stored data', () => {
  const { game } = wandering;

  it('accepts a game that was played', () => {
    expect(SAVED_GAMES.isValid(JSON.parse(JSON.stringify({ play: game })))).toBe(true);
  });

  it.each([
    { played: 7 },
    { earlier: { ...game, played: 7 } },
    { played: -1 },
    { start: [[1, 2], [], []] },
    { moves: [null], played: 0 },
    { moves: [{ disk: 2, from: 0, to: 1 }], played: 1 },
    { moves: game.moves.toReversed().slice(1), played: 0 },
  ])('refuses a game with %j', (change) => {
    expect(SAVED_GAMES.isValid({ play: { ...game, ...change } })).toBe(false);
  });

  it('takes only counts as scores', () => {
    expect([{ 3: 7 }, { 3: '7' }, [7]].map(BEST_SCORES.isValid)).toEqual([true, false, false]);
  });
});
