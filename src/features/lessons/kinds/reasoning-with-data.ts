import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(
  import.meta.glob('../../exercises/kinds/reasoning-with-data/*.ts', {
    eager: true,
    import: 'default',
  }),
);
