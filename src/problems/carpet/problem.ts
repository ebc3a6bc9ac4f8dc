import { call, effect } from '../../trace/body.ts';
import type { Call } from '../../trace/events.ts';
import { paramsOf, wholeNumber } from '../params.ts';
import type { Problem, Run } from '../problem.ts';

interface Input {
  readonly n: number;
}

interface Cell {
  readonly x: number;
  readonly y: number;
}

/** In cells, from its top left corner. */
export interface Square extends Cell {
  readonly size: number;
}

type CarpetCall = Call & Square;

export type CarpetRun = Run<Input, CarpetCall, Cell>;

const carpet = (x: number, y: number, size: number): CarpetCall => ({
  name: 'carpet',
  args: [
    ['x', x],
    ['y', y],
    ['size', size],
  ],
  x,
  y,
  size,
});

export const problem: Problem<Input, CarpetCall, Cell> = {
  name: 'carpet',
  order: 7,
  params: paramsOf<Input>({ n: wholeNumber(0, 5, 2) }),
  programs: [{ listing: 'carpet', parts: [] }],
  recursion: ({ n }) => ({
    first: carpet(0, 0, 3 ** n),
    *body({ x, y, size }) {
      if (size === 1) {
        yield effect('fill', { x, y });
        return;
      }
      const third = size / 3;
      for (let dy = 0; dy < size; dy += third) {
        for (let dx = 0; dx < size; dx += third) {
          if (dx !== third || dy !== third) yield call('smaller', carpet(x + dx, y + dy, third));
        }
      }
    },
  }),
};
