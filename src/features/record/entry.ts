import './ui/oware-record.ts';
