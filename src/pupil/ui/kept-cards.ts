// Joins a card to the work in progress of whoever is playing.
import type { LitElement } from 'lit';
import {
  type GuideState,
  guideStateSchema,
  joinGuides,
} from '../../exercises/model/guide/state.ts';
import type { Round } from '../../exercises/model/round.ts';
import {
  joinRounds,
  type RoundState,
  roundStateSchema,
} from '../../exercises/model/round-state.ts';
import type { GuidedMove } from '../../exercises/model/showing.ts';
import type { OwareExercise } from '../../exercises/ui/oware-exercise.ts';
import type { OwareGuide } from '../../exercises/ui/oware-guide.ts';
import type { PupilFact } from '../model/facts.ts';
import { InProgress, type Keeping } from '../model/in-progress.ts';
import { openLogbook } from './logbook.ts';

interface Card<State> extends LitElement {
  name: string;
  opening?: State;
  readonly state: State;
}

/** Gives the state at which a card opens, from what is stored of it and the pupil's other work. */
type Opening<State> = (stored: State | undefined, work: readonly PupilFact[]) => State;

export function keepCard<State extends Record<string, unknown>>(
  card: Card<State>,
  keeping: Keeping<State>,
  open: (stored: State | undefined) => void,
): void {
  const inProgress = new InProgress(openLogbook(), keeping);
  let stop: (() => void) | undefined;
  card.name = keeping.key;
  card.addEventListener('oware-state', () => inProgress.keep(card.state));
  card.addController({
    hostConnected: () => (stop = inProgress.watch(open)),
    hostDisconnected: () => stop?.(),
  });
}

export const keepingOfRound = (key: string): Keeping<RoundState> => ({
  key,
  schema: roundStateSchema,
  join: joinRounds,
});

/** The card gets its round only once the work has been read, so no tap can come before it. */
export function keepRound(
  card: OwareExercise,
  key: string,
  round: Round,
  opening: Opening<RoundState>,
): void {
  keepCard(card, keepingOfRound(key), (stored) => {
    Object.assign(card, { round, opening: opening(stored, openLogbook().work) });
  });
}

export function keepMove(
  card: OwareGuide,
  key: string,
  move: GuidedMove,
  opening: Opening<GuideState>,
): void {
  keepCard(card, { key, schema: guideStateSchema, join: joinGuides }, (stored) => {
    Object.assign(card, { move, opening: opening(stored, openLogbook().work) });
  });
}
