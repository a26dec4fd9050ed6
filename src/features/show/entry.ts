import './ui/oware-show.ts';
