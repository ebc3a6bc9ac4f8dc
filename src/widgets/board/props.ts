import { z } from 'astro/zod';
import { diskCountOf, parsePosition } from '../../hanoi/positions.ts';

/** A position written as in `2,1||4,3`, of at most `most` disks. */
export const position = (most: number) =>
  z.string().transform((text, context) => {
    const pegs = parsePosition(text);
    if (pegs && diskCountOf(pegs) <= most) return pegs;
    const message = `expected a legal position of up to ${most} disks, such as "2,1||4,3"`;
    context.addIssue({ code: 'custom', message });
    return z.NEVER;
  });
