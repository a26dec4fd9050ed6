import './ui/oware-make.ts';
