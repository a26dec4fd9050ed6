import type { FluentResource } from '@fluent/bundle';
import { kindsOnPage } from '../../exercises/ui/kinds-on-page.ts';
import { fetchKinds } from '../../exercises/ui/later-kinds.ts';
import { fetchLaterData } from '../../shared/ui/later.ts';
import { messages } from '../../shared/ui/words.ts';
import { exercisesOf } from './model/posing.ts';
import { offerPoser } from './ui/later-sets.ts';

async function fetchWords(): Promise<boolean> {
  const words = await fetchLaterData<FluentResource>('words-set-posing');
  if (words) messages.addResource(words);
  return words !== undefined;
}

offerPoser({
  fetch: (part) => (part === 'posing' ? fetchWords() : fetchKinds(part)),
  pose: (set) => exercisesOf(set, kindsOnPage),
});
