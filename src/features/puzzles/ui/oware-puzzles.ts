import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import { solvedPuzzles } from '../../../pupil/model/places.ts';
import { showSeeds } from '../../../pupil/ui/bar-seeds.ts';
import { keepRound } from '../../../pupil/ui/kept-cards.ts';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import { keepIfSolved, reopened } from '../../../pupil/ui/solved-puzzle.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { showOneScreen } from '../../../shared/ui/one-screen.ts';
import { t } from '../../../shared/ui/words.ts';
import { nameIn, stockNamed } from '../model/address.ts';
import { friendLink } from '../model/friend-link.ts';
import { easiestLeft, nextPuzzle, puzzleOfTheDay, stockOf } from '../model/path.ts';
import { themesFor } from '../model/readiness.ts';
import { puzzleRound } from '../model/round.ts';
import { idOf, puzzleOf, type StockPuzzle } from '../model/stock-puzzle.ts';
import { THEMES } from '../model/themes.ts';
import { friendButton } from './friend-button.ts';
import { type SolvedHow, titleOf } from './lane.ts';
import { pathTemplate } from './path.ts';

const PAGE_TITLE = document.title;

/** The path of puzzles, or the one puzzle that the address names. */
@customElement('oware-puzzles')
export class OwarePuzzles extends LightElement {
  @state() private open?: { readonly stock: StockPuzzle; readonly card: OwareExercise };
  @state() private unknown?: string;
  @state() private solved: SolvedHow = new Map();
  private readonly logbook = openLogbook();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => void this.followAddress());
    this.logbook.subscribe(() => (this.solved = solvedPuzzles(this.logbook.work)));
    void this.followAddress();
  }

  /** A new card each time: one that was kept would take the focus back from the heading. */
  private cardFor(stock: StockPuzzle): OwareExercise {
    const [card, id] = [new OwareExercise(), idOf(stock)];
    card.dataset.source = 'puzzle';
    const next = (): StockPuzzle | undefined => nextPuzzle(this.solved, stock);
    card.onward = () => {
      const onward = next();
      location.hash = onward ? idOf(onward) : stock.theme;
    };
    // Within a theme the next puzzle follows at once. The end of a theme is left to be enjoyed.
    card.addEventListener('oware-finished', () => next()?.theme === stock.theme && card.onward?.());
    keepIfSolved(card, id);
    const puzzle = puzzleOf(stock);
    card.aside = friendButton(friendLink(puzzle.game), t);
    const round = puzzleRound(puzzle, stock.level);
    keepRound(card, `puzzle ${id}`, round, (stored, work) => reopened(id, stored, work));
    return card;
  }

  private begin(stock: StockPuzzle | undefined): void {
    this.open = stock && { stock, card: this.cardFor(stock) };
    showOneScreen(stock !== undefined);
    if (stock) document.querySelector('.leave')?.setAttribute('href', `#${stock.theme}`);
    document.title = stock ? `${titleOf(stock, t)} · ${PAGE_TITLE}` : PAGE_TITLE;
  }

  private async followAddress(): Promise<void> {
    // An open puzzle would have no card until the work is there.
    if (location.hash) await this.logbook.ready;
    if (nameIn(location.hash) === 'next') this.nameNext();
    const name = nameIn(location.hash);
    const stock = stockNamed(name, new Date());
    const theme = THEMES.find((one) => one === name);
    // The skip link names a part of the page, and must not close the puzzle.
    if (!stock && !theme && document.getElementById(name)?.contains(this)) return;

    const left = this.open?.stock;
    this.unknown = stock || theme || name === '' ? undefined : name;
    this.begin(stock);
    await this.updateComplete;
    if (stock) this.goTo('h2', 'body');
    else if (this.unknown) this.goTo('.puzzle-unknown');
    else if (left) this.goTo(`#${idOf(left)}`, `#${theme ?? left.theme}`);
    else if (theme) this.goTo(`#${theme} a`, `#${theme}`);
  }

  /** The address takes the puzzle's own id, so that a reload stays on it. */
  private nameNext(): void {
    const { work } = this.logbook;
    const solved = solvedPuzzles(work);
    const stock = easiestLeft(solved, themesFor(work)) ?? nextPuzzle(solved);
    history.replaceState(null, '', `#${stock ? idOf(stock) : 'today'}`);
  }

  private goTo(focused: string, shown = focused): void {
    const target = this.querySelector<HTMLElement>(focused);
    target?.closest('details')?.setAttribute('open', '');
    target?.focus({ preventScroll: true });
    document.querySelector(shown)?.scrollIntoView({ behavior: 'instant' });
  }

  protected override updated(): void {
    if (!this.open) return;
    const stocks = stockOf(this.open.stock.theme);
    const sown = stocks.map((stock) => this.solved.has(idOf(stock)));
    const count = { done: sown.filter(Boolean).length, of: sown.length };
    showSeeds(sown, stocks.indexOf(this.open.stock), t('puzzles-count', count));
  }

  protected override render(): TemplateResult {
    const { open, solved, unknown } = this;
    if (!open) return pathTemplate({ solved, unknown, today: puzzleOfTheDay(new Date()) }, t);
    return html`<section class="work fills">
      <h2 tabindex="-1">${titleOf(open.stock, t)}</h2>
      ${open.card}
    </section>`;
  }
}
