import { openLogbook } from '../../pupil/ui/logbook.ts';
import { Practice } from './ui/practice.ts';

const page = document.querySelector<HTMLElement>('.practice');
if (page) new Practice(page, openLogbook());
