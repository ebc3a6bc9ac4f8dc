import type { Catalog } from '../../i18n/catalog.ts';
import { fill } from '../../i18n/message.ts';
import type { Setup } from '../../player/setup.ts';
import type { CallNode } from '../../trace/nodes.ts';
import { formatCall } from '../../trace/notation.ts';
import { formatPegs } from '../../trace/pegs.ts';
import { drawBoard } from '../../views/board/draw.ts';
import { boardModel } from '../../views/board/model.ts';
import { markListing } from '../../views/code/draw.ts';
import { patch } from '../../views/patch.ts';
import type { Size } from '../../views/measure.ts';
import { drawMoves, stripHeight } from '../../views/moves/draw.ts';
import { drawNarration } from '../../views/narration/draw.ts';
import { narrate, type Narration } from '../../views/narration/narrate.ts';
import type { Scene } from '../../views/scene.ts';
import { drawStack, FRAME_HEIGHT } from '../../views/stack/draw.ts';
import { drawLocator } from '../../views/timeline/locator.ts';
import { timelineFramer } from '../../views/timeline/framer.ts';
import type { Timeline } from '../../views/timeline/timeline.ts';
import { drawTree } from '../../views/tree/draw.ts';
import { controlsPainter } from './controls.ts';
import { ListingSlot } from './listing-slot.ts';

export type PlayerText = Pick<Catalog, 'player' | 'narration'>;

/** The narrowest that a board gets, on a 360 px phone: a first frame this wide fits anywhere. */
const FIRST_BOARD_WIDTH = 312;

/** In an article, a run this small is never cut down to fit: on a phone it scrolls instead. */
const MOST_CALLS_WHOLE = 15n;

/** Draws a scene into whichever panels a player's markup holds, in a browser or at build time. */
export class Display {
  /** The room in each panel. The markup says what to assume until a browser has measured it. */
  readonly sizes: Record<'board' | 'stack' | 'timeline', Size>;
  readonly listing: ListingSlot;
  stackScroll = 0;
  /** The call that the reader turned the tree to, in place of the running one. */
  lookingAt?: CallNode;
  timeline?: Timeline;
  narration?: Narration;
  readonly #root: Element;
  readonly #text: PlayerText;
  readonly #paintControls: (scene: Scene) => void;
  readonly #frame = timelineFramer();
  readonly #found = new Map<string, Element | null>();

  constructor(root: Element, text: PlayerText) {
    this.#root = root;
    this.#text = text;
    this.listing = new ListingSlot(root);
    this.#paintControls = controlsPainter(root, text.player);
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

    const board = this.#view('board', setup) && this.#find('[data-room=board] svg');
    if (board) {
      const model = { ...boardModel(scene), ...(this.#plain && { call: undefined }) };
      drawBoard(board, model, this.sizes.board, player.board, travelMs);
    }
    this.#labelPointed(scene);
    this.#drawProgram(scene, setup);
    this.#drawTimeline(scene, setup);

    const script = this.#plain
      ? {}
      : { ...narration.scripts.classic, ...narration.scripts[setup.puzzle] };
    this.narration = narrate(scene, narration.common, script);
    const caption = this.#find('.narration');
    if (caption) drawNarration(caption, this.narration);
    this.#paintControls(scene);
  }

  #find(selector: string): Element | null {
    if (!this.#found.has(selector)) this.#found.set(selector, this.#root.querySelector(selector));
    return this.#found.get(selector) ?? null;
  }

  #view(name: Setup['views'][number], { views }: Setup): Element | null {
    const view = this.#find(`[data-view=${name}]`);
    if (view) patch(view, { hidden: !views.includes(name) });
    return views.includes(name) ? view : null;
  }

  #reflect({ snapshot, run }: Scene, { views }: Setup): void {
    patch(this.#root, {
      'data-step': snapshot.step,
      'data-steps': run.trace.steps,
      'data-move': snapshot.movesMade,
      'data-depth': snapshot.stack.length,
      'data-pegs': formatPegs(snapshot.pegs),
      'data-views': views.join(' '),
    });
  }

  /** The board and the code show the call that is pointed at, and must say when it is not running. */
  #labelPointed({ pointed, snapshot }: Scene): void {
    const call = pointed?.start === snapshot.stack.at(-1)?.start ? undefined : pointed;
    const text = call ? fill(this.#text.player.pointed, { call: formatCall(call.call) }) : '';
    patch(this.#root, { 'data-pointing': Boolean(call) });
    for (const view of ['board', 'code']) {
      const label = this.#find(`[data-view=${view}] .pointed-label`);
      if (label) patch(label, {}, text);
    }
  }

  #drawProgram(scene: Scene, setup: Setup): void {
    const messages = this.#text.player.stack;
    const listing = this.listing.show(setup);
    const values = this.#view('code', setup) && this.#find('.arguments');
    if (values && listing) patch(values, {}, markListing(listing, scene));

    const room = this.#view('stack', setup) && this.#find('[data-room=stack]');
    const [list, depth] = [this.#find('[data-room=stack] ol'), this.#find('.depth')];
    if (!room || !list || !depth) return;
    const count = scene.snapshot.stack.length;
    const window = { top: this.stackScroll, height: this.sizes.stack.height };
    drawStack(list, scene, listing?.numbers ?? {}, window, messages);
    patch(depth, {}, count > 0 ? fill(messages.depth, { count }) : '');
    const below = count - Math.round((window.top + window.height) / FRAME_HEIGHT);
    const more = this.#find('.more-frames');
    if (more) patch(more, {}, below > 0 ? fill(messages.below, { count: below }) : '');
    // A tab stop only while there is something to scroll.
    patch(room, { tabindex: count * FRAME_HEIGHT > window.height ? 0 : -1 });
  }

  #drawTimeline(scene: Scene, setup: Setup): void {
    const messages = this.#text.player;
    const [tree, moves] = [this.#view('tree', setup), this.#view('moves', setup)];
    if (!tree && !moves) return;
    const grouped = scene.run.parts.length > 0;
    const { width, height } = this.sizes.timeline;
    const treeHeight = height - (moves ? stripHeight(grouped) : 0);
    const whole =
      this.#root.hasAttribute('data-may-scroll') &&
      scene.run.trace.root.outline.calls <= MOST_CALLS_WHOLE;
    const timeline = this.#frame(
      scene,
      { width, treeHeight: tree ? treeHeight : undefined, whole },
      this.lookingAt,
    );
    this.timeline = timeline;

    if (tree) drawTree(tree, scene, timeline, treeHeight, messages.tree);
    if (moves) drawMoves(moves, scene, timeline, grouped, messages);
    const locator = this.#find('.locator');
    if (locator) drawLocator(locator, scene, timeline, messages.tree);
  }
}
