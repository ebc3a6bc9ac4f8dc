import type { Handling } from '../../problems/hanoi/hand.ts';
import { applyMove, type Move, type Pegs } from '../../problems/hanoi/pegs.ts';
import { legalMoves, samePosition } from '../../problems/hanoi/positions.ts';
import { waysBetween } from '../../problems/hanoi/shortest.ts';

export interface MapState {
  /** Where the reader began, or last jumped to. */
  readonly start: Pegs;
  readonly moves: readonly Move[];
  readonly goal?: Pegs;
  readonly handling?: Handling;
}

export const hereOf = ({ start, moves }: MapState): Pegs => moves.reduce(applyMove, start);

export const walk = (state: MapState, move: Move): MapState => ({
  ...state,
  moves: [...state.moves, move],
  handling: { kind: 'moved', ...move },
});

export function handle(state: MapState, handling: Handling): MapState {
  return handling.kind === 'moved' ? walk(state, handling) : { ...state, handling };
}

/** A neighbour is walked to. Anywhere else is a jump, and begins a new walk. */
export function visit(state: MapState, pegs: Pegs): MapState {
  const here = hereOf(state);
  if (samePosition(here, pegs)) return state;
  const move = legalMoves(here).find((each) => samePosition(applyMove(here, each), pegs));
  return move ? walk(state, move) : { start: pegs, moves: [], goal: state.goal };
}

/** One move along the shortest way, if there is a goal and it is elsewhere. */
export function follow(state: MapState): MapState | undefined {
  const [way] = state.goal ? waysBetween(hereOf(state), state.goal) : [];
  const [move] = way?.moves() ?? [];
  return move && walk(state, move);
}
