import { html, type TemplateResult } from 'lit';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { type Control, control } from '../../../shared/ui/controls.ts';
import { frameOf, type MatchEvent, nextRecorded } from '../model/context.ts';
import type { MatchSnapshot } from '../model/machine.ts';

/** What only the page can do. Each is also the name of its button and of that button's label. */
export type Errand = 'new' | 'again' | 'review' | 'watch' | 'take-over' | 'own' | 'earlier';

/** What the buttons can do: speak to the machine, or ask the page for something. */
export interface Handles {
  send(event: MatchEvent): void;
  run(errand: Errand): void;
}

type Look = Partial<Control>;
type Buttons = Pick<CardParts, 'tools' | 'wayOn'>;

export const errandButton = (
  name: Errand,
  { run }: Handles,
  t: Translate,
  look?: Look,
): TemplateResult => control({ name, label: t(`play-do-${name}`), ...look }, () => run(name));

function replayTools({ context }: MatchSnapshot, { send }: Handles, t: Translate): Buttons {
  const shown = context.match.turns.length;
  const atEnd = nextRecorded(context) === undefined && !frameOf(context);
  const rolling = context.rolling && !atEnd;
  const tool = (
    name: 'first' | 'back' | 'pause' | 'roll' | 'forward' | 'last',
    event: MatchEvent,
    look: Look,
  ): TemplateResult =>
    control({ name, label: t(`play-replay-${name}`), terse: true, ...look }, () => send(event));
  const main = rolling ? 'pause' : 'roll';
  const icon = rolling ? 'pause' : 'play';
  return {
    tools: html`${tool('first', { type: 'seek', turns: 0 }, { icon: 'again', off: shown === 0 })}
    ${tool('back', { type: 'seek', turns: shown - 1 }, { icon: 'back', off: shown === 0 })}
    ${tool('forward', { type: 'forward' }, { icon: 'forward', off: atEnd })}
    ${tool('last', { type: 'seek', turns: Infinity }, { icon: 'next', off: atEnd })}`,
    wayOn: tool(main, { type: main }, { icon, off: atEnd, terse: false, primary: !atEnd }),
  };
}

/** Each large button is a template of its own, so that none changes its meaning under a finger. */
function wayOnOf(state: MatchSnapshot, handles: Handles, t: Translate): TemplateResult | undefined {
  const large = (type: 'next' | 'decline', label: string, icon: Look['icon']): TemplateResult =>
    control({ name: type, label, icon, primary: true }, () => handles.send({ type }));

  if (state.matches({ showing: 'waiting' })) {
    return html`${large('next', t(frameOf(state.context)?.waitsFor ?? 'card-next'), 'next')}`;
  }
  if (state.matches('stuck')) return html`${large('next', t('card-try-again'), 'again')}`;
  if (state.matches({ choosing: 'offering' })) {
    return html`${large('decline', t('play-decline'), 'play')}`;
  }
  if (!state.matches('over')) return undefined;
  return html`${errandButton('again', handles, t, { icon: 'again', primary: true })}`;
}

export function toolsOf(state: MatchSnapshot, handles: Handles, t: Translate): Buttons {
  const wayOn = wayOnOf(state, handles, t);
  if (state.context.record) return { ...replayTools(state, handles, t), ...(wayOn && { wayOn }) };
  const tool = (type: 'undo' | 'hint', icon: Look['icon']): TemplateResult =>
    control(
      { name: type, label: t(`play-${type}`), icon, terse: true, off: !state.can({ type }) },
      () => handles.send({ type }),
    );
  return { tools: html`${tool('undo', 'back')}${tool('hint', 'hint')}`, wayOn };
}

/** The other ways to go from here, which take the place of the score track. */
export function offersOf(
  state: MatchSnapshot,
  handles: Handles,
  t: Translate,
): TemplateResult | undefined {
  const offer = (errand: Errand, look?: Look): TemplateResult =>
    errandButton(errand, handles, t, look);
  if (state.context.record)
    return html`${offer('take-over', { icon: 'tap' })}${offer('own', { icon: 'no' })}`;
  if (state.matches('over'))
    return html`${offer('review', { icon: 'star' })}${offer('new', { icon: 'menu' })}`;
  if (!state.matches({ choosing: 'offering' })) return undefined;
  return html`${control({ name: 'stop', label: t('play-stop'), icon: 'pause' }, () => handles.send({ type: 'stop' }))}`;
}
