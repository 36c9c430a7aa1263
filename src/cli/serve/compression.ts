// A large event's view is half a megabyte, and after each result every phone in the hall loads it over one Wi-Fi network.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const KEPT_ANSWERS = 32;

/** Makes a function that compresses responses. Requests for the same content share one compressed copy. */
export function compressor(): (request: Request, response: Response) => Promise<Response> {
  const kept = new Map<string, Promise<Uint8Array>>();
  return async (request, response) => {
    const { status, headers, body } = response;
    const tag = headers.get('etag');
    const isAccepted = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers.get('accept-encoding') ?? '');
    if (request.method !== 'GET' || status !== 200 || tag === null || !body || !isAccepted) return response;

    const key = `${tag} ${request.url}`;
    const bytes = kept.get(key) ?? response.arrayBuffer().then((plain) => promisify(gzip)(plain));
    // A map keeps its keys in insertion order, so after this the first key is the least recently used.
    kept.delete(key);
    kept.set(key, bytes);
    const [oldest = ''] = kept.keys();
    if (kept.size > KEPT_ANSWERS) kept.delete(oldest);

    const compressed = await bytes;
    headers.set('Content-Encoding', 'gzip');
    headers.set('Content-Length', String(compressed.length));
    headers.append('Vary', 'Accept-Encoding');
    return new Response(compressed, { status, headers });
  };
}
