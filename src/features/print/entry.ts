import { openedSet, withQuestions } from '../sets/index.ts';
import { PrintPage } from './ui/print-page.ts';
import { SetPrinter } from './ui/set-printer.ts';

const link = openedSet();
(link ? new SetPrinter(withQuestions(link)) : new PrintPage()).open();
