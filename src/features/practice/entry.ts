import { Practice } from './ui/practice.ts';
import { openLogbook } from '../../pupil/ui/logbook.ts';

const page = document.querySelector<HTMLElement>('.practice');
if (page) new Practice(page, openLogbook());
