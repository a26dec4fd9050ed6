/** A slow phone may still be asking where to save the file after a while. */
const KEPT_MS = 60_000;

/** Gives the name, without the signs that a file's can't have. */
export function download(name: string, file: Blob): string {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name.replace(/[\\/:*?"<>|]/g, '-');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
  return link.download;
}
