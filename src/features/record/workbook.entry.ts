// Fetched only when a workbook is chosen. See ui/workbook-reader.ts.
import { readXlsx } from 'hucre/xlsx';

window.owareReadXlsx = readXlsx;
