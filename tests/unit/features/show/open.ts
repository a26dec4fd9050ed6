import { html } from 'lit';
import { createActor, SimulatedClock } from 'xstate';
import { boardTemplate } from '../../../../src/board/ui/template.ts';
import { apparatusTemplate } from '../../../../src/exercises/ui/hands/template.ts';
import { queryOfDisplay, readDisplay } from '../../../../src/features/show/model/display.ts';
import { showMachine } from '../../../../src/features/show/model/machine.ts';
import { isAtEnd } from '../../../../src/features/show/model/stepping.ts';
import { routineParts } from '../../../../src/features/show/ui/routine-parts.ts';
import { captionOf } from '../../../../src/features/show/ui/screen.ts';
import { formatPosition } from '../../../../src/rules/index.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { still } from '../../../../src/shared/content/still.ts';

export const CHAIN = '3-1-0-5-2-4-1-2-1-6-0-3-12-8-S';

/** All that can be read or heard: the text, and the spoken names. */
export const wordsIn = (template) =>
  still(template)
    .replace(/<[^>]*>/g, (tag) => ` ${tag.match(/aria-label="([^"]*)"/)?.[1] ?? ''} `)
    .replace(/\s+/g, ' ')
    .trim();

/** Show the class at an address, with a clock that only `wait` moves. */
export function open(query: string, language = 'en') {
  const t = translatorFor(language);
  const clock = new SimulatedClock();
  const input = readDisplay(new URLSearchParams(query));
  const actor = createActor(showMachine, { input, clock }).start();
  const context = () => actor.getSnapshot().context;
  const parts = () => routineParts(actor.getSnapshot(), actor.send, t);
  const click = (type) => (actor.getSnapshot().children.reveal ?? actor).send({ type });
  function picture() {
    const { board, apparatus } = parts().scene;
    return board ? boardTemplate(board, t, { you: 'both' }) : apparatusTemplate(apparatus, t, 0);
  }
  return {
    send: actor.send,
    context,
    tap: (...places) => places.forEach((place) => actor.send({ type: 'tap', place })),
    forward: () => click('forward'),
    back: () => click('back'),
    wait: (ms: number) => clock.increment(ms),
    view: () => parts().scene.board,
    sentence: () => parts().scene.sentence,
    line: () => formatPosition({ ...parts().scene.board.board, turn: 'south' }),
    query: () => queryOfDisplay(context()),
    said: () => wordsIn(captionOf(parts(), context().notices, t)),
    seedsDrawn: () => still(picture()).match(/class="seed/g)?.length ?? 0,
    everything: () =>
      wordsIn(
        html`${captionOf(parts(), context().notices, t)}${picture()}${parts().scene.sentence}${parts().tools}`,
      ),
    finish() {
      while (!isAtEnd(context())) actor.send({ type: 'forward' });
    },
  };
}
