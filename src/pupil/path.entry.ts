import './ui/oware-next-step.ts';
import { markPath } from './ui/path-marks.ts';
import { openLogbook } from './ui/logbook.ts';

const logbook = openLogbook();
logbook.subscribe(() => markPath(logbook.work));
