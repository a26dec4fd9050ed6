export type Values = Readonly<Record<string, string | number>>;

/** Something to say, in no language yet. Its id names a message in content/messages/. */
export interface Phrase {
  readonly id: string;
  readonly values?: Values;
}

export const phrase = (id: string, values?: Values): Phrase => ({ id, values });

export type Translate = (what: Phrase | string, values?: Values) => string;
