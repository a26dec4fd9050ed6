import { expect, it } from 'vitest';
import { firstCut, lettersShown, secondCut, signsIn } from '../../../src/build/letters.ts';

it('finds the letters of the text and the messages, and none of the markup', () => {
  const page = `<head><title>zz</title></head><p class="q">a&amp;&#39;&#x151;</p>
<script type="application/json" id="messages">{"body":[{"key":["é \\u003c"]}]}</script>`;
  expect(lettersShown(page).trim()).toBe("&'<aéő");
});

it('finds the signs that a script writes', () => {
  expect(signsIn('a=`${b} × ${c} − 1`')).toBe('×−');
});

it("gives a child's pages what a name in their language needs, and no more", () => {
  const cut = firstCut('ő');
  for (const letter of "Őrs-D'Xiq 09") expect(cut).toContain(letter);
  for (const letter of '@{é') expect(cut).not.toContain(letter);
});

it('puts every other key of a keyboard in the second cut, and no letter in both', () => {
  const first = firstCut('ő');
  const second = secondCut('őọ', first);
  for (const letter of '@{~ọỌ') expect(second).toContain(letter);
  expect([...second].filter((letter) => first.includes(letter))).toEqual([]);
});
