import { applyMove, stackDisks, type Move, type Peg, type Pegs } from './pegs.ts';
import { diskCountOf, PEGS, positionsAlong, samePosition, tower } from './positions.ts';
import { distanceToTower, wayToTower } from './shortest.ts';

export const MAX_GAME_DISKS = 10;
export const GOAL: Peg = 2;

export interface Turn extends Move {
  /** The computer made this move. */
  readonly auto?: boolean;
}

/** A game and its history. The moves after the first `played` were undone, and can be redone. */
export interface Game {
  readonly start: Pegs;
  readonly moves: readonly Turn[];
  readonly played: number;
  /** The unfinished game that this one took the place of, for the reader to go back to. */
  readonly earlier?: Game;
}

export const newGame = (start: Pegs): Game => ({ start, moves: [], played: 0 });

const movesPlayed = ({ moves, played }: Game): Turn[] => moves.slice(0, played);

export const pegsOf = (game: Game): Pegs => movesPlayed(game).reduce(applyMove, game.start);

export const fewestMoves = ({ start }: Game): number => Number(distanceToTower(start, GOAL));

export const movesLeft = (game: Game): number => Number(distanceToTower(pegsOf(game), GOAL));

export const isWon = (game: Game): boolean => movesLeft(game) === 0;

export const wasHelped = (game: Game): boolean => movesPlayed(game).some(({ auto }) => auto);

/** Makes a legal move, in place of any that were undone. */
export const play = (game: Game, move: Turn): Game => ({
  ...game,
  moves: [...movesPlayed(game), move],
  played: game.played + 1,
});

/**
 * Puts `next` in the place of `game`. A game that the reader is in the middle of is set aside. Any
 * other passes on the one that it holds, which therefore outlasts any number of replacements.
 */
export function replaceGame({ earlier, ...game }: Game, next: Game): Game {
  const last = movesPlayed(game).at(-1);
  return { ...next, earlier: last && !last.auto && !isWon(game) ? game : earlier };
}

export const startsAsTower = ({ start }: Game): boolean =>
  samePosition(start, tower(diskCountOf(start), 0));

/** Only the reader's own win from the tower on A can be compared with others. */
export const scoreOf = (game: Game): number | undefined =>
  isWon(game) && startsAsTower(game) && !wasHelped(game) ? game.played : undefined;

/** Any position whose largest disk has still to reach the goal, so that every disk matters. */
export function randomStart(n: number, random = Math.random): Pegs {
  const pick = (pegs: readonly Peg[]) => pegs[Math.floor(random() * pegs.length)] ?? 0;
  const smaller = Array.from({ length: n - 1 }, () => pick(PEGS));
  return stackDisks([...smaller, pick(PEGS.filter((peg) => peg !== GOAL))], PEGS.length);
}

/** A game beside the shortest way from its start. */
export interface Review {
  readonly taken: readonly Move[];
  readonly shortest: readonly Move[];
  /** How far the goal was at the start, and after each move. */
  readonly distances: readonly number[];
  /** How many moves were made before the first that came no closer. */
  readonly strayedAfter?: number;
}

export function reviewOf(game: Game): Review {
  const taken = movesPlayed(game);
  const distances = positionsAlong(game.start, taken).map((pegs) =>
    Number(distanceToTower(pegs, GOAL)),
  );
  const shortest = [...wayToTower(game.start, GOAL)];
  const stray = distances.findIndex((distance, made) => distance !== shortest.length - made);
  return { taken, shortest, distances, strayedAfter: stray < 0 ? undefined : stray - 1 };
}
