/** The methods of a selection that `views/join.ts` has no use for, directly or through others. */
const UNUSED =
  /^ {2}(selectChild|filter|sort|call|size|empty|attr|style|property|classed|text|html|raise|lower|append|insert|clone|datum|on|dispatch): selection_\1,$/gm;

/**
 * A Vite plugin that takes those methods off D3's prototype, where no bundler can tell that they are
 * unused. That spares every page with a drawing 2 KB of gzipped script.
 */
export const trimD3 = {
  name: 'trim-d3',
  transform: {
    filter: { id: /d3-selection/ },
    handler: (code: string) => code.replace(UNUSED, ''),
  },
};
