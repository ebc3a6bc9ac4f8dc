// Each list is a folder, with its total on the tab.
import { fill } from '../../i18n/message.ts';
import { join } from '../../views/join.ts';
import { placeAt, sizeSvg, translate, type Size } from '../../views/measure.ts';
import { child, patch } from '../../views/patch.ts';
import { movedForward, type Scene } from '../../views/scene.ts';
import { FONT_SIZE, layoutBoxes, TAB_HEIGHT, type PlacedBox } from './picture-layout.ts';
import type { NestedSumRun } from './problem.ts';
import { isList, shortValue, totalOf } from './totals.ts';

type Words = (typeof import('../../../content/problems/nested-sum/en.json'))['boxes'];

const CORNER = 4;

/** Where a box shows its total. */
const totalSpot = ({ tab, width, height }: PlacedBox) =>
  tab ? { x: tab.width / 2, y: TAB_HEIGHT / 2 + 0.5 } : { x: width / 2, y: height / 2 };

function paintBox(element: Element, box: PlacedBox): void {
  const { width, height, tab, text = '' } = box;
  const top = tab ? TAB_HEIGHT : 0;
  patch(element, {
    style: placeAt(box.x, box.y),
    'data-kind': box.kind,
    'data-colour': box.colour,
    'data-call': box.node?.start,
    'data-status': box.status,
    'data-returned': box.hasReturned,
    'data-pointed': box.isPointed,
  });
  // The tab's lower corners are behind the box.
  child(element, 'rect.tab', { width: tab?.width ?? 0, height: top + 2 * CORNER, rx: CORNER });
  child(element, 'rect.frame', { y: top, width, height: height - top, rx: CORNER });
  child(element, 'text.total', totalSpot(box), tab?.text ?? '');
  child(element, 'text.contents', { x: width / 2, y: (top + height) / 2 }, text);
}

/** A result rises from its box to the tab of the list that adds it. */
function animateResult(traveller: Element, boxes: readonly PlacedBox[], duration: number): void {
  const from = boxes.find(({ hasReturned }) => hasReturned);
  const to = boxes.find(({ key }) => key === String(from?.node?.parent?.start));
  if (!from?.node || !to) return;
  const at = (box: PlacedBox) => translate(box.x + totalSpot(box).x, box.y + totalSpot(box).y);
  patch(traveller, {}, shortValue(totalOf(from.node)));
  traveller.animate(
    { transform: [at(from), at(to)], opacity: [1, 1, 1, 1, 0] },
    { duration, easing: 'ease-in-out' },
  );
}

export function drawBoxes(
  svg: Element,
  scene: Scene<NestedSumRun>,
  size: Size,
  travelMs: number,
  words: Words,
): void {
  const { boxes, scale, listsOutside } = layoutBoxes(scene, size);
  const list = scene.snapshot.stack.findLast(isList) ?? scene.run.trace.root;
  const values = { item: shortValue(list.call.item), value: shortValue(totalOf(list, scene.step)) };
  sizeSvg(svg, size);
  patch(svg, { 'aria-label': fill(words.description, values) });

  const outside = listsOutside > 0 ? fill(words.outside, { count: listsOutside }) : '';
  child(svg, 'text.outside', { x: size.width - 12, y: 11 }, outside);
  const drawing = child(svg, 'g.drawing', { style: placeAt(0, 0, scale), 'font-size': FONT_SIZE });
  join(child(drawing, 'g.boxes'), 'g.folder', boxes, paintBox);
  const traveller = child(drawing, 'text.traveller');
  const isMoving = movedForward(svg, scene) && travelMs > 0;
  if (isMoving) animateResult(traveller, boxes, travelMs);
}
