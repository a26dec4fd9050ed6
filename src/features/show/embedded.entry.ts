import './ui/embedded-show.ts';
