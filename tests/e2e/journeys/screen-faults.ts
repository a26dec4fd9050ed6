/** Runs in the page. Names whatever is off the screen, covered, too small to tap or out of its place. */
export function faultsOnScreen(part?: Element): string[] {
  const root = document.documentElement;
  const top = document.querySelector('dialog[open]') ?? part ?? document.querySelector('main');
  const all = (selector) =>
    [...top.querySelectorAll(selector)].filter((one) => one.getClientRects().length > 0);
  const box = (one) => one.getBoundingClientRect();
  const name = (one) =>
    `${one.className.baseVal ?? one.className} ${one.matches('.house, oware-board') ? '' : one.textContent.replace(/\s+/g, ' ').trim()}`;
  const faults = [];
  const refuse = (fault, selector, isFaulty) =>
    faults.push(
      ...all(selector)
        .filter((one) => isFaulty(one, box(one)))
        .map((one) => `${fault}: ${name(one)}`),
    );

  if (!root.hasAttribute('data-one-screen')) faults.push('not one screen');
  const over = Math.max(root.scrollHeight - innerHeight, root.scrollWidth - innerWidth);
  if (over > 0) faults.push(`scrolls by ${over}`);

  const controls = 'button, a, input, select';
  refuse(
    'off the screen',
    `${controls}, .words p, .task p, .note, .sentence, .wood, .figure`,
    (_, { top, left, bottom, right }) =>
      Math.min(top, left, innerHeight - bottom, innerWidth - right) < -0.5,
  );
  refuse('covered', controls, (one, { x, y, width, height }) => {
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return !(one.closest('label') ?? one).contains(hit);
  });
  // A store is drawn slim, and takes a whole fingertip unseen.
  refuse(
    'too small',
    'button:not(.store, [aria-disabled=true]), a.button',
    (_, { width, height }) => Math.min(width, height) < 43.5,
  );
  refuse(
    'spills',
    '.button',
    (one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1,
  );
  refuse('leaves the stage', '.stage > :not(.cheer)', (one, { top, bottom }) => {
    const stage = box(one.parentElement);
    return bottom > stage.bottom + 2 || top < stage.top - 2;
  });
  refuse('too small to read', '.stage > .figure', (one, { width, height }) => {
    const drawn = one.viewBox.baseVal;
    return Math.min(width / drawn.width, height / drawn.height) < 0.6;
  });

  const keyRows = new Set(all('.pad .key').map((key) => box(key).y));
  for (const y of keyRows) {
    const keys = all('.pad .key').filter((key) => box(key).y === y).length;
    if (keys % 5 !== 0) faults.push(`a row of ${keys} keys`);
  }

  const [wayOn] = all('.way-on').map(box);
  refuse(
    'not where the way on is',
    '.pad [data-do=check]',
    (_, { x, y }) => Math.hypot(x - wayOn.x, y - wayOn.y) > 1,
  );
  if (wayOn && innerHeight - wayOn.bottom > 16)
    faults.push('the way on has left the foot of the screen');
  return faults;
}
