import { html, type TemplateResult } from 'lit';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { type Control, control } from '../../../shared/ui/controls.ts';
import { frameOf, type MatchEvent, nextRecorded } from '../model/context.ts';
import type { MatchSnapshot } from '../model/machine.ts';

/** What the buttons can do: speak to the machine, or ask the page for something. */
export interface Handles {
  send(event: MatchEvent): void;
  openSetup(): void;
  openReview(): void;
}

type Look = Partial<Control>;
type Buttons = Pick<CardParts, 'tools' | 'wayOn'>;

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
  const look = { icon: rolling ? 'pause' : 'play', off: atEnd, terse: false } as const;
  return {
    tools: html`${tool('first', { type: 'seek', turns: 0 }, { icon: 'again', off: shown === 0 })}
    ${tool('back', { type: 'seek', turns: shown - 1 }, { icon: 'back', off: shown === 0 })}
    ${tool('forward', { type: 'forward' }, { icon: 'forward', off: atEnd })}
    ${tool('last', { type: 'seek', turns: Infinity }, { icon: 'next', off: atEnd })}`,
    wayOn: tool(main, { type: main }, look),
  };
}

/** Each set of buttons is a template of its own, so no button changes its meaning under a finger. */
export function toolsOf(state: MatchSnapshot, handles: Handles, t: Translate): Buttons {
  const tool = (type: 'undo' | 'hint' | 'stop' | 'decline', look: Look): TemplateResult =>
    control({ name: type, label: t(`play-${type}`), off: !state.can({ type }), ...look }, () =>
      handles.send({ type }),
    );
  const next = (label: string): TemplateResult =>
    control({ name: 'next', label, off: !state.can({ type: 'next' }), primary: true }, () =>
      handles.send({ type: 'next' }),
    );
  const undo = tool('undo', { icon: 'back', terse: true });
  const setup = control({ name: 'new', label: t('play-new') }, handles.openSetup);

  if (state.matches({ showing: 'waiting' })) {
    const label = t(frameOf(state.context)?.waitsFor ?? 'card-next');
    return { tools: html`${state.context.record ? '' : undo}`, wayOn: html`${next(label)}` };
  }
  if (state.context.record) return replayTools(state, handles, t);
  if (state.matches('stuck')) {
    return { tools: html`${setup}`, wayOn: html`${next(t('card-try-again'))}` };
  }
  if (state.matches({ choosing: 'offering' })) {
    return { tools: html`${tool('stop', {})}`, wayOn: html`${tool('decline', { primary: true })}` };
  }
  if (state.matches('over')) {
    const review = { name: 'review', label: t('play-look-back'), primary: true };
    return { tools: html`${undo}${setup}`, wayOn: html`${control(review, handles.openReview)}` };
  }
  return { tools: html`${undo}${tool('hint', { icon: 'hint', terse: true })}${setup}` };
}
