import { html, nothing, type TemplateResult } from 'lit';
import { itemAt } from '../../../shared/lists.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { rivalPicture } from '../../../shared/ui/rival-picture.ts';
import { frameOf, type MatchContext } from '../model/context.ts';
import { whoIs } from '../model/telling.ts';
import { sidesOf } from './note.ts';
import { viewOf } from './parts.ts';

/** Who is playing. The near side comes last, next to the child's own picture in the bar. */
export function scoreboardTemplate(context: MatchContext, t: Translate): TemplateResult {
  const { match } = context;
  const { position, outcome } = itemAt(match.games, frameOf(context) ? -2 : -1);
  const { computer } = match.terms;
  return html`${sidesOf(match)
    .reverse()
    .map(
      (side) =>
        html`<p
          class=${side === outcome?.winner ? 'winner' : ''}
          aria-current=${!outcome && side === position.turn ? 'true' : nothing}
        >
          ${computer?.side === side ? rivalPicture(computer.level) : ''}
          <span>${t('play-player', whoIs(match.terms, side))}</span>
          <b translate="no">${viewOf(context).board.stores[side]}</b>
        </p>`,
    )}`;
}
