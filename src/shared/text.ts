/** Cuts between characters, so that none is left in half. */
export function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : text;
}

/** Enough of what someone typed, or a link held, to know it by. */
export const quote = (given: string): string => shortened(given, 24);

/** Safe as text or as an attribute in double quotes. */
export const escapeXml = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
