// While a child works, the page gives way to one screen: a slim bar and what they are working on.
// The styles are in src/pupil/ui/styles/one-screen.css.

export const isOneScreen = (): boolean => document.documentElement.hasAttribute('data-one-screen');

/** Where a script has failed, the page stays whole to say so. */
export function showOneScreen(isOn: boolean): void {
  const root = document.documentElement;
  root.toggleAttribute('data-one-screen', isOn && root.dataset.scripts === 'on');
}
