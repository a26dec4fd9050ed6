import { html, type TemplateResult } from 'lit';
import type { BoardView } from '../../../board/model/board-view.ts';
import { scoreTrack, shareOfTrack } from '../../../board/model/figures/score-track.ts';
import { figureTemplate } from '../../../board/ui/figure.ts';
import { nameOf } from '../../../board/ui/names.ts';
import { cheer } from '../../../exercises/ui/cheer.ts';
import type { CardParts, Note } from '../../../exercises/ui/parts.ts';
import { inSentences, spokenMarks } from '../../../exercises/ui/spoken.ts';
import { endingParts } from '../../../exercises/ui/way-on.ts';
import { winnerOf } from '../../../rules/ending.ts';
import { range } from '../../../shared/lists.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { withLocalSigns } from '../../../shared/messages/signs.ts';
import { control } from '../../../shared/ui/controls.ts';
import { rivalPicture } from '../../../shared/ui/rival-picture.ts';
import type { RaceFrame } from '../model/game/frames.ts';
import type { ShortGameEvent, ShortGameSnapshot } from '../model/game/machine.ts';
import { turnsAt } from '../model/game/turns.ts';

interface Handles {
  /** The animal's name. */
  readonly name: string;
  readonly send: (event: ShortGameEvent) => void;
  readonly onward?: () => void;
}

/** The child's score runs along the track, and the animal's face rides above it. */
function raceTemplate(
  { context: { game, frames } }: ShortGameSnapshot,
  { board }: BoardView,
  t: Translate,
): TemplateResult {
  const { south: score, north } = board.stores;
  const [frame] = frames;
  const first = Math.min(...game.positions.flatMap(({ stores }) => Object.values(stores)));
  const from = frame?.mover === 'south' ? frame.from : score;
  const track = { score, from, flag: game.flag, first, last: Math.max(game.flag, score, north) };
  return html`<div class="race ${frame?.mover}" style="--along: ${shareOfTrack(track, north)}">
    ${figureTemplate(scoreTrack(track), t)}${rivalPicture(game.rival)}
  </div>`;
}

/** A seed for each turn that the child has left. */
function turnsTemplate(
  { context: { game, state } }: ShortGameSnapshot,
  t: Translate,
): TemplateResult {
  const left = game.turns - state.moves.length;
  return html`<span class="turns" role="img" aria-label=${t('game-turns', { left })}>
    ${range(1, game.turns).map((turn) => html`<i class=${turn > left ? 'spent' : ''}></i>`)}
  </span>`;
}

function noteOn(
  { say, won, mover, house, count }: RaceFrame,
  name: string,
  t: Translate,
): Note | undefined {
  if (count) return { text: t('exercise-count', { count }), brief: count };
  if (!won) return undefined;
  const heard = `${nameOf(house, 'south', t)}.`;
  if (won === '0') return { text: t(say ?? 'game-missed'), heard };
  const values = { name, won: withLocalSigns(won, t) };
  return mover === 'south'
    ? { text: t('game-you-get', values), tone: 'good' }
    : { text: t('game-rival-gets', values), heard };
}

/** A lesson's game, as the parts of a card. */
export function gameParts(
  snapshot: ShortGameSnapshot,
  { name, send, onward }: Handles,
  t: Translate,
): CardParts {
  const {
    game,
    soFar,
    frames: [frame],
    remark,
  } = snapshot.context;
  const { position, stars } = soFar;
  const { goal } = game;
  const board: BoardView = {
    ...(frame?.view ?? {
      board: position,
      starred: stars,
      arrows: stars.length > 0,
      ...remark?.show,
    }),
    numerals: game.numerals,
    stores: goal !== 'star',
  };
  const marks = inSentences(spokenMarks(board, 'south', t));
  const scores = t('game-scores', { ...position.stores, name });
  const hint = { name: 'hint', label: t('guide-hint'), icon: 'hint', terse: true } as const;
  const turns = turnsTemplate(snapshot, t);
  const playing = {
    title: t(frame?.mover === 'north' ? 'game-rival-turn' : 'game-ask', { goal, name }),
    scene: { board },
    // An explanation needs the whole tray.
    tray: (frame?.say ?? remark) ? undefined : raceTemplate(snapshot, board, t),
    tools: html`${control({ ...hint, off: Boolean(frame) }, () => send({ type: 'hint' }))}${turns}`,
  };

  if (frame) return { ...playing, count: frame.count, note: noteOn(frame, name, t) };
  if (snapshot.matches('over')) {
    const winner = winnerOf(position);
    const { tools, wayOn } = endingParts(() => send({ type: 'again' }), onward, t);
    return {
      ...playing,
      title: t('game-over', { winner, name }),
      note: { text: scores, tone: winner === 'south' ? 'good' : undefined },
      chart: winner === 'south' ? cheer() : undefined,
      tools: html`${tools}${turns}`,
      wayOn,
    };
  }
  const houses = turnsAt(game, soFar).map(({ house }) => house);
  return {
    ...playing,
    onPick: (place) => send({ type: 'tap', place }),
    pickable: houses,
    note: remark
      ? { text: t(remark.say), tone: remark.tone, heard: marks, cause: remark }
      : {
          text: t('game-to-go', { left: game.flag - position.stores.south }),
          heard: `${scores} ${marks}`,
        },
    gesture: {
      sort: `game-${goal}`,
      over: [
        '.numeral.starred',
        ...houses.slice(0, 3).map((house) => `[data-place="${house}"]`),
        '.tone-flag',
      ],
    },
  };
}
