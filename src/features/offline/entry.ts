import './ui/oware-save-offline.ts';
