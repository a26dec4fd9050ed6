import { runLaterScripts } from '../../../shared/ui/later.ts';
import type { LoadReader, ReadXlsx } from '../model/class-list/workbook.ts';

declare global {
  interface Window {
    owareReadXlsx?: ReadXlsx;
  }
}

export const loadReader: LoadReader = async () => {
  await runLaterScripts('workbook-reader');
  return window.owareReadXlsx;
};
