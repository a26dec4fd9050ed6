import './ui/oware-planner.ts';
