/** The id of any English message. `astro sync` makes the union anew from content/messages/en/. */
export type MessageId = EnglishMessageId;

export type Values = Readonly<Record<string, string | number>>;

/** Something to say, in no language yet. Its id names a message in content/messages/. */
export interface Phrase {
  readonly id: MessageId;
  readonly values?: Values;
}

export const phrase = (id: MessageId, values?: Values): Phrase => ({ id, values });

export type Translate = (what: Phrase | MessageId, values?: Values) => string;
