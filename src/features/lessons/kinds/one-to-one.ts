import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(
  import.meta.glob('../../exercises/kinds/one-to-one/*.ts', { eager: true, import: 'default' }),
);
