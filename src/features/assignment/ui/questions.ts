import type { Round } from '../../../exercises/model/round.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import { kindsOnPage } from '../../../exercises/ui/kinds-on-page.ts';
import { fetchKinds } from '../../../exercises/ui/later-kinds.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { type Result, succeed } from '../../../shared/result.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { fetchSetPart, partsOfSet, posedSet, type SetPart } from '../../sets/index.ts';
import type { Assignment } from '../model/assignment.ts';
import { assignedRound, sittingRound } from '../model/sitting.ts';

type Posed = Result<Round, Phrase>;

function posed(assignment: Assignment): Posed {
  if (!assignment.made) return succeed(assignedRound(assignment, kindsOnPage));
  const exercises = posedSet(assignment.made);
  return exercises.ok ? succeed(sittingRound(exercises.value)) : exercises;
}

/** Fetches only what the page's assignment needs, and poses it once. */
export class Questions {
  private readonly kinds: Arrivals<Skill>;
  private readonly setParts: Arrivals<SetPart>;
  private round?: Posed;

  constructor(redraw: () => void) {
    this.kinds = new Arrivals(fetchKinds, redraw);
    this.setParts = new Arrivals(fetchSetPart, redraw);
  }

  whenPosed(assignment: Assignment, draw: (round: Posed) => unknown): unknown {
    const standIn = assignment.made
      ? this.setParts.standIn(partsOfSet(assignment.made))
      : this.kinds.standIn(assignment.skills);
    return standIn ?? draw((this.round ??= posed(assignment)));
  }
}
