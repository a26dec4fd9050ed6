export const tensAndOnes = (number: number): { tens: number; ones: number } => ({
  tens: Math.floor(number / 10),
  ones: number % 10,
});

/** What a pupil who mixes up tens and ones gives: 31 for 13. */
export function swapped(number: number): number {
  const { tens, ones } = tensAndOnes(number);
  return ones * 10 + tens;
}
