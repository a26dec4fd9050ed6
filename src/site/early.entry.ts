// The one script that runs before the first paint. It must stay tiny.

// Left to itself, a browser lays a page out in another font before it unpacks ours.
document.fonts.forEach((font) => void font.load());

// A browser is slow to format its first number, so it does that while the other scripts arrive.
setTimeout(() => {
  new Intl.NumberFormat(document.documentElement.lang);
  new Intl.PluralRules(document.documentElement.lang);
});
