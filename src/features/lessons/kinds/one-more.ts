import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(import.meta.glob('../../exercises/kinds/one-more/*.ts', { eager: true, import: 'default' }));
