import { escapeXml } from '../../../shared/text.ts';

/** Scripts, and the link to this site in a tab of its own. The frame can store nothing. */
const SANDBOX = 'allow-scripts allow-popups allow-popups-to-escape-sandbox';

/** The HTML that frames a page in another site. */
export const lineToPaste = (link: string, title: string): string =>
  `<iframe src="${escapeXml(link)}" title="${escapeXml(title)}" sandbox="${SANDBOX}" allow="fullscreen" width="100%" height="560" style="border:0"></iframe>`;
