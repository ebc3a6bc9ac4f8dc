import { fill, type Message } from '../../i18n/message.ts';
import type { TowerCall } from '../../problems/hanoi/calls.ts';
import { pegName, type Move } from '../../problems/hanoi/pegs.ts';

/** `3 disks from A to B` */
export const describeCall = ({ n, from, to }: TowerCall, words: { call: Message }): string =>
  fill(words.call, { count: n, from: pegName(from), to: pegName(to) });

/** `Move 4: disk 3 from A to C` */
export const describeMove = (
  { disk, from, to }: Move,
  number: string,
  words: { move: Message },
): string => fill(words.move, { number, disk, from: pegName(from), to: pegName(to) });
