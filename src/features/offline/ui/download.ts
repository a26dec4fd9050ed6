/** A host that says nothing for this long is given up on. A slow one may take any time. */
const SILENCE_MS = 20_000;

export function inTime<Value>(answer: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The host is silent')), SILENCE_MS);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Follows redirects, and resolves once the whole body has arrived. */
export async function download(url: string, cache: RequestCache): Promise<Response> {
  const connection = new AbortController();
  try {
    const response = await inTime(fetch(url, { cache, signal: connection.signal }));
    const body = response.clone().body?.getReader();
    while (body && !(await inTime(body.read())).done);
    return response;
  } catch (error) {
    // A browser has only six connections to a host, and a silent one would be held for ever.
    connection.abort();
    throw error;
  }
}
