/** A slow phone may still be asking where to save the file after a while. */
const KEPT_MS = 60_000;

export function download(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name.replace(/[\\/:*?"<>|]/g, '-');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
