/** Long enough for the browser to have begun reading a download. */
const DOWNLOAD_KEPT_MS = 60_000;

/** Has the browser keep a file among its downloads. */
export function offerFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}
