import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { parse } from 'yaml';
import { onceByText } from '../../../shared/content/by-text.ts';
import { blaming } from '../../../shared/content/faults.ts';
import { checkedId } from '../../../shared/content/messages.ts';
import { readYaml } from '../../../shared/content/read-yaml.ts';
import { type Language, LANGUAGES } from '../../../shared/messages/languages.ts';
import type { MessageId } from '../../../shared/messages/phrase.ts';
import { type Plan, readPlan } from '../model/plan.ts';
import { checkEmbeds, checkScript } from '../model/script.ts';

const CurriculaSchema = v.record(
  v.string(),
  v.strictObject({
    language: v.optional(v.string()),
    headings: v.optional(v.record(v.string(), v.string())),
  }),
);

/** Where a lesson stands in one curriculum: codes, or headings in the curriculum's language. */
interface CurriculumLink {
  readonly name: MessageId;
  readonly language?: string;
  readonly places: readonly string[];
}

export interface LinkedPlan extends Plan {
  readonly links: readonly CurriculumLink[];
}

const inFile = <T>(file: string, read: (text: string) => T): T =>
  blaming(file, () => read(readFileSync(file, 'utf8')));

const planIn = onceByText((text) => readPlan(parse(text)));

function linksOf(plan: Plan, content: string): CurriculumLink[] {
  const curricula = readYaml(join(content, 'curricula.yaml'), CurriculaSchema);
  const unknown = Object.keys(plan.curriculum).find((id) => !(id in curricula));
  if (unknown) throw new Error(`curricula.yaml has no curriculum "${unknown}"`);

  return Object.entries(curricula).map(([curriculum, { language, headings }]) => {
    const places = (plan.curriculum[curriculum] ?? []).map((id) => {
      const place = headings ? headings[id] : id;
      if (!place) throw new Error(`curricula.yaml has no heading "${id}" for ${curriculum}`);
      return place;
    });
    return { name: checkedId(`curriculum-${curriculum}`), language, places };
  });
}

function checkLanguages(
  plan: Plan,
  fileOf: (language: Language) => string,
  check: typeof checkScript,
): void {
  const original = inFile(fileOf(LANGUAGES[0]), String);
  for (const language of LANGUAGES)
    inFile(fileOf(language), (prose) => check(plan, prose, original));
}

/** Reads a lesson's plan and checks its prose in every language. An error names its file. */
export function readLessonPlan(id: string, content = 'content'): LinkedPlan {
  const folder = join(content, 'lessons', id);
  const plan = inFile(join(folder, 'plan.yaml'), (text) => {
    const read = planIn(text);
    return { ...read, links: linksOf(read, content) };
  });
  checkLanguages(plan, (language) => join(folder, `plan.${language}.mdx`), checkScript);
  return plan;
}

/** The examples of the teachers' page, which are written and checked like those of a plan. */
export function readGuide(): Plan {
  const folder = join('content', 'pages', 'teachers');
  const guide = inFile(join(folder, 'guide.yaml'), planIn);
  checkLanguages(guide, (language) => join(folder, `${language}.mdx`), checkEmbeds);
  return guide;
}
