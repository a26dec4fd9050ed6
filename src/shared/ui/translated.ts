// A browser that translates a page replaces its text nodes, and may drop the comments by which Lit
// finds its places. Lit would then write to nodes that are no longer shown, or throw. So Lit gets
// its own nodes back for the moment that it draws, and the translation returns wherever nothing
// has changed.

/** A text's words, or an element's children. */
type Content = string | readonly Node[];

/** What Lit left in each node that something else has changed since. */
const drawn = new WeakMap<Node, Content>();
let isTranslated = false;

const contentOf = (node: Node): Content => node.nodeValue ?? [...node.childNodes];

/** Children that are in place are not moved, so that they keep the focus. */
function fill(node: Node, content: Content): void {
  if (typeof content === 'string') node.nodeValue = content;
  else {
    for (const child of [...node.childNodes]) if (!content.includes(child)) child.remove();
    content.forEach((child, index) => {
      const there = node.childNodes[index] ?? null;
      if (there !== child) node.insertBefore(child, there);
    });
  }
}

function before(change: MutationRecord, after: Content): Content {
  if (typeof after === 'string') return change.oldValue ?? '';
  const added = [...change.addedNodes];
  const nodes = after.filter((node) => !added.includes(node));
  nodes.splice(nodes.indexOf(change.previousSibling as Node) + 1, 0, ...change.removedNodes);
  return nodes;
}

function remember(changes: MutationRecord[]): void {
  const firsts = changes.filter(({ target }) => !drawn.has(target));
  for (const change of firsts.reverse()) {
    drawn.set(change.target, before(change, drawn.get(change.target) ?? contentOf(change.target)));
    isTranslated = true;
  }
}

const observer = new MutationObserver(remember);

/** Puts back what Lit drew in and under a node, and lists what that took the place of. */
function untranslate(node: Node): [Node, Content][] {
  const content = drawn.get(node);
  const own: [Node, Content][] = content === undefined ? [] : [[node, contentOf(node)]];
  if (content !== undefined) fill(node, content);
  return own.concat([...node.childNodes].flatMap(untranslate));
}

/** While Lit draws: the nodes that it has changed. */
let changed: Node[] | undefined;

function takeChanges(): void {
  const changes = observer.takeRecords();
  if (!changed) remember(changes);
  else for (const { target } of changes) changed.push(target);
}

/** Has Lit draw in a place, whether or not a browser has translated what it drew there before. */
export function despiteTranslation(place: Node, draw: () => void): void {
  takeChanges();
  const translations = isTranslated ? untranslate(place) : [];
  observer.takeRecords();
  // An event that one drawing fires may begin another.
  const outer = changed;
  const parts = (changed ??= []);
  try {
    draw();
  } finally {
    takeChanges();
    changed = outer;
  }
  // A sentence is translated whole, so a change to any part of it spoils all of it.
  const areSpoilt = translations.map(([node]) => {
    const sentence = node instanceof Text ? node.parentNode : node;
    return !place.contains(node) || parts.some((part) => sentence?.contains(part));
  });
  translations.forEach(([node, content], index) =>
    areSpoilt[index] ? drawn.delete(node) : fill(node, content),
  );
  observer.takeRecords();
  observer.observe(place, { subtree: true, childList: true, characterDataOldValue: true });
}
