import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(
  import.meta.glob('../../exercises/kinds/counting-on/*.ts', { eager: true, import: 'default' }),
);
