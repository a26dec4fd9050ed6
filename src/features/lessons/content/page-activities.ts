import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { houseIn, positionIn } from '../../../board/content/positions.ts';
import { moveFrom, roundFrom } from '../../../exercises/model/activity.ts';
import { KINDS } from '../../../exercises/model/catalogue.ts';
import { stepsOf } from '../../../exercises/model/move-views.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import { blaming } from '../../../shared/content/faults.ts';
import { readYaml } from '../../../shared/content/read-yaml.ts';
import type { Language } from '../../../shared/messages/languages.ts';
import { type ActivityData, ActivitySchema } from './activities.ts';
import { lessonFile, readLesson } from './lessons.ts';
import { puzzleIn } from './puzzles.ts';

interface Activities {
  readonly activities: Readonly<Record<string, ActivityData>>;
  readonly skill?: Skill;
}

/** Throws, naming the file, if an activity can't be done. */
export function checkActivity(where: string, data: ActivityData): void {
  if (data.type === 'guide') {
    positionIn(where, data.position);
    houseIn(where, data.house);
  }
  if (data.type === 'puzzle') puzzleIn(where, data.puzzle);
  blaming(`${where} can't be done`, () => {
    if (data.type === 'guide') stepsOf(moveFrom(data));
    if (data.type === 'questions') roundFrom({ seed: where, ask: data.ask }, KINDS);
  });
}

/** Throws unless the prose places each activity once, in order, as every language must. */
export function checkPlacing(file: string, prose: string, ids: readonly string[]): void {
  const placed = Array.from(prose.matchAll(/<Activity\s+id="([^"]*)"/g), ([, id]) => id);
  if (String(placed) === String(ids)) return;
  throw new Error(`${file}: it places [${placed.join(', ')}] but should place [${ids.join(', ')}]`);
}

/** The checked activities of the page at an address, such as `lessons/sowing.html`. */
export function activitiesAt(path: string, language: Language): Activities {
  const id = basename(path, '.html');
  const isLesson = dirname(path) === 'lessons';
  const file = isLesson ? lessonFile(id) : join('content', 'pages', id, 'activities.yaml');
  const found: Activities = isLesson
    ? readLesson(id)
    : { activities: readYaml(file, v.record(v.string(), ActivitySchema)) };

  for (const [name, data] of Object.entries(found.activities)) {
    checkActivity(`${file}: ${name}`, data);
  }
  const prose = join(dirname(file), `${language}.mdx`);
  checkPlacing(prose, readFileSync(prose, 'utf8'), Object.keys(found.activities));
  return found;
}
