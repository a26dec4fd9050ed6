import { PrintPage } from './ui/print-page.ts';

new PrintPage().open();
