export { queryOf } from './model/address.ts';
export { stillScene } from './model/scene.ts';
