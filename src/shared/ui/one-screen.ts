// While a child works, the page gives way to one screen: a slim bar and what they are working on.
// The styles are in src/pupil/ui/styles/one-screen.css.

export const isOneScreen = (): boolean => document.documentElement.hasAttribute('data-one-screen');

export function showOneScreen(isOn: boolean): void {
  document.documentElement.toggleAttribute('data-one-screen', isOn);
}
