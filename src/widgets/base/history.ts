/** Safari refuses more than 100 updates in 30 seconds. */
const WINDOW_MS = 30_000;
const FREE_UPDATES = 50;
const SLOW_MS = 1000;

/** Gives a function that passes on each value: at once, or the latest once a second in a long burst. */
export function addressWriter<Value>(replace: (value: Value) => void): (value: Value) => void {
  let recent: number[] = [];
  let latest: Value;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    timer = undefined;
    recent.push(Date.now());
    replace(latest);
  }

  return (value) => {
    latest = value;
    if (timer !== undefined) return;
    recent = recent.filter((time) => Date.now() - time < WINDOW_MS);
    if (recent.length < FREE_UPDATES) write();
    else timer = setTimeout(write, SLOW_MS);
  };
}
