/** What the translator adds to each text. Playwright's locators overlook it. */
export const MARK = '\u200b';

export const MANNERS = ['Chrome', 'Firefox', 'Safari'] as const;

/** Runs in the page. It treats the nodes as a browser's translation does, now and as they change. */
export function translateLike([manner, mark]: readonly string[]): void {
  const isDue = (node) =>
    node instanceof Text &&
    /\S/.test(node.data) &&
    !node.data.includes(mark) &&
    node.parentElement.translate &&
    !node.parentElement.closest('script, style, textarea');

  /** The children as a reader meets them: elements, and the runs of words between. */
  function piecesOf(parent) {
    const copy = [];
    for (const node of parent.childNodes) {
      if (node instanceof Element) copy.push(node);
      else if (node instanceof Text) {
        copy.push((typeof copy.at(-1) === 'string' ? copy.pop() : '') + node.data);
      }
    }
    return copy.map((piece) => (typeof piece === 'string' && piece.trim() ? piece + mark : piece));
  }

  const manners = {
    // Each text gives way to an element.
    Chrome(parent) {
      for (const text of [...parent.childNodes].filter(isDue)) {
        const font = document.createElement('font');
        font.append(text.data + mark);
        text.replaceWith(font);
      }
    },
    // Every child is taken out. Comments stay out, and text nodes return with other words.
    Firefox(parent) {
      const pieces = piecesOf(parent);
      const texts = [...parent.childNodes].filter((node) => node instanceof Text);
      while (parent.firstChild) parent.firstChild.remove();
      for (const data of pieces) {
        parent.append(data instanceof Element ? data : Object.assign(texts.shift(), { data }));
      }
    },
    // The texts are new nodes.
    Safari: (parent) => parent.replaceChildren(...piecesOf(parent)),
  };

  function translate(): void {
    for (const element of document.querySelectorAll('body *')) {
      if ([...element.childNodes].some(isDue)) manners[manner](element);
    }
  }
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => requestAnimationFrame(translate)).observe(document.body, changes);
  translate();
}
