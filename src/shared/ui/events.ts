/** The file of the element that sends an event adds it to the global `OwareEvents`. */
export type OwareEvent<Name extends keyof OwareEvents> = CustomEvent<OwareEvents[Name]>;

/** Every event bubbles. */
export function announce<Name extends keyof OwareEvents>(
  from: Element,
  name: Name,
  detail: OwareEvents[Name],
): void {
  from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}
