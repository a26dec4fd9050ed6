import { html, nothing, type TemplateResult } from 'lit';
import { reachedBy } from '../../../exercises/model/hands/apparatus.ts';
import { choiceWords } from '../../../exercises/model/paper-words.ts';
import type { Scene } from '../../../exercises/model/showing.ts';
import type { Gesture } from '../../../exercises/ui/ghost-hand.ts';
import { handsTemplate } from '../../../exercises/ui/hands/parts.ts';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import { cueTemplate, sentenceTemplate } from '../../../exercises/ui/template.ts';
import { nextButton } from '../../../exercises/ui/way-on.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { control } from '../../../shared/ui/controls.ts';
import { foundIn, type Hunting, isBenchHidden } from '../model/hunting.ts';
import type { Hunt, Tap } from '../model/investigation.ts';
import type { InvestigationEvent, InvestigationSnapshot } from '../model/machine.ts';
import { isRefusal, slotsIn } from '../model/tray.ts';
import { trayTemplate } from './tray.ts';

export type SendToInvestigation = (event: InvestigationEvent) => void;

/** So many taps show how a bench is worked. */
const MIMED = 3;

function gestureOf(id: string, hunt: Hunt): Gesture {
  const { taps } = itemAt(slotsIn(hunt, []), 0).find;
  // A mime moves no seeds, so it leaves out a tap that only an earlier one makes possible.
  const open = taps.filter((tap) => !isRefusal(hunt.tap(hunt.start, tap)));
  const places = open.slice(0, MIMED).map((tap) => `[data-place="${tap}"]`);
  return { sort: `${id} ${hunt.cue.id}`, taps: [...places, '[data-do=offer]'] };
}

function keysTemplate(
  { hunt, bench }: Hunting,
  t: Translate,
  tap?: (tap: Tap) => void,
): TemplateResult | undefined {
  const keys = hunt.keys?.map(
    (key) =>
      html`<button
        type="button"
        class="button key"
        data-place=${key.tap}
        aria-label=${key.name ? t(key.name) : nothing}
        aria-pressed=${hunt.keyInUse ? hunt.keyInUse(bench) === key.tap : nothing}
        aria-disabled=${tap ? nothing : 'true'}
        @click=${() => tap?.(key.tap)}
      >
        ${choiceWords(key.label, t)}
      </button>`,
  );
  return keys && html`<div class="bench-keys">${keys}</div>`;
}

/** The apparatus is told of the last tap, so that its seeds fly and it speaks. */
function sceneOf({ hunt, bench, last, reel, cursor }: Hunting): Scene {
  const scene = reel[cursor]?.scene ?? hunt.scene(bench);
  const { apparatus } = scene;
  return apparatus && typeof last === 'number'
    ? { ...scene, apparatus: { ...apparatus, last } }
    : scene;
}

function countOf({ board, apparatus }: Scene, last?: Tap): number | undefined {
  if (apparatus) return reachedBy(apparatus);
  return typeof last === 'number' ? board?.board.houses[last] : undefined;
}

/** The bench, the tray, and one line that holds the cue, the sentence or the reply in turn. */
export function huntParts(
  state: InvestigationSnapshot,
  send: SendToInvestigation,
  t: Translate,
): CardParts {
  const { context } = state;
  const { investigation, hunt, findings, reel, cursor, last } = context;
  const [isWorking, isShowing] = (['working', 'showing'] as const).map((hunting) =>
    state.matches({ hunting }),
  );
  const { say, count } = reel[cursor] ?? {};
  const { tone, pointed } = isShowing ? { tone: undefined, pointed: undefined } : context;
  const scene = sceneOf(context);
  const tap = isWorking ? (place: Tap) => send({ type: 'tap', tap: place }) : undefined;
  // A new find joins the tray when its showing is over.
  const awaited = isShowing && context.tone === 'good' ? context.pointed : undefined;
  const found = foundIn(context).filter((id) => id !== awaited);
  const sort = findings.sorted.includes(hunt.id) ? undefined : () => send({ type: 'sort' });
  const note = say && { text: t(say), tone, cause: reel, brief: isShowing ? count : undefined };
  const line = sentenceTemplate(scene.sentence, t) ?? (isWorking ? cueTemplate(t(hunt.cue)) : '');
  const tool = (type: 'hint' | 'clear', icon: 'hint' | 'erase', label: string): TemplateResult =>
    control({ name: type, label, icon, terse: true, off: !isWorking }, () => send({ type }));
  const [label, icon] = [t(hunt.trial ?? 'explore-offer'), hunt.trial ? 'play' : 'yes'] as const;
  const offer = { name: 'offer', label, icon, primary: true };
  const isOpen = isWorking && !isBenchHidden(context);

  return {
    title: t(hunt.task),
    scene: { ...scene, sentence: undefined },
    chart: scene.apparatus && handsTemplate(scene, t, tap),
    onPick: scene.board && tap,
    tray: html`${keysTemplate(context, t, tap)}${trayTemplate({ hunt, found, sort, pointed, tone }, t)}
      <div class="bench-line" aria-live=${scene.apparatus && !hunt.keys ? 'off' : 'polite'}>
        ${note ? nothing : line}
      </div>`,
    note,
    count: count ?? countOf(scene, last),
    tools: html`${tool('hint', 'hint', t('guide-hint'))}${tool('clear', 'erase', t('explore-clear'))}`,
    wayOn: isOpen
      ? control(offer, () => send({ type: 'offer' }))
      : nextButton(() => send({ type: 'next' }), t),
    gesture: isOpen ? gestureOf(investigation.id, hunt) : undefined,
  };
}
