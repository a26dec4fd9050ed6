import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(
  import.meta.glob('../../exercises/kinds/equal-groups/*.ts', { eager: true, import: 'default' }),
);
