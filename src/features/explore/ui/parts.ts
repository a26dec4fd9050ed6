import { html, type TemplateResult } from 'lit';
import { cheer } from '../../../exercises/ui/cheer.ts';
import { exerciseParts } from '../../../exercises/ui/exercise-parts.ts';
import { handsTemplate } from '../../../exercises/ui/hands/parts.ts';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import { inSentences, spokenScene } from '../../../exercises/ui/spoken.ts';
import { endingParts, nextButton } from '../../../exercises/ui/way-on.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { control } from '../../../shared/ui/controls.ts';
import { foundIn } from '../model/hunting.ts';
import type { Investigation } from '../model/investigation.ts';
import type { InvestigationSnapshot } from '../model/machine.ts';
import { huntParts, type SendToInvestigation as Send } from './hunt-parts.ts';
import { pictureOf } from './list.ts';
import { trayTemplate } from './tray.ts';

/** Where the end leads: to another investigation, or with none left, to the list. */
export interface Sequel {
  readonly next?: Investigation;
  readonly onward?: () => void;
}

const backTool = (label: string, off: boolean, send: Send): TemplateResult =>
  control({ name: 'back', label, icon: 'back', terse: true, off }, () => send({ type: 'back' }));

function fullParts({ context }: InvestigationSnapshot, send: Send, t: Translate): CardParts {
  const { hunt } = context;
  return {
    title: t('explore-full'),
    scene: {},
    chart: trayTemplate({ hunt, found: foundIn(context) }, t),
    note: { text: t(hunt.done), tone: 'good' },
    wayOn: nextButton(() => send({ type: 'next' }), t),
  };
}

function reasonParts({ context }: InvestigationSnapshot, send: Send, t: Translate): CardParts {
  const { reel, cursor } = context;
  const { say, scene = {}, count, beats } = itemAt(reel, cursor);
  const heard = inSentences(spokenScene(scene, 'south', t));
  return {
    title: t('explore-reason'),
    scene,
    chart: scene.apparatus && handsTemplate(scene, t),
    note: say && { text: t(say), heard, brief: beats && count },
    count,
    tools: backTool(t('guide-back'), cursor === 0, send),
    wayOn: nextButton(() => send({ type: 'next' }), t),
  };
}

function endParts(send: Send, { next, onward }: Sequel, t: Translate): CardParts {
  const { tools, wayOn } = endingParts(() => send({ type: 'restart' }), onward, t);
  return {
    title: t('explore-end'),
    scene: {},
    chart: cheer(),
    tray:
      next &&
      html`<p class="sequel">
        ${pictureOf(next.id)}<span
          ><small>${t('explore-next')}</small> <b>${t(next.title)}</b></span
        >
      </p>`,
    note: next ? undefined : { text: t('explore-all-done'), tone: 'good' },
    tools: html`${backTool(t('explore-reason-again'), false, send)}${tools}`,
    wayOn,
  };
}

/** An investigation's state, as the parts of a card. */
export function investigationParts(
  state: InvestigationSnapshot,
  send: Send,
  sequel: Sequel,
  t: Translate,
): CardParts {
  const { why } = state.children;
  if (why) return exerciseParts(why.getSnapshot(), why.send, t);
  if (state.matches('hunting')) return huntParts(state, send, t);
  if (state.matches('full')) return fullParts(state, send, t);
  return state.matches('reason') ? reasonParts(state, send, t) : endParts(send, sequel, t);
}
