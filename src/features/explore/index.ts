export { investigationFor, investigationLink } from './ui/for-group.ts';
