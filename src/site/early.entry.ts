// The one script that runs before the first paint. It must stay tiny.

// Until this says `on`, a page shows CannotStart.astro in place of whatever needs scripts.
const { dataset } = document.documentElement;
// The newest things that we need: Chrome got the first in 93, Safari 15.4 and Firefox 98 the second.
dataset.scripts = 'hasOwn' in Object && 'HTMLDialogElement' in window ? 'on' : 'old';
// A page says at which of its addresses it opens as one screen.
const asked = location.search + location.hash;
if (dataset.scripts === 'on' && dataset.opens && RegExp(dataset.opens, 'i').test(asked)) {
  dataset.oneScreen = '';
}

const ownFolder = (document.currentScript as HTMLScriptElement).src.replace(/[^/]*$/, '');

/** One of our scripts did not arrive, or threw as it ran. What a host adds to a page may fail. */
function noteFailure({ target }: Event): void {
  const script = (document.currentScript ?? target) as Partial<HTMLScriptElement>;
  const isOurs = script.defer && script.src?.startsWith(ownFolder);
  if (!isOurs || dataset.scripts !== 'on') return;
  dataset.scripts = 'failed';
  delete dataset.oneScreen;
}
addEventListener('error', noteFailure, true);
// Whatever asks for a script later on says for itself when that fails.
addEventListener('DOMContentLoaded', () => removeEventListener('error', noteFailure, true));

// Left to itself, a browser lays a page out in another font before it unpacks ours.
document.fonts.forEach((font) => void font.load());

// A browser is slow to format its first number, so it does that while the other scripts arrive.
setTimeout(() => {
  new Intl.NumberFormat(document.documentElement.lang);
  new Intl.PluralRules(document.documentElement.lang);
});
