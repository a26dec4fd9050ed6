// set.html: a set whose place and attempts are kept for whoever is playing.
import './ui/oware-set.ts';
import { html } from 'lit';
import { roundBegun } from '../../exercises/model/round-state.ts';
import { showQuestionSeeds } from '../../pupil/ui/bar-seeds.ts';
import { keepRound } from '../../pupil/ui/kept-cards.ts';
import { phrase } from '../../shared/messages/phrase.ts';
import { fail } from '../../shared/result.ts';
import { showOneScreen } from '../../shared/ui/one-screen.ts';
import { t } from '../../shared/ui/words.ts';
import { keyOfSet } from './model/link.ts';
import { withQuestions } from './model/question-set.ts';
import { openedSet } from './ui/opened-set.ts';
import type { OwareSet } from './ui/oware-set.ts';

const link = withQuestions(openedSet() ?? fail(phrase('set-missing')));
showOneScreen(link.ok);
if (link.ok && link.value.title) document.title = `${link.value.title} · ${document.title}`;

/** A friend who is handed the phone plays under the maker's picture, so the answers are nobody's. */
const isHandedOver = new URLSearchParams(location.search).get('for') === 'friend';

const makeOwn = html`<a class="button" href="make.html?for=friend">${t('set-make-own')}</a>`;

document.querySelector<OwareSet>('oware-set')?.open(link, {
  waysOn: html`<p class="cluster">
    <a class="button primary" href="puzzles.html">${t('set-other-puzzles')}</a>${makeOwn}
  </p>`,
  begin(card, round, set) {
    card.offer = makeOwn;
    card.onward = () => location.assign('index.html');
    card.addEventListener('oware-state', () => showQuestionSeeds(card.state.results, round.length));
    if (isHandedOver) {
      card.addEventListener('oware-attempt', (event) => event.stopPropagation());
      card.round = round;
      return showQuestionSeeds([], round.length);
    }
    keepRound(card, keyOfSet(set), round, (stored = roundBegun()) => {
      showQuestionSeeds(stored.results, round.length);
      return stored;
    });
  },
});
