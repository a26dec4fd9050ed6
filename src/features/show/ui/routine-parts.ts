import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { option, valueOf } from '../../../shared/ui/fields.ts';
import { segments } from '../../../shared/ui/segments.ts';
import { BOARD_ROUTINES, KIT_ROUTINES } from '../model/display.ts';
import { forClass } from '../model/for-class.ts';
import { sentenceOf } from '../model/kit-sentence.ts';
import { concealed } from '../model/kit-views.ts';
import {
  HANDLES,
  type Kit,
  KIT_NAMES,
  type KitSettings,
  nextTaps,
  rangesOf,
} from '../model/kits.ts';
import type { SendToShow as Send, ShowSnapshot } from '../model/machine.ts';
import { setUpCaption } from '../model/setting-up.ts';
import { coverParts, flashParts } from './hiding-parts.ts';
import { moveParts } from './move-parts.ts';
import { revealParts } from './reveal-parts.ts';
import { type ClassParts, restartButton, stepButton } from './screen.ts';
import { setUpTools } from './set-up-tools.ts';

/** The one list of all that can be done. */
export function chooserOf(
  { context: { routine, kit } }: ShowSnapshot,
  send: Send,
  t: Translate,
): TemplateResult {
  const choose = (event: Event): void =>
    send({
      type: 'choose',
      routine: BOARD_ROUTINES.find((one) => one === valueOf(event)) ?? 'move',
      kit: KIT_NAMES.find((one) => one === valueOf(event)),
    });
  const options = (names: typeof BOARD_ROUTINES | typeof KIT_NAMES): TemplateResult[] =>
    names.map((name) => option(name, t(`show-do-${name}`), kit?.name ?? routine));
  return html`<select class="show-chooser" aria-label=${t('show-chooser')} @change=${choose}>
    <optgroup label=${t('show-with-board')}>${options(BOARD_ROUTINES)}</optgroup>
    <optgroup label=${t('show-with-apparatus')}>${options(KIT_NAMES)}</optgroup>
  </select>`;
}

/** A chosen number is a count too, so it goes with the numerals. */
function settingsOf(
  kit: Kit,
  numerals: boolean,
  adjust: (settings: Partial<KitSettings>) => void,
  t: Translate,
): unknown {
  if (kit.name === 'worths') {
    const choose = (event: Event): void =>
      adjust({ handles: HANDLES.find((one) => one === valueOf(event)) });
    return html`<select aria-label=${t('set-up-tools')} @change=${choose}>
      ${HANDLES.map((one) => option(one, t(`show-handles-${one}`), kit.handles))}
    </select>`;
  }
  return (numerals ? rangesOf(kit.name) : []).map(
    ([key, numbers]) =>
      html`<label class="show-setting">
        ${t(`show-setting-${key}`, { kit: kit.name })}
        <select @change=${(event: Event) => adjust({ [key]: Number(valueOf(event)) })}>
          ${numbers.map((number) => option(number, number, kit[key]))}
        </select>
      </label>`,
  );
}

function kitParts(kit: Kit, numerals: boolean, send: Send, t: Translate): ClassParts {
  const adjust = (settings: Partial<KitSettings>): void => send({ type: 'adjust', settings });
  const taps = nextTaps(kit);
  return {
    say: t('show-kit', { kit: kit.name === 'worths' ? kit.handles : kit.name }),
    scene: {
      apparatus: concealed(kit.apparatus, numerals),
      sentence: numerals ? sentenceOf(kit) : '',
    },
    onTap: (place) => send({ type: 'tap', place }),
    tools: html`${settingsOf(kit, numerals, adjust, t)} ${restartButton(false, () => adjust({}), t)}
    ${taps && stepButton(taps.length === 0, () => send({ type: 'forward' }), t)}`,
  };
}

function setUpParts({ context }: ShowSnapshot, send: Send, t: Translate): ClassParts {
  const {
    exhibit: { position: board },
    numerals,
    tool,
  } = context;
  return {
    say: t(numerals ? setUpCaption(board) : 'show-set-up-hidden'),
    scene: { board: forClass({ board, arrows: true }, numerals) },
    onTap: (place) => send({ type: 'tap', place }),
    tools: setUpTools(
      {
        tool,
        choose: (chosen) => send({ type: 'tool', tool: chosen }),
        replace: (position) => send({ type: 'replace', position }),
      },
      t,
    ),
  };
}

function partsOfRoutine(show: ShowSnapshot, send: Send, t: Translate): ClassParts {
  const {
    context,
    children: { reveal },
  } = show;
  const { kit, numerals, exhibit } = context;
  if (reveal) {
    const parts = revealParts(reveal.getSnapshot(), numerals, reveal.send, t);
    const invites = !exhibit.move && reveal.getSnapshot().matches('asking');
    return {
      ...parts,
      after: invites ? html`<span class="muted">${t('show-ask-a-move')}</span>` : parts.after,
      onTap: (place) => send({ type: 'tap', place }),
    };
  }
  if (show.matches('flashing')) return flashParts(show, send, t);
  if (show.matches('covering')) return coverParts(show, send, t);
  if (show.matches('settingUp')) return setUpParts(show, send, t);
  return kit ? kitParts(kit, numerals, send, t) : moveParts(context, numerals, send, t);
}

/** What the chosen routine shows. An apparatus can be moved, flashed or covered as it lies. */
export function routineParts(show: ShowSnapshot, send: Send, t: Translate): ClassParts {
  const parts = partsOfRoutine(show, send, t);
  const { kit, routine: chosen } = show.context;
  if (!kit) return parts;
  const ways = segments({
    name: 'routine',
    options: KIT_ROUTINES,
    chosen: KIT_ROUTINES.find((one) => one === chosen),
    label: (routine) => t(`show-kit-${routine}`),
    choose: (routine) => send({ type: 'choose', routine, kit: kit.name }),
  });
  return {
    ...parts,
    tools: html`<fieldset class="segmented">
        <legend class="visually-hidden">${t('show-with-apparatus')}</legend>
        ${ways}
      </fieldset>
      ${parts.tools}`,
  };
}
