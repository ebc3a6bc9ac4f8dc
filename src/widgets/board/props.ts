import { z } from 'astro/zod';
import { diskCountOf, parsePosition } from '../../problems/hanoi/positions.ts';
import { MAX_DISKS } from '../../problems/hanoi/puzzle.ts';

/** A position written as in `2,1||4,3`, of at most `most` disks. */
export const position = (most: number) =>
  z.string().transform((text, context) => {
    const pegs = parsePosition(text);
    if (pegs && diskCountOf(pegs) <= most) return pegs;
    const message = `expected a legal position of up to ${most} disks, such as "2,1||4,3"`;
    context.addIssue({ code: 'custom', message });
    return z.NEVER;
  });

export const diskCount = (max = MAX_DISKS) => z.int().min(1).max(max);
