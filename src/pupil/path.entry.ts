import './ui/oware-next-step.ts';
import { openLogbook } from './ui/logbook.ts';
import { markPath } from './ui/path-marks.ts';

const logbook = openLogbook();
logbook.subscribe(() => markPath(logbook.work));
