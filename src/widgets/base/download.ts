/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

export function download(content: Blob, fileName: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, KEEP_MS);
}
