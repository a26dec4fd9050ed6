import './ui/oware-puzzles.ts';
