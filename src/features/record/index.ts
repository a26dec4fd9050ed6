export { readClassList } from './model/class-list/preview.ts';
