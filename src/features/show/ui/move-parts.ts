import { html } from 'lit';
import { nameOf } from '../../../board/ui/names.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { endOfGame } from '../model/ending.ts';
import { forClass } from '../model/for-class.ts';
import { isAtEnd, type StepEvent, type Stepping } from '../model/stepping.ts';
import { backButton, type ClassParts, restartButton, stepButton } from './screen.ts';

/** With the numerals hidden nothing is narrated, since that would give the counts away. */
function sayingOf(now: Stepping, numerals: boolean, t: Translate): string {
  const frame = now.exhibit.frames[now.cursor];
  if (!frame) return t('show-choose');
  if (now.cursor === 0) return t(frame.say ?? 'show-predict');
  if (numerals) return t(frame.say ?? frame.title);
  if (frame.title.id === 'guide-title-sweep') return t(frame.title);
  return t(isAtEnd(now) ? 'show-ask-after' : 'show-ask-during');
}

/** A move that is played seed by seed. */
export function moveParts(
  now: Stepping,
  numerals: boolean,
  send: (event: StepEvent) => void,
  t: Translate,
): ClassParts {
  const { exhibit, cursor } = now;
  const { view = { board: exhibit.position, hand: 0, arrows: true }, where } =
    exhibit.frames[cursor] ?? {};
  const [why, winner] = isAtEnd(now) ? endOfGame(exhibit, numerals) : [];
  return {
    ...(why && winner
      ? { say: `${t('guide-title-over')} ${t(winner)}`, after: t(why) }
      : {
          say: sayingOf(now, numerals, t),
          heard: where === undefined ? '' : `${nameOf(where, 'both', t)}.`,
        }),
    scene: { board: forClass(view, numerals) },
    onTap: (place) => send({ type: 'tap', place }),
    tools: html`${backButton(!exhibit.move, () => send({ type: 'back' }), t)}
    ${stepButton(isAtEnd(now), () => send({ type: 'forward' }), t)}
    ${restartButton(!exhibit.move, () => send({ type: 'restart' }), t)}`,
  };
}
