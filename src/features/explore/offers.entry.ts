import type { Skill } from '../../exercises/model/skills.ts';
import { InProgress } from '../../pupil/model/in-progress.ts';
import { headwayAt } from '../../pupil/model/path.ts';
import { openLogbook } from '../../pupil/ui/logbook.ts';
import { courseOnPage } from '../../pupil/ui/path-marks.ts';
import { ownStanding } from '../check/index.ts';
import { forChild } from './model/fitting.ts';
import { keepingOfFindings, wasFinished } from './model/progress.ts';

/** The next step is still the page's first offer. */
const AT_ONCE = 2;

const logbook = openLogbook();
const doors = [...document.querySelectorAll<HTMLElement>('[data-investigation]')].map((door) => ({
  door,
  skill: door.dataset.needs as Skill,
  kept: new InProgress(logbook, keepingOfFindings(door.dataset.investigation ?? '')),
}));

logbook.subscribe(() => {
  const learnt = courseOnPage()
    .filter((stop) => ['done', 'mastered'].includes(headwayAt(logbook.work, stop)))
    .map(({ skill }) => skill);
  const offered = forChild(doors, learnt, ownStanding(logbook))
    .filter(({ kept }) => !wasFinished(kept.value))
    .slice(0, AT_ONCE);
  for (const one of doors) one.door.hidden = !offered.includes(one);
  document.querySelector('.explore-offers')?.toggleAttribute('hidden', offered.length === 0);
});
