import './ui/oware-explore.ts';
