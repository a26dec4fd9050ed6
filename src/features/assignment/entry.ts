import './ui/oware-assignment.ts';
