import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(
  import.meta.glob('../../exercises/kinds/remainders/*.ts', { eager: true, import: 'default' }),
);
