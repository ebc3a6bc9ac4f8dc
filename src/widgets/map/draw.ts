import type { Catalog } from '../../i18n/catalog.ts';
import { fill } from '../../i18n/message.ts';
import { isRefusal } from '../../problems/hanoi/hand.ts';
import { formatPegs } from '../../problems/hanoi/pegs.ts';
import { diskCountOf, positionsAlong } from '../../problems/hanoi/positions.ts';
import { waysBetween, type Way } from '../../problems/hanoi/shortest.ts';
import { join } from '../../views/join.ts';
import { patch } from '../../views/patch.ts';
import { describePegs } from '../../views/pictures/board/draw.ts';
import { drawWalk } from '../../views/pictures/map/draw.ts';
import type { MapLayout } from '../../views/pictures/map/layout.ts';
import { requireElement } from '../base/dom.ts';
import { describeHandling } from '../board/draw.ts';
import { hereOf, type MapState } from './state.ts';

type MapText = Pick<Catalog, 'map' | 'game' | 'player'>;

/** The lines of the legend. Each wears the look of its way on the map. */
function legendOf(state: MapState, ways: readonly Way[], compares: boolean, text: MapText) {
  const words = text.map.map;
  if (!state.goal) {
    return [{ key: 'walked', line: fill(words.walked, { count: state.moves.length }) }];
  }
  if (ways.length === 0) return [{ key: 'shortest', line: words.arrived }];
  return ways.map(({ crossings, length }, index) => {
    const named = crossings.length === 1 ? words.once : words.twice;
    const values = { count: length, disk: crossings[0]?.disk };
    const line = fill(compares ? named : words.shortest, values);
    return { key: index === 0 ? 'shortest' : 'longer', line };
  });
}

/** Draws all of a `<PositionMap>` but its board and its terrain. */
export function drawMap(root: Element, state: MapState, text: MapText, layout?: MapLayout): void {
  const { start, moves, goal, handling } = state;
  const here = hereOf(state);
  const compares = root.hasAttribute('data-compare');
  const ways = (goal ? waysBetween(here, goal) : []).slice(0, compares ? 2 : 1);
  const [shortest = [], longer = []] = ways.map((way) => positionsAlong(here, way.moves()));
  const walked = positionsAlong(start, moves);
  if (layout) {
    const model = { here, goal, ways: { walked, longer, shortest } };
    drawWalk(requireElement(root, '[data-room=map] svg'), layout, model);
  }

  patch(root, { 'data-pegs': formatPegs(here) });
  const n = diskCountOf(here);
  const size = fill(text.map.map.size, { count: n, positions: 3 ** n });
  const sentence = handling ? describeHandling(handling, text.game) : size;
  patch(
    requireElement(root, '.sentence'),
    { 'data-tone': isRefusal(handling) && 'fault' },
    sentence,
  );
  patch(requireElement(root, '.whereabouts'), {}, describePegs(here, text.player.board));
  join(
    requireElement(root, '.legend'),
    'li.way',
    legendOf(state, ways, compares, text),
    (item, mark) => {
      patch(item, { 'data-swatch': mark.key }, mark.line);
    },
  );
  const follow = root.querySelector('[data-command=follow]');
  if (follow) patch(follow, { 'aria-disabled': ways.length === 0 && 'true' });
}
