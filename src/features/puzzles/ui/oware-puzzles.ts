import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import { solvedPuzzles } from '../../../pupil/model/places.ts';
import { keepRound } from '../../../pupil/ui/kept-cards.ts';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import { keepIfSolved, reopened } from '../../../pupil/ui/solved-puzzle.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { nameIn, stockNamed } from '../model/address.ts';
import { easiestLeft, nextPuzzle, puzzleOfTheDay } from '../model/path.ts';
import { themesFor } from '../model/readiness.ts';
import { puzzleRound } from '../model/round.ts';
import { idOf, puzzleOf, type StockPuzzle } from '../model/stock-puzzle.ts';
import { THEMES } from '../model/themes.ts';
import { type SolvedHow, titleOf } from './lane.ts';
import { pathTemplate } from './path.ts';
import { stageTemplate } from './stage.ts';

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
    card.addEventListener('oware-finished', () => this.moveOn(stock));
    keepIfSolved(card, id);
    const round = puzzleRound(puzzleOf(stock), stock.level);
    keepRound(card, `puzzle ${id}`, round, (stored, work) => reopened(id, stored, work));
    return card;
  }

  private begin(stock: StockPuzzle | undefined): void {
    this.open = stock && { stock, card: this.cardFor(stock) };
    this.closest('main')?.classList.toggle('has-open-puzzle', stock !== undefined);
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
    if (stock) this.showStage();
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

  private showStage(): void {
    this.goTo('.puzzle-stage h2', '.puzzle-stage');
    // On a short screen the heading gives way to the buttons under the board.
    const card = this.querySelector('oware-exercise');
    requestAnimationFrame(() => card?.scrollIntoView({ block: 'nearest' }));
  }

  private goTo(focused: string, shown = focused, block: ScrollLogicalPosition = 'start'): void {
    this.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
    this.querySelector(shown)?.scrollIntoView({ behavior: 'instant', block });
  }

  /** Within a theme the next puzzle follows at once. The end of a theme is left to be enjoyed. */
  private moveOn(stock: StockPuzzle): void {
    const next = nextPuzzle(this.solved, stock);
    if (next?.theme === stock.theme) location.hash = idOf(next);
    else this.goTo('.puzzle-onward', '.puzzle-onward', 'nearest');
  }

  protected override render(): TemplateResult {
    const { open, solved, unknown } = this;
    if (!open) return pathTemplate({ solved, unknown, today: puzzleOfTheDay(new Date()) }, t);
    return stageTemplate({ ...open, solved }, t);
  }
}
