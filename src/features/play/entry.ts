import './ui/oware-play.ts';
