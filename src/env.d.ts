declare namespace App {
  /** What every component may know about the page that it is on. Set in middleware.ts. */
  interface Locals {
    language: import('./shared/messages/languages.ts').Language;
    /** The page's address below its language, such as `lessons/sowing.html`. */
    path: string;
    /** The way from the page up to the top of the site, such as `../../`. */
    root: string;
    t: import('./shared/messages/phrase.ts').Translate;
    needs: import('./shared/content/need.ts').Needs;
  }
}
