import { enrol } from '../../../exercises/ui/enrolment.ts';

enrol(import.meta.glob('../../exercises/kinds/adding/*.ts', { eager: true, import: 'default' }));
