/** Safari refuses more than 100 updates in 30 seconds. */
const WINDOW_MS = 30_000;
const FREE_UPDATES = 50;
const SLOW_MS = 1000;

/** Gives a function that replaces the query string: at once, or once a second in a long burst. */
export function addressWriter(replace: (search: string) => void): (search: string) => void {
  let recent: number[] = [];
  let latest = '';
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    timer = undefined;
    recent.push(Date.now());
    replace(latest);
  }

  return (search) => {
    latest = search;
    if (timer !== undefined) return;
    recent = recent.filter((time) => Date.now() - time < WINDOW_MS);
    if (recent.length < FREE_UPDATES) write();
    else timer = setTimeout(write, SLOW_MS);
  };
}
