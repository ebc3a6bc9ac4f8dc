import { GOAL, isWon, pegsOf, play, reviewOf, type Game } from '../../hanoi/game.ts';
import type { Handling } from '../../hanoi/hand.ts';
import { chainOfReasons } from '../../hanoi/shortest.ts';

export interface GameState {
  readonly game: Game;
  /** What the hand has just done. */
  readonly handling?: Handling;
  /** What a button has just done. */
  readonly notice?: 'undone' | 'finishing';
  /** How much of the hint shows: the first reason, or every reason and the move. */
  readonly hint?: 'reason' | 'move';
}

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
  return { game: play(game, { ...move, auto: true }), handling: { kind: 'moved', ...move } };
}

const seek = (game: Game, played: number): Game => ({ ...game, played });

/** Each gives nothing when it has nothing to do. Going back always leaves the moves to redo. */
export const commands = {
  undo: ({ game }) =>
    game.played > 0 ? { game: seek(game, game.played - 1), notice: 'undone' } : undefined,
  redo({ game }) {
    const move = game.moves[game.played];
    if (!move) return undefined;
    const { disk, from, to } = move;
    return { game: seek(game, game.played + 1), handling: { kind: 'moved', disk, from, to } };
  },
  restart: ({ game }) => (game.played > 0 ? { game: seek(game, 0) } : undefined),
  hint: ({ game, hint }) =>
    isWon(game) || hint === 'move' ? undefined : { game, hint: hint ? 'move' : 'reason' },
  finish: ({ game, notice }) =>
    isWon(game) ? undefined : { game, notice: notice === 'finishing' ? undefined : 'finishing' },
  rewind({ game }) {
    const played = isWon(game) ? reviewOf(game).strayedAfter : undefined;
    return played === undefined ? undefined : { game: seek(game, played), hint: 'reason' };
  },
} satisfies Record<string, (state: GameState) => GameState | undefined>;

export type Command = keyof typeof commands;

export const isCommand = (name: string): name is Command => Object.hasOwn(commands, name);
