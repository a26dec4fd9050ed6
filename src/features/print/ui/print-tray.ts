/**
 * The sheets to print lie ready in a tray, which is all that the page prints, so the browser's own
 * Print command works too.
 */
export function openTray(): HTMLElement {
  const tray = document.createElement('div');
  tray.className = 'print-tray print-only';
  document.body.append(tray);
  document.body.classList.add('has-print-tray');
  return tray;
}
