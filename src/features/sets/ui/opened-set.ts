import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Result } from '../../../shared/result.ts';
import { setInAddress } from '../model/link.ts';
import type { QuestionSet } from '../model/question-set.ts';

/** The set in the page's address, if any. Another set's link changes only the fragment, so it reloads. */
export function openedSet(): Result<QuestionSet, Phrase> | undefined {
  const namesSet = (link: string): boolean => setInAddress(new URL(link).hash) !== undefined;
  window.addEventListener('hashchange', ({ oldURL, newURL }) => {
    // The skip link must not close the set.
    if (namesSet(oldURL) && newURL.endsWith('#main')) history.replaceState(null, '', oldURL);
    else if ([oldURL, newURL].some(namesSet)) location.reload();
  });
  return setInAddress(location.hash);
}
