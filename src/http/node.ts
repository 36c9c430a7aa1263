// Serves a handler with `node:http`. It imports nothing from that module and relies only on the shapes below, so the
// entry point stays portable.

/** The parts of Node's `IncomingMessage` that are used. */
export interface NodeRequest {
  /** The HTTP method, such as `GET`. */
  method?: string | undefined;
  /** The path and the query. */
  url?: string | undefined;
  /** The headers' names and values, alternating. */
  rawHeaders: string[];
  /** The body. */
  [Symbol.asyncIterator](): AsyncIterator<Uint8Array>;
}

/** The parts of Node's `ServerResponse` that are used. */
export interface NodeResponse {
  /** Whether the connection is gone. */
  destroyed: boolean;
  /** Sends the status, and the headers as alternating names and values. */
  writeHead(status: number, headers: string[]): unknown;
  /** Writes a chunk, and returns `false` if the client is not keeping up. */
  write(chunk: Uint8Array): boolean;
  /** Ends the answer. */
  end(): unknown;
  /** Ends the connection. */
  destroy(): unknown;
  /** Listens for an event. */
  on(event: 'close' | 'drain', listener: () => void): unknown;
}

/** A client that reads nothing for this long is disconnected. */
const STALLED_MS = 60_000;

function requestOf(incoming: NodeRequest, onRead: (isDone: boolean) => void): Request {
  const { method = 'GET', url = '/', rawHeaders } = incoming;
  const headers = new Headers();
  for (let index = 0; index < rawHeaders.length; index += 2) {
    headers.append(rawHeaders[index] ?? '', rawHeaders[index + 1] ?? '');
  }
  const { origin } = new URL(`http://${headers.get('host') ?? 'localhost'}`);
  const address = url.startsWith('/') ? origin + url : url;
  if (method === 'GET' || method === 'HEAD') return new Request(address, { method, headers });
  onRead(!headers.has('transfer-encoding') && !Number(headers.get('content-length')));
  const chunks = incoming[Symbol.asyncIterator]();
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    const chunk = await chunks.next();
    onRead(chunk.done === true);
    if (chunk.done) controller.close();
    else controller.enqueue(chunk.value);
  };
  const body = new ReadableStream({ pull }, { highWaterMark: 0 });
  return new Request(address, { method, headers, body, duplex: 'half' });
}

/** Sends a body with back-pressure: the next chunk is read only once the connection has accepted the last. */
async function send(body: ReadableStream<Uint8Array>, outgoing: NodeResponse): Promise<void> {
  const reader = body.getReader();
  let resume = (): void => undefined;
  const stop = (): void => {
    resume();
    reader.cancel().catch(() => undefined);
  };
  outgoing.on('drain', () => {
    resume();
  });
  outgoing.on('close', stop);
  if (outgoing.destroyed) stop();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (outgoing.write(chunk.value) || outgoing.destroyed) continue;
    const stalled = setTimeout(() => outgoing.destroy(), STALLED_MS);
    await new Promise<void>((resolve) => (resume = resolve));
    clearTimeout(stalled);
  }
}

/**
 * Makes a listener for `createServer` of `node:http` from any function from `Request` to `Response`.
 *
 * @example
 * createServer(toNodeListener(createHandler(store, { authorize }))).listen(8080);
 */
export function toNodeListener(
  handle: (request: Request) => Response | Promise<Response>,
): (incoming: NodeRequest, outgoing: NodeResponse) => void {
  const serve = async (incoming: NodeRequest, outgoing: NodeResponse): Promise<void> => {
    const body = { isRead: true };
    let request: Request | undefined;
    try {
      request = requestOf(incoming, (isDone) => (body.isRead = isDone));
    } catch {
      // The Fetch API rejected the host, the method or a header, so the answer is a 400.
    }
    const response = request ? await handle(request) : new Response(null, { status: 400 });
    // Close the connection rather than wait for the rest of a refused body.
    outgoing.writeHead(response.status, [
      ...[...response.headers].flat(),
      ...(body.isRead ? [] : ['connection', 'close']),
    ]);
    if (response.body) await send(response.body as ReadableStream<Uint8Array>, outgoing);
    outgoing.end();
  };
  return (incoming, outgoing) => {
    serve(incoming, outgoing).catch((error: unknown) => {
      console.error(error);
      outgoing.destroy();
    });
  };
}
