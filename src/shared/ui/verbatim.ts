import { html, type TemplateResult } from 'lit';

/** A name that a browser must leave alone when it translates the page: Comfort is a child. */
export const verbatim = (name: string): TemplateResult => html`<span translate="no">${name}</span>`;
