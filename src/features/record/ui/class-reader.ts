import type { Markbook } from '../model/markbook.ts';

/** Reads the class that a page wants. One that can't be read is not asked for twice. */
export class ClassReader {
  private readonly markbook: Markbook;
  private readonly onAnswer: () => void;
  private asked?: { classId: string; isAwaited: boolean };

  constructor(markbook: Markbook, onAnswer: () => void) {
    this.markbook = markbook;
    this.onAnswer = onAnswer;
  }

  get isAwaited(): boolean {
    return this.asked?.isAwaited ?? false;
  }

  want(classId?: string): void {
    if (!classId || this.markbook.records.logs.has(classId)) this.asked = undefined;
    else if (this.asked?.classId !== classId) void this.read(classId);
  }

  private async read(classId: string): Promise<void> {
    const asked = { classId, isAwaited: true };
    this.asked = asked;
    await this.markbook.open(classId);
    asked.isAwaited = false;
    this.onAnswer();
  }
}
