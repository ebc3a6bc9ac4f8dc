// Released lessons import these two from this path.
export { formatRoute } from '../problems/hanoi/pegs.ts';
export { formatCall } from './format.ts';
