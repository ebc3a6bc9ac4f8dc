// Released lessons import from this path.
export * from '../problems/hanoi/judge-file.ts';
