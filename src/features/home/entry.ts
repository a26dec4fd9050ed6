import './ui/oware-free-board.ts';
import './ui/oware-garden.ts';
