import {
  GOAL,
  isWon,
  pegsOf,
  play,
  replaceGame,
  reviewOf,
  type Game,
} from '../../problems/hanoi/game.ts';
import type { Handling } from '../../problems/hanoi/hand.ts';
import type { Move } from '../../problems/hanoi/pegs.ts';
import { chainOfReasons } from '../../problems/hanoi/shortest.ts';

export interface GameState {
  readonly game: Game;
  /** What the hand has just done. */
  readonly handling?: Handling;
  /** What a button has just done. */
  readonly notice?: 'undone' | 'finishing';
  /** How much of the hint shows: the first reason, or every reason and the move. */
  readonly hint?: 'reason' | 'move';
}

const moved = ({ disk, from, to }: Move): Handling => ({ kind: 'moved', disk, from, to });

/** A hint stays while the reader tries things, until the position changes. */
export function handle({ game, hint }: GameState, handling: Handling): GameState {
  if (handling.kind !== 'moved') return { game, hint, handling };
  const { disk, from, to } = handling;
  return { game: play(game, { disk, from, to }), handling };
}

/** The computer makes the next move of the shortest way. */
export function advance({ game }: GameState): GameState {
  const move = chainOfReasons(pegsOf(game), GOAL).at(-1);
  if (!move) return { game };
  return { game: play(game, { ...move, auto: true }), handling: moved(move) };
}

/** Takes the latest move out of the game, as if it had never been made. */
export function retreat({ game }: GameState): GameState {
  const moves = game.moves.slice(0, Math.max(game.played - 1, 0));
  const last = moves.at(-1);
  return { game: { ...game, moves, played: moves.length }, handling: last && moved(last) };
}

const seek = (game: Game, played: number): Game => ({ ...game, played });

/** Each gives nothing when it has nothing to do. Going back always leaves the moves to redo. */
export const commands = {
  undo: ({ game }) =>
    game.played > 0 ? { game: seek(game, game.played - 1), notice: 'undone' } : undefined,
  redo({ game }) {
    const move = game.moves[game.played];
    return move && { game: seek(game, game.played + 1), handling: moved(move) };
  },
  restart: ({ game }) => (game.played > 0 ? { game: replaceGame(game, seek(game, 0)) } : undefined),
  hint({ game, handling, hint }) {
    if (isWon(game) || hint === 'move') return undefined;
    const held = handling?.kind === 'lifted' ? handling : undefined;
    return { game, handling: held, hint: hint ? 'move' : 'reason' };
  },
  finish({ game, notice }) {
    if (isWon(game)) return undefined;
    return notice === 'finishing'
      ? { game }
      : { game: replaceGame(game, game), notice: 'finishing' };
  },
  resume: ({ game: { earlier, ...game } }) => earlier && { game: replaceGame(game, earlier) },
  rewind({ game }) {
    const played = isWon(game) ? reviewOf(game).strayedAfter : undefined;
    return played === undefined ? undefined : { game: seek(game, played), hint: 'reason' };
  },
} satisfies Record<string, (state: GameState) => GameState | undefined>;

export type Command = keyof typeof commands;

export const isCommand = (name: string): name is Command => Object.hasOwn(commands, name);
