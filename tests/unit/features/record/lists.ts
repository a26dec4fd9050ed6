import { readXlsx } from 'hucre/xlsx';
import { openFile } from '../../../../src/features/record/model/class-list/open-file.ts';
import { previewOf } from '../../../../src/features/record/model/class-list/preview.ts';
import { readClassList } from '../../../../src/features/record/model/class-list/read-class-list.ts';
import { bytesOf } from './school.ts';

const asBytes = (file) => (typeof file === 'string' ? bytesOf(file) : file);

export const read = (file, language = 'en', encoding = undefined) =>
  readClassList(asBytes(file), language, encoding);

export const namesIn = async (file, ...rest) => (await read(file, ...rest)).value?.names;

export const doubtsIn = async (file) => (await read(file)).value.doubts;

export const opened = async (file) =>
  (await openFile(asBytes(file), async () => readXlsx, 'en')).value;

export const previewIn = async (file, choices = {}) => previewOf(await opened(file), choices);
