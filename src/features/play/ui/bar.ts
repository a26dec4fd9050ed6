import { drawIn } from '../../../shared/ui/light-element.ts';

function part<Part extends HTMLElement>(selector: string): Part {
  const found = document.querySelector<Part>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** Play's part of the bar, which the build draws: the scoreboard, and the menu with its button. */
export class PlayBar {
  private readonly scoreboard = part('.scoreboard');
  private readonly menu = part<HTMLDialogElement>('.play-menu');
  private readonly choices = part('.menu-choices');
  private isStill = true;

  /** Calls back when the menu has opened or closed. */
  constructor(redraw: () => void) {
    part('[data-do=menu]').addEventListener('click', () => {
      // It stands in the page until now, for a visit without scripts.
      part('.menu-help').append(part('.play-help'));
      this.menu.showModal();
      redraw();
    });
    part('[data-do=close-menu]').addEventListener('click', () => this.closeMenu());
    this.menu.addEventListener('close', redraw);
  }

  get isMenuOpen(): boolean {
    return this.menu.open;
  }

  closeMenu(): void {
    this.menu.close();
  }

  draw(scoreboard: unknown, choices: unknown): void {
    if (this.isStill) this.scoreboard.replaceChildren();
    this.isStill = false;
    drawIn(this.scoreboard, scoreboard);
    drawIn(this.choices, choices);
  }
}
