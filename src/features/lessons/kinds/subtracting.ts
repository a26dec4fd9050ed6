import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(
  import.meta.glob('../../exercises/kinds/subtracting/*.ts', { eager: true, import: 'default' }),
);
