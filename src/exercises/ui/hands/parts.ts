import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { withLocalSigns } from '../../../shared/messages/signs.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import { arrangementOf, holderOf, reachedBy } from '../../model/hands/apparatus.ts';
import { withPlacesToMend } from '../../model/hands/pointing.ts';
import type { ExerciseEvent, ExerciseSnapshot } from '../../model/machine.ts';
import { WHOLE_THING } from '../../model/round-state.ts';
import type { Scene } from '../../model/showing.ts';
import type { CardParts } from '../parts.ts';
import { cueTemplate } from '../template.ts';
import { checkButton } from '../way-on.ts';
import { holderName } from './names.ts';

/** What the last tap changed: the holder, and then the sentence. */
function heardOfTap({ apparatus, sentence = '' }: Scene, t: Translate): string {
  if (apparatus?.last === undefined) return '';
  const holder = holderOf(apparatus.last);
  const to = apparatus.holders[holder]?.to;
  if (to === 'give') return t('hands-lifted');
  const written = withLocalSigns(sentence, t);
  return to === 'touch' ? written : `${holderName(apparatus, holder, t)}. ${written}`;
}

/** With nothing to do on a tap, the apparatus is a picture. */
export const handsTemplate = (
  scene: Scene,
  t: Translate,
  onTap?: (place: number) => void,
): TemplateResult =>
  html`<oware-hands
    class="hands"
    .apparatus=${scene.apparatus}
    .open=${Boolean(onTap)}
    .said=${onTap ? heardOfTap(scene, t) : ''}
    @oware-tap=${({ detail }: OwareEvent<'oware-tap'>) => onTap?.(detail)}
  ></oware-hands>`;

/** Adds a question's apparatus, if it has one, to the rest of its card. */
export function withHands(
  parts: CardParts,
  state: ExerciseSnapshot,
  send: (event: ExerciseEvent) => void,
  t: Translate,
): CardParts {
  const { exercise, reply, handled = exercise.scene.apparatus } = state.context;
  const { entry } = exercise;
  const { hints } = state.context.state;
  const isAsking = state.matches('asking');
  if (!parts.scene.apparatus) return parts;
  if (
    !handled ||
    entry.by !== 'hands' ||
    !(isAsking || state.matches({ replying: 'concluding' }))
  ) {
    return { ...parts, chart: handsTemplate(parts.scene, t) };
  }
  // A tap must act on what is seen, so on the worked answer it only brings the child's own back.
  if (!isAsking && reply?.to === 'hint' && hints === WHOLE_THING) {
    return { ...parts, chart: handsTemplate(parts.scene, t, () => send({ type: 'next' })) };
  }

  const points = reply && (reply.to === 'wrong' || hints > 1);
  const apparatus = points ? withPlacesToMend(exercise, handled) : handled;
  const scene = { apparatus, sentence: entry.writes(handled) };
  const chart = handsTemplate(scene, t, (item) => send({ type: 'pick', item }));
  if (!isAsking) return { ...parts, scene, chart };

  const check = (): void => send({ type: 'answer', given: arrangementOf(handled) });
  const { holders } = handled;
  const marking = holders.every(({ to }) => to === 'cover') ? 'hands-cue-cover' : 'hands-cue-touch';
  const cue = t(handled.cue ?? (holders[0]?.to === 'give' ? 'hands-cue' : marking));
  const aim =
    entry.aim &&
    html`<p class="aim" translate="no" aria-hidden="true">${withLocalSigns(entry.aim, t)}</p>`;
  return {
    ...parts,
    scene,
    chart,
    tray: parts.note ? undefined : html`${aim}${cueTemplate(cue)}`,
    // A button of its own, so that the focus leaves it for the seeds when Next gives way to it.
    wayOn: html`${checkButton(check, t, handled.last !== undefined)}`,
    count: reply || parts.note ? undefined : reachedBy(handled),
  };
}
