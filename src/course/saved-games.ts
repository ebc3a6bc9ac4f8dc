import { MAX_GAME_DISKS, scoreOf, type Game, type Turn } from '../hanoi/game.ts';
import { diskCountOf, isPosition, legalMoves } from '../hanoi/positions.ts';
import { applyMove } from '../trace/pegs.ts';
import { isRecord, type Format } from './store.ts';

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) >= 0;

/** Replays the game, so that no stored move can break a rule. */
function isGame(value: unknown): value is Game {
  if (!isRecord(value)) return false;
  const { start, moves, played } = value;
  if (!isPosition(start) || diskCountOf(start) > MAX_GAME_DISKS) return false;
  if (!Array.isArray(moves) || !isCount(played) || played > moves.length) return false;

  let pegs = start;
  return moves.every((turn: Partial<Turn> | null) => {
    const move = legalMoves(pegs).find(({ from, to }) => from === turn?.from && to === turn.to);
    if (!move || move.disk !== turn?.disk) return false;
    pegs = applyMove(pegs, move);
    return true;
  });
}

/** The games in progress, by the address or exercise that each belongs to. */
export const SAVED_GAMES: Format<Readonly<Record<string, Game | undefined>>> = {
  name: 'games',
  version: 1,
  empty: {},
  isValid: (data): data is Record<string, Game> =>
    isRecord(data) && Object.values(data).every(isGame),
};

/** The fewest moves that the reader has won in, by the number of disks. */
type BestScores = Readonly<Record<number, number>>;

export const BEST_SCORES: Format<BestScores> = {
  name: 'best-scores',
  version: 1,
  empty: {},
  isValid: (data): data is BestScores => isRecord(data) && Object.values(data).every(isCount),
};

export function withScore(best: BestScores, game: Game): BestScores {
  const [n, score] = [diskCountOf(game.start), scoreOf(game)];
  return score === undefined ? best : { ...best, [n]: Math.min(score, best[n] ?? score) };
}
