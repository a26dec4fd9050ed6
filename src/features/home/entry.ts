import './ui/oware-free-board.ts';
