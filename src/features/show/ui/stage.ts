import { html, type TemplateResult } from 'lit';
import { figureTemplate } from '../../../board/ui/figure.ts';
import { sentenceTemplate } from '../../../exercises/ui/template.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import type { ClassParts } from './screen.ts';

/** Each picture has a room, and is as large as fits it. */
export function stageOf(
  { scene, you = 'both', choices, onTap, toggles }: ClassParts,
  t: Translate,
): TemplateResult {
  const { board, apparatus, figure, sentence } = scene;
  const tap = ({ detail }: OwareEvent<'oware-pick' | 'oware-tap'>): void => onTap?.(detail);
  const sort = `${board?.hand === undefined ? '' : 'with-hand'} ${board?.stores === false ? 'low' : ''}`;
  const room = (picture?: TemplateResult): unknown =>
    picture && html`<div class="show-room ${sort}">${picture}</div>`;
  return html`<div class="show-stage" ?data-toggles=${toggles}>
    <div class="show-pictures" ?hidden=${!(board ?? apparatus ?? figure)}>
      ${room(board && html`<oware-board .you=${you} .view=${board} .pickable=${Boolean(onTap)} @oware-pick=${tap}></oware-board>`)}
      ${room(apparatus && html`<oware-hands class="hands" .apparatus=${apparatus} .open=${Boolean(onTap)} @oware-tap=${tap}></oware-hands>`)}
      ${room(figure && figureTemplate(figure, t))}
    </div>
    <div class="show-sentence" aria-live="polite" ?hidden=${sentence === undefined}>
      ${sentenceTemplate(sentence, t)}
    </div>
    ${choices}
  </div>`;
}
