import { PrintDesk } from './ui/print-desk.ts';

new PrintDesk().open();
