import {
  assertEvent,
  assign,
  enqueueActions,
  fromPromise,
  type PromiseActorLogic,
  setup,
} from 'xstate';
import { type House, SIDES } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import {
  afterTurn,
  frameOf,
  type MatchContext,
  type MatchEmitted,
  type MatchEvent,
  type MatchInput,
  mayStop,
  nextRecorded,
  refusalAt,
  shouldOfferStop,
} from './context.ts';
import { PACES } from './frames.ts';
import { gameOf, housesPlayed, isComputer, movesFrom, undone } from './match.ts';
import type { Advice, Query } from './opponent/adviser.ts';

const ask = <For extends Query['for']>(
  queryOf: (context: MatchContext) => Query & { for: For },
): PromiseActorLogic<Advice[For], MatchContext> =>
  fromPromise(({ input, signal }) => input.consult(queryOf(input), signal));

/** What the words in the match machine's chart mean. */
export const matchSetup = setup({
  types: {} as {
    input: MatchInput;
    context: MatchContext;
    events: MatchEvent;
    emitted: MatchEmitted;
  },
  actors: {
    move: ask(({ match }) => ({
      for: 'move',
      game: gameOf(match),
      level: match.terms.computer?.level ?? 1,
    })),
    hint: ask(({ match }) => ({ for: 'hint', game: gameOf(match) })),
    review: ask(({ match }) => ({
      for: 'review',
      start: itemAt(match.games, 0),
      moves: housesPlayed(match),
      sides: SIDES.filter((side) => !isComputer(match.terms, side)),
    })),
  },
  delays: {
    beat: ({ context }) => PACES[context.pace] * (frameOf(context)?.length ?? 0),
    // Even with no sowing to watch, a replay must leave time to see each board.
    breath: 700,
  },
  guards: {
    isReplay: ({ context }) => context.record !== undefined,
    hasMore: ({ context }) => nextRecorded(context) !== undefined,
    isRolling: ({ context }) => context.rolling && nextRecorded(context) !== undefined,
    isOver: ({ context }) => gameOf(context.match).outcome !== undefined,
    isComputersTurn: ({ context: { match } }) =>
      isComputer(match.terms, gameOf(match).position.turn),
    isLegal: ({ context, event }) => event.type === 'pick' && !refusalAt(context, event.place),
    canUndo: ({ context }) => !context.record && undone(context.match) !== undefined,
    mayStop: ({ context }) => mayStop(context),
    shouldOfferStop: ({ context }) => shouldOfferStop(context),
    isShown: ({ context }) => !frameOf(context),
    asks: ({ context }) => frameOf(context)?.ask !== undefined,
    waits: ({ context }) => {
      const { waitsFor, answers } = frameOf(context) ?? {};
      return Boolean(
        waitsFor ?? (answers && (context.remark?.tone === 'slip' || !PACES[context.pace])),
      );
    },
    isInstant: ({ context }) => PACES[context.pace] === 0,
  },
  actions: {
    playPicked: assign(({ context, event }) => {
      assertEvent(event, 'pick');
      return afterTurn(context, event.place as House);
    }),
    refuse: assign(({ context, event }) => {
      assertEvent(event, 'pick');
      return { remark: refusalAt(context, event.place) };
    }),
    playRecorded: assign(({ context }) => afterTurn(context, nextRecorded(context) ?? 'stop')),
    forward: assign(({ context }) => ({
      cursor: context.cursor + 1,
      remark: frameOf(context)?.answers ? undefined : context.remark,
    })),
    decline: assign(({ context }) => ({ declined: context.match.turns.length })),
    mark: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ['pick', 'type']);
      const { ask } = itemAt(context.frames, context.cursor);
      const marked = ask?.mark(event.type === 'pick' ? event.place : event);
      if (!marked?.ok) return enqueue.assign({ unreadable: marked?.error });

      const { remark, attempt } = marked.value;
      const [question = ''] = movesFrom(context.match, context.match.turns.length - 1);
      const isSeen = attempt.result === 'alone' && context.seen.includes(question);
      const result = isSeen ? 'helped' : attempt.result;
      enqueue.emit({ type: 'attempt', attempt: { ...attempt, result, question } });
      enqueue.assign({ remark, unreadable: undefined, cursor: context.cursor + 1 });
    }),
  },
});
