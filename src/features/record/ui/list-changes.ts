// What a list would do to the pupils whom a class has already.
import { html, nothing, type TemplateResult } from 'lit';
import { shortened } from '../../../shared/text.ts';
import { tickBox } from '../../../shared/ui/fields.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Difference, EnrolChoices, Enrolment } from '../model/enrol.ts';
import type { MatchedLine } from '../model/matching.ts';
import { cellAt, type Row } from '../model/table.ts';
import { chooser } from './choosers.ts';

/** More lines than this are folded away. */
const LINES_ON_VIEW = 5;
const NOTE_LENGTH = 60;

function describe({ pupil, number, cells }: Row): string {
  const values = { name: pupil.name, number, marks: cells.filter(({ shown }) => shown).length };
  return t(pupil.present ? 'list-is-pupil' : 'list-is-removed', values);
}

function whoIsIt(
  { line, namesakes, identity }: MatchedLine,
  choose: (id: string) => void,
): TemplateResult {
  const options = [
    ...namesakes.map((row) => [row.pupil.id, describe(row)] as const),
    ['new', t('list-is-new')] as const,
    ['nobody', t('list-is-nobody')] as const,
  ];
  // Two lines of one name differ only by what they hold.
  const holds = line.cells.slice(0, 2).map(({ skill, mark, note }) =>
    t('list-cell', {
      skill: t(`skill-${skill}`),
      value: mark ? t(`mark-${mark}`) : quoted(note),
    }),
  );
  const label = [line.name, ...holds].join(' · ');
  return chooser(
    label,
    options,
    typeof identity === 'string' ? identity : identity.pupil.id,
    choose,
  );
}

const quoted = (note: string): string =>
  note ? t('list-note', { note: shortened(note, NOTE_LENGTH) }) : t('list-no-note');

function differenceLine({ row, fact }: Difference): TemplateResult {
  const { shown, note } = cellAt(row, fact.skill);
  const [table, file] =
    fact.type === 'note'
      ? [quoted(note), quoted(fact.text)]
      : [shown?.mark, fact.mark].map((mark) => t(mark ? `mark-${mark}` : 'record-unmarked'));
  return html`<li>
    <b>${row.label}</b> · ${t(`skill-${fact.skill}`)}
    <small>${t('list-difference', { table: table ?? '', file: file ?? '' })}</small>
  </li>`;
}

const fold = (summary: string, count: number, content: unknown): unknown =>
  count === 0
    ? nothing
    : html`<details class="list-changes" ?open=${count <= LINES_ON_VIEW}>
        <summary>${summary}</summary>
        <div class="record-form">${content}</div>
      </details>`;

const differenceList = (id: 'list-taken' | 'list-kept', all: readonly Difference[]): unknown =>
  fold(
    t(id, { count: all.length }),
    all.length,
    html`<ul>
      ${all.map(differenceLine)}
    </ul>`,
  );

export function listChanges(
  { matches, differences }: Enrolment,
  choices: EnrolChoices,
  change: (choices: EnrolChoices) => void,
): TemplateResult {
  const { chosen = new Map(), prefersFile = false } = choices;
  const known = matches.filter(({ namesakes }) => namesakes.length > 0);
  const plain = known.filter(({ isPlain }) => isPlain);
  const unsure = known.filter(({ identity }) => identity === 'nobody').map(({ line }) => line.name);
  const back = known.flatMap(({ identity }) =>
    typeof identity === 'string' || identity.pupil.present ? [] : [identity.pupil.name],
  );
  const ask = (match: MatchedLine): TemplateResult =>
    whoIsIt(match, (id) => change({ ...choices, chosen: new Map([...chosen, [match.line, id]]) }));
  const older = differences.filter(({ isNewer }) => !isNewer);
  const prefer = tickBox(t('list-prefer-file'), prefersFile, () =>
    change({ ...choices, prefersFile: !prefersFile }),
  );
  return html`
    ${back.length > 0 ? html`<p class="note good">${t('list-back', { names: back.join(' · ') })}</p>` : nothing}
    ${unsure.length > 0 ? html`<p class="note slip">${t('list-unsure', { names: unsure.join(' · ') })}</p>` : nothing}
    ${known.filter(({ isPlain }) => !isPlain).map(ask)}
    ${fold(t('list-known', { count: plain.length }), plain.length, plain.map(ask))}
    ${differenceList('list-taken', prefersFile ? differences : differences.filter(({ isNewer }) => isNewer))}
    ${differenceList('list-kept', prefersFile ? [] : older)} ${older.length > 0 ? prefer : nothing}
  `;
}
