import { diskCountOf, tower } from '../../problems/hanoi/positions.ts';
import { MAX_MAP_DISKS } from '../../views/pictures/map/layout.ts';
import { follow, type MapState } from './state.ts';

/** In class, a map that can be resized grows disk by disk. Any other is walked to its goal. */
export function stopsFrom(resting: MapState, resizable: boolean): MapState[] {
  const stops = [resting];
  if (resizable) {
    for (let n = diskCountOf(resting.start) + 1; n <= MAX_MAP_DISKS; n++) {
      stops.push({ start: tower(n, 0), moves: [] });
    }
  } else {
    for (let stop = follow(resting); stop; stop = follow(stop)) stops.push(stop);
  }
  return stops;
}
