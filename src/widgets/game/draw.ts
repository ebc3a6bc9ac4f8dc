import type { Catalog } from '../../i18n/catalog.ts';
import { fill } from '../../i18n/message.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import {
  fewestMoves,
  GOAL,
  isWon,
  pegsOf,
  reviewOf,
  type Game,
} from '../../problems/hanoi/game.ts';
import { isRefusal } from '../../problems/hanoi/hand.ts';
import { formatPegs } from '../../problems/hanoi/pegs.ts';
import { diskCountOf } from '../../problems/hanoi/positions.ts';
import { chainOfReasons } from '../../problems/hanoi/shortest.ts';
import { join } from '../../views/join.ts';
import { patch } from '../../views/patch.ts';
import { drawDistances, drawMoveLists } from '../../views/pictures/review/draw.ts';
import { requireElement } from '../base/dom.ts';
import type { PlayModel } from '../board/draw.ts';
import { hintSentences, reviewSentence, statusSentence } from './sentences.ts';
import { commands, isCommand, type GameState } from './state.ts';

type Text = Catalog['game'];

export function boardOf({ game, handling, hint }: GameState): PlayModel {
  const pegs = pegsOf(game);
  const hinted = hint === 'move' && handling?.kind !== 'lifted';
  const arrow = hinted ? chainOfReasons(pegs, GOAL).at(-1) : undefined;
  return { pegs, handling, arrow, goal: GOAL, locked: isWon(game) };
}

function drawReview(panel: HTMLElement, game: Game, text: Text): void {
  const review = reviewOf(game);
  const { strayedAfter } = review;
  patch(requireElement(panel, '.verdict'), {}, reviewSentence(review, text));
  drawMoveLists(requireElement(panel, 'table'), review, text.review);
  drawDistances(requireElement(panel, '.distances svg'), review);
  patch(panel, { 'data-strayed': strayedAfter !== undefined });
  const rewind = fill(text.commands.rewind, { number: (strayedAfter ?? 0) + 1 });
  patch(requireElement(panel, '[data-command=rewind] .label'), {}, rewind);

  const stray = panel.querySelector<HTMLElement>('td[data-tone]');
  requireElement(panel, '.scroller').scrollLeft = stray
    ? stray.offsetLeft - 2 * stray.offsetWidth
    : 0;
}

/** Draws all of a game but its board. */
export function drawGame(root: Element, state: GameState, text: Text): void {
  const { game, handling, hint, notice } = state;
  const won = isWon(game);
  patch(root, {
    'data-pegs': formatPegs(pegsOf(game)),
    'data-moves': game.played,
    'data-won': won,
  });
  patch(requireElement(root, '[data-score=moves]'), {}, formatNumber(game.played));
  patch(requireElement(root, '[data-score=fewest]'), {}, formatNumber(fewestMoves(game)));
  const tone = won ? 'last' : isRefusal(handling) && 'fault';
  patch(requireElement(root, '.status'), { 'data-tone': tone }, statusSentence(state, text));

  for (const button of root.querySelectorAll('[data-command]')) {
    const name = button.getAttribute('data-command') ?? '';
    if (isCommand(name)) patch(button, { 'aria-disabled': !commands[name](state) && 'true' });
  }
  const { hint: firstHint, moreHint, finish, stop } = text.commands;
  patch(requireElement(root, '[data-command=hint] .label'), {}, hint ? moreHint : firstHint);
  patch(
    requireElement(root, '[data-command=finish] .label'),
    {},
    notice === 'finishing' ? stop : finish,
  );
  const { earlier } = game;
  const resume = patch(requireElement(root, '[data-command=resume]'), { hidden: !earlier });
  if (earlier) {
    const values = { n: diskCountOf(earlier.start), number: earlier.played };
    patch(requireElement(resume, '.label'), {}, fill(text.commands.resume, values));
  }

  const reasons = hintSentences(state, text).map((key) => ({ key }));
  const list = patch(requireElement(root, '.reasons'), { 'data-hint': hint });
  join(list, 'li.reason', reasons, (item, { key }) => patch(item, {}, key));

  const review = requireElement(root, '.review');
  patch(review, { hidden: !won });
  if (won) drawReview(review, game, text);
}
