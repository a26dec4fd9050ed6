export const STICK_ZIP = 'oware-lessons.zip';

/** Stands in a page for the zip's size, which is known only after the page is in the zip. */
export const STICK_SIZE = '[size]';
