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

/** Controls, broken characters, direction marks, and others that come unseen with pasted text. */
const UNWANTED =
  /[^\P{Cc}\s]|[\p{Cs}\p{Noncharacter_Code_Point}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;

export const cleanName = (text: string): string =>
  text.replace(UNWANTED, '').replace(/\s+/g, ' ').trim().normalize('NFC');

/** Like `shortened`, for text that is kept: it ends with no sign of the cut, and no space. */
export const cutTo = (text: string, most: number): string =>
  [...text].slice(0, most).join('').trimEnd();
