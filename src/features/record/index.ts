export { recordSheet } from './ui/record-sheet.ts';
