import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** Black on white whatever the page's colours, since a camera has to read it. */
export function qrCode(text: string, label: string): TemplateResult {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg
    class="qr-code"
    role="img"
    aria-label=${label}
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <path fill="#fff" d="M0 0h${size}v${size}H0z" />
    <path fill="#000" d=${squares.join('')} />
  </svg>`;
}
