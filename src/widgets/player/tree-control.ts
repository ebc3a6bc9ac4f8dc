import { foldCall, seekNode } from '../../player/cursor.ts';
import { allBranches, subBranches, type Branch } from '../../views/timeline/branch.ts';
import { treeItemId } from '../../views/tree/draw.ts';
import { closest, requireElement } from '../base/dom.ts';
import type { Playback } from './playback.ts';

/** Folding by the knobs, and the keys of the ARIA tree pattern. The tree is one tab stop. */
export function controlTree(player: Playback, tree: SVGElement): void {
  const branches = () => (player.display.timeline ? allBranches(player.display.timeline.top) : []);
  const find = (id?: bigint) => branches().find(({ node }) => node.start === id);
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
    if ((find(node.start)?.state ?? 'packed') === 'packed') {
      player.lookAt(state === 'open' ? node.parent : node);
    }
  }

  function activate(id?: bigint): void {
    const { node } = find(id) ?? find(runningCall().start) ?? branches()[0] ?? {};
    if (!node) return;
    activeId = node.start;
    const itemId = treeItemId(tree, String(node.start));
    tree.setAttribute('aria-activedescendant', itemId);
    player.point(node);
    document.getElementById(itemId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** What each key does from a branch. */
  function keysFor(branch: Branch): Record<string, (() => unknown) | undefined> {
    const all = branches();
    const { node, state } = branch;
    const moveTo = (target?: Branch) => () => (activeId = (target ?? branch).node.start);
    const toggleIt = () => {
      toggle(branch);
    };
    const toParent = () => {
      if (node.parent && !find(node.parent.start)) player.lookAt(node);
      activeId = (node.parent ?? node).start;
    };
    return {
      ArrowDown: moveTo(all[all.indexOf(branch) + 1]),
      ArrowUp: moveTo(all[all.indexOf(branch) - 1]),
      Home: moveTo(all[0]),
      End: moveTo(all.at(-1)),
      ArrowRight: state === 'open' ? moveTo(subBranches(branch)[0]) : toggleIt,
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
    if (!call || !branch || touchY <= requireElement(call, '.pill').getBoundingClientRect().bottom)
      return;
    event.stopPropagation();
    toggle(branch);
  });
  tree.addEventListener('click', (event) => {
    const call = player.callNamed(closest(event, '[data-opens]')?.dataset.opens);
    if (call) player.lookAt(call);
  });
  tree.addEventListener('focus', () => {
    activate();
  });
  tree.addEventListener('blur', () => {
    tree.removeAttribute('aria-activedescendant');
    player.point();
  });
  player.addEventListener('figurechange', () => {
    // A step takes the keyboard's place in the tree along to the running call.
    if (step !== player.cursor.step) activeId = runningCall().start;
    ({ step } = player.cursor);
    if (document.activeElement === tree) activate(activeId);
  });
  tree.addEventListener('keydown', (event) => {
    const branch = find(activeId);
    const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    const respond = branch && !modified ? keysFor(branch)[event.code] : undefined;
    if (!respond) return;
    event.preventDefault();
    respond();
    activate(activeId);
  });
}
