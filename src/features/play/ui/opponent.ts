import type { Consult } from '../model/opponent/adviser.ts';
import OpponentWorker from './opponent-worker.ts?worker&inline';

/** A worker that has answered is kept, for its code is already compiled. */
let idle: Worker | undefined;

/** Asks the opponent in a worker. A search can't be interrupted, so an unwanted one is ended. */
export const consultWorker: Consult = (query, signal) =>
  new Promise((resolve, reject) => {
    const worker = idle ?? new OpponentWorker();
    idle = undefined;
    const dismiss = (): void => worker.terminate();
    signal.addEventListener('abort', dismiss);

    worker.onmessage = ({ data }) => {
      signal.removeEventListener('abort', dismiss);
      idle = worker;
      resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      dismiss();
      reject(new Error(event.message));
    };
    worker.postMessage(query);
  });
