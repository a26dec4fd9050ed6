import type { PupilFact } from '../../../pupil/model/facts.ts';
import { profilesIn, workOf } from '../../../pupil/model/profiles.ts';
import { questionsIn } from '../../../pupil/model/questions.ts';
import { nameOf } from '../../../pupil/ui/profile-picture.ts';
import { t } from '../../../shared/ui/words.ts';
import type { WorkByProfile } from '../model/table.ts';
import type { OpenClass } from './open-class.ts';

/** The pupils' profiles on this device. A removed one can't be linked, but its work still counts. */
export function readProfiles(facts: readonly PupilFact[]): {
  profiles: OpenClass['profiles'];
  work: WorkByProfile;
} {
  const all = profilesIn(facts);
  return {
    profiles: all
      .filter(({ removed }) => !removed)
      .map((profile) => ({ id: profile.id, name: nameOf(profile, all, t) })),
    work: new Map(all.map(({ id }) => [id, questionsIn(workOf(facts, id))])),
  };
}
