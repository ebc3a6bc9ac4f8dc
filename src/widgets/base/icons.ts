/** Each icon as one stroked path on a 24 by 24 grid. */
export const ICONS = {
  start: 'M6 5v14M18 6l-8 6 8 6z',
  end: 'M18 5v14M6 6l8 6-8 6z',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  over: 'M4 14a8 8 0 0 1 15.5-2.5M20 6v6h-6M11.5 18h1v1h-1z',
  out: 'M12 14V4M7 9l5-5 5 5M11.5 19h1v1h-1z',
  'previous-move': 'M12 6l-6 6 6 6M19 6l-6 6 6 6',
  'next-move': 'M12 6l6 6-6 6M5 6l6 6-6 6',
  'fold-level': 'M8 4l4 4 4-4M8 20l4-4 4 4M4 12h16',
  'unfold-level': 'M8 7l4-4 4 4M8 17l4 4 4-4M4 12h16',
  'zoom-in': 'M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0M16 16l4 4M8 11h6M11 8v6',
  'zoom-out': 'M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0M16 16l4 4M8 11h6',
  follow: 'M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M12 2v4M12 18v4M2 12h4M18 12h4M12 12h.01',
  help: 'M3 7h18v11H3zM7 11h.01M11 11h.01M14 11h.01M17 11h.01M8 14.5h8',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.24 4.24 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.24 4.24 0 0 1-6-6L7 11',
  open: 'M8 16L17 7M9 7h8v8',
  sun: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 3v1M12 20v1M3 12h1M20 12h1M5.6 5.6l.7.7M17.7 17.7l.7.7M5.6 18.4l.7-.7M17.7 6.3l.7-.7',
  moon: 'M20 14a8.3 8.3 0 1 1-10-10 7 7 0 0 0 10 10z',
  scissors:
    'M4 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M14 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M8.7 9.5L17 21M15.3 9.5L7 21',
} as const;

export type IconName = keyof typeof ICONS;
