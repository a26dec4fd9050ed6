import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(
  import.meta.glob('../../exercises/kinds/tens-and-ones/*.ts', { eager: true, import: 'default' }),
);
