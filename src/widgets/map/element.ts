import { diskCountOf, tower } from '../../problems/hanoi/positions.ts';
import { pointIn, type Point, type Size } from '../../views/measure.ts';
import { drawTerrain } from '../../views/pictures/map/draw.ts';
import {
  layoutMap,
  moveTowards,
  nearestPosition,
  type MapLayout,
} from '../../views/pictures/map/layout.ts';
import { closest, pageMessages, requireElement, watchSize } from '../base/dom.ts';
import { Figure } from '../base/figure.ts';
import '../base/stepper.ts';
import type { Stepper } from '../base/stepper.ts';
import { BoardControl } from '../board/control.ts';
import { isPlainKey } from '../board/keys.ts';
import { listenForKeys } from '../base/keyboard.ts';
import { drawMap } from './draw.ts';
import { follow, handle, hereOf, visit, walk, type MapState } from './state.ts';
import { stopsFrom } from './stops.ts';

const TRAVEL_MS = 360;

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The map of all positions and a board, each following the other. */
class PositionMap extends Figure<MapState> {
  readonly #text = {
    map: pageMessages('map'),
    game: pageMessages('game'),
    player: pageMessages('player'),
  };
  readonly #resting = JSON.parse(this.dataset.resting ?? '') as MapState;
  readonly #map = requireElement(this, '[data-room=map]');
  readonly #stepper = this.querySelector<Stepper>('hanoi-stepper');
  readonly #board = new BoardControl(
    requireElement(this, '.play-board'),
    this.#text,
    (handling) => {
      this.state = handle(this.#state, handling);
    },
  );
  #state = this.#resting;
  #layout?: MapLayout;

  constructor() {
    super();
    watchSize(this.#map, (room) => {
      this.#layOut(room);
      this.#draw();
    });
    this.#map.addEventListener('click', (event) => {
      this.#visit(event);
    });
    this.#map.addEventListener('pointermove', (event) => {
      if (event.pointerType === 'mouse' && event.buttons === 1) this.#visit(event);
    });
    listenForKeys(this, (event) => this.#walkByKey(event) || this.#board.useKey(event));
    this.addEventListener('stepperchange', () => {
      this.#restart();
    });
    this.addEventListener('click', (event) => {
      this.#run(closest(event, '[data-command]')?.dataset.command);
    });
    this.#draw();
  }

  get state(): MapState {
    return this.#state;
  }

  set state(state: MapState) {
    this.#state = state;
    const n = diskCountOf(state.start);
    if (this.#stepper && this.#stepper.value !== n) this.#stepper.value = n;
    if (this.#layout && this.#layout.n !== n) this.#layOut(this.#layout);
    this.#draw(state.handling ? TRAVEL_MS : 0);
    this.changed();
  }

  stops(): MapState[] {
    return stopsFrom(this.#resting, this.#stepper !== null);
  }

  #run(command?: string): void {
    const here = hereOf(this.#state);
    if (command === 'follow') this.state = follow(this.#state) ?? this.#state;
    if (command === 'plant') this.state = { start: here, moves: [], goal: here };
    if (command === 'restart') this.#restart();
  }

  #restart(): void {
    const n = this.#stepper?.value;
    this.state = n ? { start: tower(n, 0), moves: [] } : this.#resting;
  }

  #walkByKey(event: KeyboardEvent): boolean {
    const direction = DIRECTIONS[event.code];
    if (!direction || event.target !== this.#map || !isPlainKey(event)) return false;
    const move = moveTowards(hereOf(this.#state), direction);
    if (move) this.state = walk(this.#state, move);
    return true;
  }

  #visit(event: MouseEvent): void {
    if (!this.#layout) return;
    const point = pointIn(requireElement(this.#map, 'svg'), this.#layout.width, event);
    const state = visit(this.#state, nearestPosition(this.#layout, point));
    if (state !== this.#state) this.state = state;
  }

  #layOut(room: Size): void {
    this.#layout = layoutMap(diskCountOf(this.#state.start), room);
    drawTerrain(requireElement(this.#map, 'svg'), this.#layout, this.#text.map.map);
  }

  #draw(travelMs = 0): void {
    this.#board.show({ pegs: hereOf(this.#state), handling: this.#state.handling }, travelMs);
    drawMap(this, this.#state, this.#text, this.#layout);
  }
}

customElements.define('hanoi-position-map', PositionMap);
