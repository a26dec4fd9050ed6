/** Each language under its own name. The first is the one that the others are checked against. */
export const LANGUAGE_NAMES = {
  en: 'English',
  fr: 'Français',
  hu: 'Magyar',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as [Language, ...Language[]];
