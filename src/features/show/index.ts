export { queryOf } from './model/address.ts';
export { stillExhibit } from './model/exhibit.ts';
