export interface Needs {
  /** Paths below src/, such as `features/play/entry.ts`. */
  readonly scripts: string[];
  /** Scripts that a lesson fetches once its first step works. */
  readonly soon: string[];
  /** Paths below src/, such as `board/ui/board.css`. */
  readonly styles: string[];
  /** Names in content/messages/<language>/, without `.ftl`, that the page's scripts will say. */
  readonly topics: string[];
  /** Patterns of an address's query and fragment, for which the page opens as one screen. */
  readonly opens: string[];
}

/** Asks the layout to put these on the page, once each, in the order first asked for. */
export function need(
  { locals }: { locals: { needs: Needs } },
  wanted: { [Kind in keyof Needs]?: readonly string[] },
): void {
  for (const kind of ['scripts', 'soon', 'styles', 'topics', 'opens'] as const) {
    const names = locals.needs[kind];
    for (const name of wanted[kind] ?? []) if (!names.includes(name)) names.push(name);
  }
}
