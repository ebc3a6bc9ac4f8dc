import { largestDisk, ownsDisk, type Call, type Peg } from '../../trace/events.ts';
import type { Pegs } from '../../trace/pegs.ts';
import { toneOf, type Scene, type Tone } from '../scene.ts';

/** What a board shows. A game or a map can make one without a trace. */
export interface BoardModel {
  readonly pegs: Pegs;
  /** The call whose roles label the pegs and whose disks stand out. */
  readonly call?: Call;
  /** The disks that have just crossed together. */
  readonly bundle?: Call;
  readonly arrow?: { readonly from: Peg; readonly to: Peg; readonly tone?: Tone | 'fault' };
  /** The disk whose move was refused. */
  readonly refused?: number;
  /** For a disk, the id of the call that pointing at it marks. */
  readonly callOfDisk?: ReadonlyMap<number, bigint>;
}

export function boardModel(scene: Scene): BoardModel {
  const { snapshot, bundle, pointed, fault } = scene;
  const { pegs, stack, event } = snapshot;
  const latest = event?.type === 'move' ? event.node : bundle;
  const refused = fault?.kind === 'illegal' ? fault.move.disk : undefined;
  const tower = bundle?.call.roleless ? undefined : bundle?.call;
  const route = latest?.type === 'move' ? latest.move : tower;
  const tone = refused === undefined ? latest && toneOf(scene, latest) : 'fault';
  return {
    pegs,
    call: [scene.run.trace.root, ...stack, pointed].findLast((node) => node && !node.call.roleless)
      ?.call,
    bundle: tower,
    arrow: route && { from: route.from, to: route.to, tone },
    refused,
    callOfDisk: new Map(stack.map((node) => [largestDisk(node.call), node.start])),
  };
}

export const standsOut = ({ call }: BoardModel, disk: number): boolean =>
  !call || ownsDisk(call, disk);
