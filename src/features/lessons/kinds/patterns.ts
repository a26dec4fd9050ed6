import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(import.meta.glob('../../exercises/kinds/patterns/*.ts', { eager: true, import: 'default' }));
