import { html, type TemplateResult } from 'lit';

const PATHS = {
  star: 'M12 2.5l2.8 6.1 6.7.8-4.95 4.55 1.3 6.6L12 17.25l-5.85 3.3 1.3-6.6L2.5 9.4l6.7-.8z',
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h2v14H7zm8 0h2v14h-2z',
  back: 'M6 6v12M18 6v12l-8-6z',
  forward: 'M18 6v12M6 6v12l8-6z',
  again: 'M5 13a7 7 0 1 0 2.5-6.4L5 9m0-5v5h5',
  next: 'M4 12h15m-6-6 6 6-6 6',
  yes: 'M4.5 13l5 5L20 7',
  no: 'M6 6l12 12M18 6 6 18',
  hint: 'M10 21h4M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5z',
  tap: 'M9 14V6a1.5 1.5 0 0 1 3 0v5l5.5 1a2 2 0 0 1 1.5 2.2L18 22h-8l-5-6.5c1-1.5 2.5-1.3 4 .5zM5.5 5.5H4m13 0h-1.5M10.5 1v.5',
  home: 'M3 11.5 12 4l9 7.5M6 10v10h4v-6h4v6h4V10',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
  previous: 'M15 5l-7 7 7 7',
  note: 'M9 18V6l10-2v12M9 10l10-2M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0m10-2a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zm9-13 4 4',
  erase: 'M9 5h12v14H9l-6-7zm3.5 4.5 5 5m0-5-5 5',
} as const;

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
