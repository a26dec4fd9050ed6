/** The part of SCORM 1.2's run-time interface that a lesson uses. Each call answers in text. */
export interface ScormApi {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

function apiAbove(frame: Window | null): ScormApi | undefined {
  if (!frame) return undefined;
  try {
    const { API } = frame as { API?: ScormApi };
    if (API) return API;
  } catch {
    // A window of another origin can't be read, but the ones above it still may be.
  }
  return frame.parent === frame ? undefined : apiAbove(frame.parent);
}

/** A platform puts its API in a window above the lesson, or above the one that opened it. */
export const findApi = (own: Window): ScormApi | undefined =>
  apiAbove(own) ?? apiAbove(own.top?.opener as Window | null);

/** Some platforms answer with a boolean in place of the standard's text. */
export const accepted = (answer: unknown): boolean => String(answer) === 'true';

/** SCORM's HHHH:MM:SS. */
export function timeSpan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const digits = (value: number, width: number): string =>
    String(Math.floor(value)).padStart(width, '0');
  return `${digits(seconds / 3600, 4)}:${digits((seconds / 60) % 60, 2)}:${digits(seconds % 60, 2)}`;
}
