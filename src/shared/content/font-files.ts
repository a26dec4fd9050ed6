/** Andika's licence reserves its name, so a cut copy goes by another, of the same length. */
export const FONT_FAMILY = 'Sowing';

export const FONTS = [
  { weight: 400, file: 'node_modules/@expo-google-fonts/andika/Andika_400Regular.ttf' },
  { weight: 700, file: 'node_modules/@expo-google-fonts/andika/Andika_700Bold.ttf' },
] as const;

export const fontFace = (weight: number, url: string, range?: string): string =>
  `@font-face{font-family:${FONT_FAMILY};font-weight:${weight};src:url(${url})${range ? `;unicode-range:${range}` : ''}}`;
