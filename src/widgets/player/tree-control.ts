import { foldCall, seekNode } from '../../player/cursor.ts';
import { isCall } from '../../trace/nodes.ts';
import { allItems, spanOf, type Branch, type Gap } from '../../views/timeline/branch.ts';
import { patch } from '../../views/patch.ts';
import { treeItemId } from '../../views/tree/draw.ts';
import { closest, requireElement } from '../base/dom.ts';
import type { Playback } from './playback.ts';

/** Folding by the knobs, and the keys of the ARIA tree pattern. The tree is one tab stop. */
export function controlTree(player: Playback, tree: SVGElement): void {
  const items = () => (player.display.timeline ? allItems(player.display.timeline.top) : []);
  const find = (id?: bigint) => items().find((item) => spanOf(item).start === id);
  let activeId: bigint | undefined;
  let { step } = player.cursor;

  const runningCall = ({ scene } = player) =>
    scene.shut ?? scene.snapshot.stack.at(-1) ?? scene.run.trace.root;

  function toggle({ node, state }: Branch): void {
    if (state === 'packed') {
      player.lookAt(node);
      return;
    }
    player.display.lookingAt = undefined;
    player.go(foldCall(player.cursor, node, state === 'open'));
    // Stay with the call, even if it is far from the cursor or too large to open in place.
    const after = find(node.start);
    if (after?.type !== 'branch' || after.state === 'packed') {
      player.lookAt(state === 'open' ? node.parent : node);
    }
  }

  /** Turns the tree to the nearest call in a gap. An effect can only be shown by going to it. */
  function openGap({ nearest }: Gap): void {
    if (isCall(nearest)) player.lookAt(nearest);
    else player.go(seekNode(player.cursor, nearest));
    activeId = nearest.start;
  }

  function markActive(element?: Element | null): void {
    tree.querySelector('[data-active]')?.removeAttribute('data-active');
    element?.setAttribute('data-active', '');
    patch(tree, { 'aria-activedescendant': element?.id });
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function activate(id?: bigint): void {
    const item = find(id) ?? find(runningCall().start) ?? items()[0];
    if (!item) return;
    activeId = spanOf(item).start;
    player.point(item.type === 'gap' ? undefined : item.node);
    markActive(document.getElementById(treeItemId(tree, String(activeId))));
  }

  /** What each key does from a branch or a gap. */
  function keysFor(item: Branch | Gap): Record<string, (() => unknown) | undefined> {
    const all = items();
    const moveTo =
      (target = item) =>
      () =>
        (activeId = spanOf(target).start);
    const next = all[all.indexOf(item) + 1];
    const { parent } = spanOf(item);
    const walking = {
      ArrowDown: moveTo(next),
      ArrowUp: moveTo(all[all.indexOf(item) - 1]),
      Home: moveTo(all[0]),
      End: moveTo(all.at(-1)),
    };
    const toggleIt = () => {
      if (item.type === 'gap') openGap(item);
      else toggle(item);
    };
    if (item.type === 'gap') {
      return {
        ...walking,
        ArrowRight: toggleIt,
        Enter: toggleIt,
        ArrowLeft: moveTo(find(parent?.start)),
      };
    }

    const { node, state } = item;
    const toParent = () => {
      if (parent && !find(parent.start)) player.lookAt(node);
      activeId = (parent ?? node).start;
    };
    const firstChild = next && spanOf(next).parent === node ? next : item;
    return {
      ...walking,
      ArrowRight: state === 'open' ? moveTo(firstChild) : toggleIt,
      ArrowLeft: state === 'open' && node.outline.height > 1 ? toggleIt : toParent,
      Enter: () => {
        player.go(seekNode(player.cursor, node));
      },
    };
  }

  // A browser moves a tap to the nearest small target, so only the touch says where the finger was.
  let touchY = Infinity;
  tree.addEventListener('pointerdown', ({ pointerType, clientY }) => {
    touchY = pointerType === 'touch' ? clientY : Infinity;
  });
  tree.addEventListener('click', (event) => {
    const call = closest(event, '[data-fold]')?.parentElement;
    const branch = call?.dataset.call ? find(BigInt(call.dataset.call)) : undefined;
    if (
      !call ||
      branch?.type !== 'branch' ||
      touchY <= requireElement(call, '.pill').getBoundingClientRect().bottom
    )
      return;
    event.stopPropagation();
    toggle(branch);
  });
  tree.addEventListener('click', (event) => {
    const id = closest(event, '[data-gap]')?.dataset.gap;
    const gap = id ? find(BigInt(id)) : undefined;
    if (gap?.type === 'gap') openGap(gap);
  });
  tree.addEventListener('focus', () => {
    activate();
  });
  tree.addEventListener('blur', () => {
    markActive();
    player.point();
  });
  player.addEventListener('figurechange', () => {
    // A step takes the keyboard's place in the tree along to the running call.
    if (step !== player.cursor.step) activeId = runningCall().start;
    ({ step } = player.cursor);
    if (document.activeElement === tree) activate(activeId);
  });
  tree.addEventListener('keydown', (event) => {
    const item = find(activeId);
    const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    const respond = item && !modified ? keysFor(item)[event.code] : undefined;
    if (!respond) return;
    event.preventDefault();
    respond();
    activate(activeId);
  });
}
