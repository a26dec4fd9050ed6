import { type Form, FORMS } from '../../../../exercises/model/standing.ts';
import { hashOf } from '../../model/hash.ts';
import type { SchoolClass } from '../../model/school-class.ts';

const STEPS = ['board', 'slates', 'oral'] as const;

/** All of the Check view's state, so that a reload and Back lose nothing. */
export interface CheckRoute {
  readonly id?: string;
  readonly form?: Form;
  readonly step?: (typeof STEPS)[number];
  /** In the oral check: a pupil's id, and once they have begun, their ticks and crosses. */
  readonly pupil?: string;
  readonly ticks?: readonly boolean[];
}

export function readCheckRoute(parameters: URLSearchParams): CheckRoute {
  const ticks = parameters.get('ticks');
  return {
    id: parameters.get('check') ?? undefined,
    form: FORMS.find((form) => form === parameters.get('form')),
    step: STEPS.find((step) => step === parameters.get('step')),
    pupil: parameters.get('pupil') ?? undefined,
    ticks: ticks === null ? undefined : Array.from(ticks, (tick) => tick === '1'),
  };
}

export const checkHash = ({ id, form, step, pupil, ticks }: CheckRoute): string =>
  hashOf({ view: 'check', check: id, form, step, pupil, ticks: ticks?.map(Number).join('') });

/** Goes on with the class's last check, however old, or begins its first. */
export const lastCheckHash = ({ checks }: SchoolClass): string =>
  checkHash({ id: checks[checks.length - 1]?.id });
