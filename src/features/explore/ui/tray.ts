import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { figureTemplate } from '../../../board/ui/figure.ts';
import { choiceWords } from '../../../exercises/model/paper-words.ts';
import { phrase, type Translate } from '../../../shared/messages/phrase.ts';
import { withLocalSigns } from '../../../shared/messages/signs.ts';
import { control } from '../../../shared/ui/controls.ts';
import type { Hunt, Shelf } from '../model/investigation.ts';
import { slotsIn, slotsOf, type TraySlot } from '../model/tray.ts';

export interface TrayView {
  readonly hunt: Hunt;
  readonly found: readonly string[];
  /** Left out, the tray is sorted. */
  readonly sort?: () => void;
  readonly pointed?: string;
  /** How the find or the gap is pointed at. */
  readonly tone?: string;
}

/** With fewer there is no order to see. */
const WORTH_SORTING = 2;

/** Short finds all get one width, so that they stand in columns. Long ones can't spare the room. */
const EVEN_UP_TO = 3;

/** A gap holds its find unseen, so that nothing moves when it is filled. */
function slotTemplate({ find, isGap }: TraySlot, view: TrayView, t: Translate): TemplateResult {
  const { id, text, picture, name } = find;
  const written = withLocalSigns(text, t);
  const isPointed = id === view.pointed;
  const spoken = isGap ? t('explore-gap') : name ? t(name) : written;
  return html`<li
    class=${classMap({ find: true, gap: isGap })}
    data-find=${isGap ? nothing : id}
    data-pointed=${(isPointed && view.tone) || nothing}
  >
    <span role="img" aria-label=${isPointed ? `${spoken}, ${t('board-ringed')}` : spoken}>
      ${picture && figureTemplate({ ...picture, label: phrase('explore-gap') }, t)}
      <b translate="no">${written}</b>
    </span>
  </li>`;
}

function shelfTemplate(shelf: Shelf, view: TrayView, t: Translate): TemplateResult {
  const slots = slotsOf(shelf, view.found).map((slot) => slotTemplate(slot, view, t));
  return html`<div class="shelf">
    ${shelf.label === undefined ? nothing : html`<p>${choiceWords(shelf.label, t)}</p>`}
    ${
      slots[0]
        ? html`<ul>
            ${slots}
          </ul>`
        : html`<p class="muted">${t('explore-none')}</p>`
    }
  </div>`;
}

/** The finds as they came, which gives away neither their order nor how many there are. */
function looseTemplate(view: TrayView, sort: () => void, t: Translate): TemplateResult {
  const slots = slotsIn(view.hunt, view.found);
  const loose = view.found.flatMap((id) => slots.filter(({ find }) => find.id === id));
  if (!loose[0]) return html`<p class="loose muted">${t('explore-empty')}</p>`;
  const button = control({ name: 'sort', label: t('explore-sort') }, sort);
  return html`<div class="loose">
    <ul>
      ${repeat(
        loose,
        ({ find }) => find.id,
        (slot) => slotTemplate(slot, view, t),
      )}
    </ul>
    ${loose.length < WORTH_SORTING ? nothing : button}
  </div>`;
}

/** The shelves are there unseen before the sorting, so that the tray keeps its size. */
export function trayTemplate(view: TrayView, t: Translate): TemplateResult {
  const { hunt, sort } = view;
  const shelved = sort ? { hunt, found: [] } : view;
  const longest = Math.max(...slotsIn(hunt, []).map(({ find }) => find.text.length));
  const style = `--letters:${longest <= EVEN_UP_TO ? longest : 1}`;
  return html`<div
    class="finds"
    style=${style}
    role="group"
    aria-label=${t('explore-tray')}
    ?data-sorted=${!sort}
  >
    <div class="shelves">${hunt.shelves.map((shelf) => shelfTemplate(shelf, shelved, t))}</div>
    ${sort && looseTemplate(view, sort, t)}
  </div>`;
}
