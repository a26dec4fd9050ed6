// Questions that the site makes or holds: a teacher chooses, sees the result, and goes on.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Exercise, OwnNumber } from '../../../../exercises/model/kind.ts';
import { type Level, LEVELS, type Skill } from '../../../../exercises/model/skills.ts';
import { COURSE, unitOf } from '../../../../exercises/model/units.ts';
import { kindsOnPage } from '../../../../exercises/ui/kinds-on-page.ts';
import { groupedBy } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import { readCount } from '../../../../shared/numerals.ts';
import { type Result, succeed, unwrap } from '../../../../shared/result.ts';
import { control } from '../../../../shared/ui/controls.ts';
import { option, valueOf } from '../../../../shared/ui/fields.ts';
import { segments } from '../../../../shared/ui/segments.ts';
import { t } from '../../../../shared/ui/words.ts';
import { stockOf, type Theme, THEMES } from '../../../puzzles/index.ts';
import { kindsOfSkill, offerWith } from '../../../sets/index.ts';
import { anotherOne, placeOfStock, stockAt } from '../../model/sources.ts';
import type { MakerTask } from '../../model/visit.ts';
import type { Desk } from '../desk.ts';
import { type MakerScreen, nextButton, selectField, slipNote } from '../parts.ts';
import { preview } from '../preview.ts';
import { goToWords } from './words.ts';

function skillField(
  skills: readonly Skill[],
  chosen: Skill,
  choose: (skill: Skill) => void,
): TemplateResult {
  const groups = [...groupedBy(skills, unitOf)].map(
    ([unit, own]) =>
      html`<optgroup label=${t(`unit-${unit}`)}>
        ${own.map((skill) => option(skill, t(`skill-${skill}`), chosen))}
      </optgroup>`,
  );
  return selectField(t('make-skill'), groups, choose);
}

/** Tells apart kinds that ask in the same words. */
function wayOf({ entry, scene }: Exercise): 'hands' | 'choice' | 'picture' | 'numbers' {
  if (entry.by === 'hands' || entry.by === 'choice') return entry.by;
  return scene.board || scene.apparatus || (scene.figure && !scene.figureIsCue)
    ? 'picture'
    : 'numbers';
}

/** Kinds have no names, so each goes by the prompt of one of its questions. */
function kindField(
  samples: readonly Result<Exercise, Phrase>[],
  chosen: number,
  choose: (kind: number) => void,
): unknown {
  const posed = samples.flatMap((sample, place) => (sample.ok ? { ...sample.value, place } : []));
  if (posed.length < 2) return nothing;
  const groups = [...groupedBy(posed, wayOf)].map(
    ([way, own]) =>
      html`<optgroup label=${t(`make-way-${way}`)}>
        ${own.map(({ place, prompt }) => option(String(place), t(prompt), String(chosen)))}
      </optgroup>`,
  );
  return selectField(t('make-kind'), groups, (place) => choose(Number(place)));
}

const levelField = (chosen: Level, choose: (level: Level) => void): TemplateResult =>
  html`<div class="make-row" role="radiogroup" aria-labelledby="make-level">
    <b id="make-level">${t('make-level')}</b>
    <div class="segmented">
      ${segments({ name: 'level', options: LEVELS, chosen, label: String, choose })}
    </div>
  </div>`;

const anotherButton = (act: () => void, off = false): TemplateResult =>
  control({ name: 'another', label: t('make-another'), icon: 'again', off }, act);

export function drawnScreen(desk: Desk, { question }: MakerTask<'drawn'>): MakerScreen {
  const choose = (change: Partial<typeof question>): void =>
    desk.amend({ is: 'drawn', question: { ...question, ...change } });
  const standIn = desk.standIn([question.skill]);
  const kinds = standIn ? [] : kindsOfSkill(question.skill, desk.set.edition, kindsOnPage);
  const samples = kinds.map((_, kind) => desk.pose({ ...question, kind }));
  const posed = standIn ? undefined : desk.pose({ ...question, words: '' });
  const draw = (): void => choose(anotherOne(question, (other) => unwrap(desk.pose(other))));
  return {
    heading: t('make-door-drawn'),
    body: html`<div class="make-fields">
        ${skillField(COURSE, question.skill, (skill) => choose({ skill, kind: 0 }))}
        ${kindField(samples, question.kind, (kind) => choose({ kind }))}
        ${levelField(question.level, (level) => choose({ level }))}
      </div>
      ${posed ? preview(posed) : standIn}`,
    foot: html`${anotherButton(draw, !posed?.ok)}
    ${nextButton(posed?.ok ? () => goToWords(desk, question) : undefined)}`,
  };
}

export function stockScreen(desk: Desk, { question }: MakerTask<'stock'>): MakerScreen {
  const choose = (theme: Theme, place: number): void =>
    desk.amend({ is: 'stock', question: stockAt(theme, place) });
  const { theme } = question;
  const themes = THEMES.map((one) => option(one, t(`puzzle-theme-${one}`), theme));
  const puzzles = stockOf(theme).map(({ number, level }, place) =>
    option(String(place), t('make-puzzle-at', { number, level }), String(placeOfStock(question))),
  );
  const standIn = desk.standIn([]);
  return {
    heading: t('make-door-stock'),
    body: html`<div class="make-fields">
        ${selectField(t('make-theme'), themes, (one: Theme) => choose(one, 0))}
        ${selectField(t('make-puzzle'), puzzles, (place) => choose(theme, Number(place)))}
      </div>
      ${standIn ?? preview(desk.pose({ ...question, words: '' }))}`,
    foot: html`${anotherButton(() => choose(theme, placeOfStock(question) + 1))}
    ${nextButton(standIn ? undefined : () => goToWords(desk, question))}`,
  };
}

function numberField(
  { label, range: [least, most] }: OwnNumber,
  typed: string,
  type: (typed: string) => void,
): TemplateResult {
  return html`<label class="make-number">
    <span><b>${t(label)}</b> <small class="muted">${t('make-range', { least, most })}</small></span>
    <input
      inputmode="numeric"
      autocomplete="off"
      .value=${live(typed)}
      @input=${(event: Event) => type(valueOf(event))}
    />
  </label>`;
}

function numberIn(typed: string): number {
  const read = readCount(typed);
  return read.ok ? read.value : NaN;
}

/** `skills` are those that have a kind which takes a teacher's numbers. */
export function numbersScreen(
  desk: Desk,
  task: MakerTask<'numbers'>,
  skills: readonly Skill[],
): MakerScreen {
  const { skill } = task;
  const standIn = desk.standIn([skill]);
  const kinds = standIn ? [] : kindsOfSkill(skill, desk.set.edition, kindsOnPage);
  const samples = kinds.map(({ own }, kind) => {
    const numbers = own?.numbers.map(({ example }) => example) ?? [];
    return desk.pose({ from: 'numbers', skill, kind, numbers, level: 1, words: '' });
  });
  const place = task.kind ?? samples.findIndex(({ ok }) => ok);
  const kind = kinds[place];
  const wanted = kind?.own?.numbers ?? [];
  const typed = task.typed ?? wanted.map(({ example }) => String(example));
  const offer = kind && offerWith(kind, typed.map(numberIn), kindsOnPage, desk.set.edition);
  const fields = wanted.map((number, index) =>
    numberField(number, typed[index] ?? '', (text) =>
      desk.amend({ ...task, typed: typed.map((old, other) => (other === index ? text : old)) }),
    ),
  );
  const shown = offer?.ok
    ? preview(succeed(offer.value.exercise))
    : slipNote(offer?.error ?? phrase('set-newer'));
  return {
    heading: t('make-door-numbers'),
    body: html`<div class="make-fields">
        ${skillField(skills, skill, (chosen) => desk.amend({ is: 'numbers', skill: chosen }))}
        ${kindField(samples, place, (chosen) => desk.amend({ is: 'numbers', skill, kind: chosen }))}
        ${fields}
      </div>
      ${standIn ?? shown}`,
    foot: nextButton(offer?.ok ? () => goToWords(desk, offer.value.question) : undefined),
  };
}
