import type { Catalog } from '../../i18n/catalog.ts';
import { fill } from '../../i18n/message.ts';
import type { Setup } from '../../player/setup.ts';
import type { CallNode } from '../../trace/nodes.ts';
import { formatPegs } from '../../trace/pegs.ts';
import { drawBoard } from '../../views/board/draw.ts';
import { boardModel } from '../../views/board/model.ts';
import { lineNumbers, markListing } from '../../views/code/draw.ts';
import { flag, setAttribute, setText } from '../../views/join.ts';
import type { Size } from '../../views/measure.ts';
import { drawMoves, stripHeight } from '../../views/moves/draw.ts';
import { drawNarration } from '../../views/narration/draw.ts';
import { narrate, type Narration } from '../../views/narration/narrate.ts';
import type { Scene } from '../../views/scene.ts';
import { drawStack } from '../../views/stack/draw.ts';
import { drawLocator } from '../../views/timeline/locator.ts';
import { layoutTimeline, type Timeline } from '../../views/timeline/timeline.ts';
import { drawTree } from '../../views/tree/draw.ts';
import { ROW_PITCH } from '../../views/tree/layout.ts';
import { part } from '../base/dom.ts';
import { drawControls } from './controls.ts';

export type PlayerText = Pick<Catalog, 'player' | 'narration'>;

/** The narrowest that a board gets, on a 360 px phone: a first frame this wide fits anywhere. */
const FIRST_BOARD_WIDTH = 312;

/** Draws a scene into whichever panels a player's markup holds, in a browser or at build time. */
export class Display {
  /** The room in each panel. The markup says what to assume until a browser has measured it. */
  readonly sizes: Record<'board' | 'stack' | 'timeline', Size>;
  stackScroll = 0;
  /** The call that the reader turned the tree to, in place of the running one. */
  lookingAt?: CallNode;
  timeline?: Timeline;
  narration?: Narration;
  readonly #root: Element;
  readonly #text: PlayerText;
  readonly #found = new Map<string, Element | null>();

  constructor(root: Element, text: PlayerText) {
    this.#root = root;
    this.#text = text;
    const assumed = (name: string) => {
      const room = root.querySelector(`[data-room=${name}]`);
      const width = Number(room?.getAttribute('data-width') ?? FIRST_BOARD_WIDTH);
      return { width, height: Number(room?.getAttribute('data-height')) };
    };
    this.sizes = {
      board: assumed('board'),
      stack: assumed('stack'),
      timeline: assumed('timeline'),
    };
  }

  /** A plain player shows what happens and gives nothing away: no roles, steps or reasons. */
  get #plain(): boolean {
    return this.#root.hasAttribute('data-plain');
  }

  draw(full: Scene, setup: Setup, travelMs = 0): void {
    const scene = this.#plain ? { ...full, run: { ...full.run, parts: [] } } : full;
    const { player, narration } = this.#text;
    this.#reflect(scene, setup);

    const board = this.#view('board', setup)?.querySelector('svg');
    if (board) {
      const model = { ...boardModel(scene), ...(this.#plain && { call: undefined }) };
      drawBoard(board, model, this.sizes.board, player.board, travelMs);
    }
    this.#drawProgram(scene, setup);
    this.#drawTimeline(scene, setup);

    const script = this.#plain ? {} : narration.scripts[setup.puzzle];
    this.narration = narrate(scene, narration.common, script);
    const caption = this.#find('.narration');
    if (caption) drawNarration(caption, this.narration);
    drawControls(this.#root, scene, player);
  }

  #find(selector: string): Element | null {
    if (!this.#found.has(selector)) this.#found.set(selector, this.#root.querySelector(selector));
    return this.#found.get(selector) ?? null;
  }

  #view(name: Setup['views'][number], { views }: Setup): Element | null {
    const view = this.#find(`[data-view=${name}]`);
    if (view) setAttribute(view, 'hidden', flag(!views.includes(name)));
    return views.includes(name) ? view : null;
  }

  #reflect({ snapshot, run }: Scene, { views }: Setup): void {
    const state = {
      step: snapshot.step,
      steps: run.trace.steps,
      move: snapshot.movesMade,
      depth: snapshot.stack.length,
      pegs: formatPegs(snapshot.pegs),
      views: views.join(' '),
    };
    for (const [name, value] of Object.entries(state)) {
      setAttribute(this.#root, `data-${name}`, String(value));
    }
  }

  /** The listing in the reader's language, taken out of its template when that changes. */
  #listing({ puzzle, code }: Setup): Element | null {
    const slot = this.#find('.listing-slot');
    const name = `${this.#root.getAttribute('data-listing') ?? puzzle}/${code}`;
    if (slot && slot.getAttribute('data-showing') !== name) {
      const template = part<HTMLTemplateElement>(this.#root, `template[data-name="${name}"]`);
      slot.replaceChildren(part(template.content, '.listing').cloneNode(true));
      slot.setAttribute('data-showing', name);
      for (const tab of this.#root.querySelectorAll('[data-code]')) {
        tab.setAttribute('aria-pressed', String(tab.getAttribute('data-code') === code));
      }
    }
    return slot;
  }

  #drawProgram(scene: Scene, setup: Setup): void {
    const messages = this.#text.player.stack;
    const listing = this.#listing(setup);
    const [code, stack] = [this.#view('code', setup), this.#view('stack', setup)];
    if (code && listing) setText(part(code, '.arguments'), markListing(listing, scene));
    if (!stack) return;
    const count = scene.snapshot.stack.length;
    const window = { top: this.stackScroll, height: this.sizes.stack.height };
    drawStack(part(stack, 'ol'), scene, listing ? lineNumbers(listing) : {}, window, messages);
    setText(part(stack, '.depth'), count > 0 ? fill(messages.depth, { count }) : '');
  }

  #drawTimeline(scene: Scene, setup: Setup): void {
    const messages = this.#text.player;
    const [tree, moves] = [this.#view('tree', setup), this.#view('moves', setup)];
    if (!tree && !moves) return;
    const grouped = scene.run.parts.length > 0;
    const { width, height } = this.sizes.timeline;
    const treeHeight = height - (moves ? stripHeight(grouped) : 0);
    const rows = tree ? Math.floor(treeHeight / ROW_PITCH) : undefined;
    const whole = this.#root.hasAttribute('data-whole');
    const timeline = layoutTimeline(scene, { width, rows, whole }, this.lookingAt);
    this.timeline = timeline;

    if (tree) drawTree(tree, scene, timeline, treeHeight, messages.tree);
    if (moves) drawMoves(moves, scene, timeline, grouped, messages);
    const locator = this.#find('.locator');
    if (locator) drawLocator(locator, scene, timeline, messages.tree);
  }
}
