// embed.html: a board or a set in another site's frame. Nothing here may touch storage.
import './ui/oware-set.ts';
import { wireMute } from '../../exercises/ui/mute.ts';
import { showOneScreen } from '../../shared/ui/one-screen.ts';
import { ignoreChosenVoice } from '../../shared/ui/voices.ts';
import { withQuestions } from './model/question-set.ts';
import { openedSet } from './ui/opened-set.ts';
import type { OwareSet } from './ui/oware-set.ts';

ignoreChosenVoice();
showOneScreen(true);
// eslint-disable-next-line tscompat/tscompat -- Where it is missing, so is full screen.
document.body.classList.toggle('stays-framed', !document.fullscreenEnabled);

const link = openedSet();
const template = document.getElementById(link ? 'a-set' : 'a-board') as HTMLTemplateElement;
template.replaceWith(document.importNode(template.content, true));

if (link) {
  wireMute();
  document.querySelector<OwareSet>('oware-set')?.open(withQuestions(link), {
    begin: (card, round) => (card.round = round),
  });
}
