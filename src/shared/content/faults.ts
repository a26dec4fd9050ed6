import * as v from 'valibot';

function causeOf(error: unknown): string {
  if (v.isValiError(error)) return v.summarize(error.issues);
  return error instanceof Error ? error.message : String(error);
}

/** Runs a task. If it throws, the error says where in content/ the fault lies. */
export function blaming<T>(where: string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw new Error(`${where}: ${causeOf(error)}`, { cause: error });
  }
}
