import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(import.meta.glob('../../exercises/kinds/comparing/*.ts', { eager: true, import: 'default' }));
