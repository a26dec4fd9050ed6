import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { COURSE } from '../../../exercises/model/units.ts';
import { icon, type IconName } from '../../../shared/ui/icons.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { showOneScreen } from '../../../shared/ui/one-screen.ts';
import { t } from '../../../shared/ui/words.ts';
import type { MakerTask } from '../model/visit.ts';
import { Desk } from './desk.ts';
import type { MakerScreen } from './parts.ts';
import { asksScreen, boardScreen } from './screens/board.ts';
import { friendAsksScreen, friendBoardScreen, handOverScreen } from './screens/friend.ts';
import { drawnScreen, numbersScreen, stockScreen } from './screens/pickers.ts';
import { setScreen } from './screens/set.ts';
import { addScreen, setsPage } from './screens/sets.ts';
import { embedScreen, sendScreen, useScreen } from './screens/use.ts';
import { titleScreen, wordsScreen } from './screens/words.ts';

const barButton = (
  name: string,
  label: string,
  picture: IconName,
  act: () => void,
): TemplateResult =>
  html`<button
    type="button"
    class="bar-button"
    data-do=${name}
    aria-label=${label}
    title=${label}
    @click=${act}
  >
    ${icon(picture)}
  </button>`;

/** The maker of sets, and of a child's puzzle for a friend. It shows one thing to do at a time. */
@customElement('oware-make')
export class OwareMake extends LightElement {
  private readonly desk = new Desk(this);
  /** The build draws them, and an open set's bar takes them. */
  private readonly languages = this.querySelector('.bar-menu');

  private screenOf(task: Exclude<MakerTask, MakerTask<'sets'>>): MakerScreen {
    const { desk } = this;
    switch (task.is) {
      case 'set':
        return setScreen(desk, task);
      case 'title':
        return titleScreen(desk, task);
      case 'add':
        return addScreen(desk);
      case 'board':
        return (desk.visit.forFriend ? friendBoardScreen : boardScreen)(desk, task);
      case 'asks':
        return (desk.visit.forFriend ? friendAsksScreen : asksScreen)(desk, task);
      case 'numbers': {
        // Only the build knows which skills take numbers, before their kinds are fetched.
        const skills = this.dataset.numbers?.split(' ') ?? [];
        return numbersScreen(
          desk,
          task,
          COURSE.filter((skill) => skills.includes(skill)),
        );
      }
      case 'stock':
        return stockScreen(desk, task);
      case 'drawn':
        return drawnScreen(desk, task);
      case 'words':
        return wordsScreen(desk, task);
      case 'use':
        return useScreen(desk);
      case 'send':
        return sendScreen(desk, task);
      case 'embed':
        return embedScreen(desk, task);
      case 'hand-over':
        return handOverScreen(desk, task);
    }
  }

  private bar(heading: unknown): TemplateResult {
    const { desk } = this;
    const isOnSet = desk.visit.task.is === 'set';
    const close = barButton('close', t('make-close'), 'no', () => desk.showSet());
    return html`<div class="make-bar">
      ${
        isOnSet
          ? barButton('sets', t('make-sets'), 'home', () => desk.showSets())
          : barButton('leave', t('make-back'), 'previous', () => desk.back())
      }
      <h2 tabindex="-1">${heading}</h2>
      ${isOnSet ? this.languages : desk.set.questions.length > 0 ? close : nothing}
    </div>`;
  }

  /** An edit must start from the set as it is kept, so a teacher's screens wait for that. */
  private get isReady(): boolean {
    return Boolean(this.desk.visit.forFriend) || this.desk.kept.isKnown;
  }

  protected override updated(): void {
    const { desk } = this;
    showOneScreen(desk.visit.task.is !== 'sets');
    if (!desk.focus || !this.isReady) return;
    const wanted = this.querySelector<HTMLElement>(desk.focus) ?? this.querySelector('h2');
    desk.focus = undefined;
    wanted?.focus();
  }

  protected override render(): unknown {
    const { task, forFriend } = this.desk.visit;
    if (!this.isReady) return nothing;
    if (task.is === 'sets') return setsPage(this.desk, task);
    const { heading, body, foot } = this.screenOf(task);
    // No button outlives its screen, so a double tap never skips one.
    return keyed(
      task.is,
      html`${this.bar(heading)}
        <div class="make-body" data-task=${task.is} ?data-friend=${forFriend}>${body}</div>
        ${foot ? html`<div class="make-foot">${foot}</div>` : nothing}`,
    );
  }
}
