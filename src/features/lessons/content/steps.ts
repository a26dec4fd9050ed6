/** One screen of a lesson, as HTML. */
export interface LessonStep {
  /** Its activity's id, which is the same in every language. */
  readonly id: string;
  /** The last heading so far, if there has been one. */
  readonly heading?: string;
  readonly words: string;
  /** An activity with its form for paper, or else a picture. */
  readonly thing: string;
  readonly isPicture: boolean;
}

const STEP = /(.*?)(<(oware-[\w-]+|figure)\b.*?<\/\3>(?:\s*<article\b.*?<\/article>)?)/gs;

/** Cuts a lesson's prose after each activity and each picture. Throws if the player can't show it. */
export function stepsIn(file: string, html: string): LessonStep[] {
  let heading: string | undefined;
  const steps = Array.from(html.matchAll(STEP), ([, words = '', thing = '', tag], index) => {
    heading = /<h2\b[^>]*>(.*?)<\/h2>/s.exec(words)?.[1] ?? heading;
    const id = /^<[^<]*? id="([^"]+)"/.exec(thing)?.[1] ?? `step-${index + 1}`;
    return { id, heading, words, thing, isPicture: tag === 'figure' };
  });
  const rest = html.replace(STEP, '').trim();
  if (rest) throw new Error(`${file}: no activity or picture follows the words ${rest}`);
  return steps;
}
