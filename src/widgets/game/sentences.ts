import type { Catalog } from '../../i18n/catalog.ts';
import { fill } from '../../i18n/message.ts';
import {
  fewestMoves,
  GOAL,
  isWon,
  pegsOf,
  wasHelped,
  type Review,
} from '../../problems/hanoi/game.ts';
import { pegName, type Move } from '../../problems/hanoi/pegs.ts';
import { thirdPeg } from '../../problems/hanoi/puzzle.ts';
import { chainOfReasons } from '../../problems/hanoi/shortest.ts';
import { describeHandling } from '../board/draw.ts';
import type { GameState } from './state.ts';

type Text = Catalog['game'];

const valuesOf = ({ disk, from, to }: Move) => ({ disk, from: pegName(from), to: pegName(to) });

/** What has just happened. */
export function statusSentence({ game, handling, notice }: GameState, text: Text): string {
  const [count, fewest] = [game.played, fewestMoves(game)];
  if (isWon(game)) {
    const own = count === fewest ? 'perfect' : 'won';
    return fill(text.status[wasHelped(game) ? 'helped' : own], { count, fewest });
  }
  if (notice === 'finishing') return text.status.finishing;
  if (handling) return describeHandling(handling, text);
  const undone = game.moves[count];
  if (notice === 'undone' && undone) return fill(text.status.undone, valuesOf(undone));
  if (count > 0) return text.status.going;
  return game.earlier ? text.status.setAside : text.status.fresh;
}

/** The reasons come first, and the move only when the reader asks again. */
export function hintSentences({ game, hint }: GameState, text: Text): string[] {
  const chain = chainOfReasons(pegsOf(game), GOAL);
  const [first, next] = [chain[0], chain.at(-1)];
  if (!hint || !first || !next) return [];
  const reasons = chain.slice(0, -1).map((move) => {
    const spare = pegName(thirdPeg(move.from, move.to));
    const message = move.disk === 2 ? text.hint.stepAside : text.hint.gather;
    return fill(message, { ...valuesOf(move), smaller: move.disk - 1, spare });
  });
  if (hint === 'reason') return [reasons[0] ?? fill(text.hint.look, valuesOf(first))];
  return [...reasons, fill(text.hint.move, valuesOf(next))];
}

export function reviewSentence({ taken, shortest, strayedAfter = -1 }: Review, text: Text): string {
  const [made, best] = [taken[strayedAfter], shortest[strayedAfter]];
  if (!made || !best) return text.review.same;
  const { disk: bestDisk, to: bestTo } = valuesOf(best);
  const values = { ...valuesOf(made), bestDisk, bestTo, number: strayedAfter + 1 };
  return fill(text.review.strayed, values);
}
