export { queryOf } from './model/address.ts';
export { stillExhibit } from './model/exhibit.ts';
export { editedWith, setUpCaption, type SetUpTool } from './model/setting-up.ts';
export { setUpTools, type Toolbox } from './ui/set-up-tools.ts';
