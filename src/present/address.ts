// The position is in the address, and the rest of a show in its history entry, to outlast a reload.
import { addressWriter } from '../widgets/base/history.ts';
import { setFullScreen } from './projector.ts';
import type { Place, Show } from './show.ts';

const VERSION = 1;

interface Entry {
  readonly version: number;
  readonly show: Show;
  /** The slides before these filled the screen. */
  readonly fullScreen?: boolean;
}

let leaving = false;

/** The address of a place, for the speaker's window or for the look ahead inside it. */
export function addressOf({ lesson, position }: Place, view?: 'speaker' | 'preview'): URL {
  const address = new URL(`../../${lesson}/present/${location.search}#${position}`, location.href);
  if (view) address.searchParams.set('view', view);
  return address;
}

export const remember = addressWriter((show: Show) => {
  const entry: Entry = { version: VERSION, show };
  if (!leaving) history.replaceState(entry, '', `#${show.position}`);
});

/** Loads another lesson's slides, which will `recall` this show. */
export function leaveFor(lesson: string, show: Show): void {
  if (leaving) return;
  leaving = true;
  const entry: Entry = { version: VERSION, show, fullScreen: Boolean(document.fullscreenElement) };
  history.replaceState(entry, '', addressOf({ lesson, position: show.position }));
  location.reload();
}

export function recall(): Show | undefined {
  const { version, show, fullScreen } = (history.state ?? {}) as Partial<Entry>;
  if (version !== VERSION || location.hash !== `#${show?.position ?? ''}`) return undefined;
  // Loading a page ends full screen, and only a press may begin it again.
  const resume = () => {
    setFullScreen(true);
  };
  if (fullScreen) addEventListener('keydown', resume, { capture: true, once: true });
  return show;
}
