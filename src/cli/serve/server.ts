// Runs the site on a port until it is told to stop.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Hall } from '../../app/hall-types.js';
import { toNodeListener } from '../../http/index.js';
import { Failure } from '../failure.js';
import { fileFailure, withFileFailure } from '../files.js';
import { complain, lines, print } from '../terminal.js';
import { Links } from './links.js';
import { hallAddresses } from './network.js';
import { createSite } from './site.js';
import { openDatabase, openFolder, type Storage } from './storage.js';

const LOOPBACK = '127.0.0.1';
const EVERY_NETWORK = '0.0.0.0';
/** How long a request that is under way may take once the server is stopping. */
const GRACE_MS = 2000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

/** What `wallchart serve` was asked for. */
export interface ServeOptions {
  folder: string | undefined;
  database: string | undefined;
  port: number;
  isOpen: boolean;
}

async function listen(server: Server, { port, isOpen }: ServeOptions): Promise<void> {
  try {
    await once(server.listen(port, isOpen ? EVERY_NETWORK : LOOPBACK), 'listening');
  } catch (error) {
    const failure = fileFailure(`listen on port ${port}`, error);
    const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isBusy ? `Port ${port} is in use, perhaps by another "wallchart serve".` : failure.message;
    throw new Failure(`${cause} Choose another with --port, or any free one with --port 0.`, failure.exitCode);
  }
}

function hallLines({ isOpen, addresses }: Hall): string[] {
  if (!isOpen) return ['Only this computer can reach it. With --hall, phones and other desks can too.'];
  if (addresses.length === 0)
    return ['This computer is not connected to a network. Once it is, the Hall screen shows its address.'];
  return [
    `Spectators in the hall can open ${addresses.join(' or ')}`,
    'The Hall screen of an event has the links for desks and players.',
  ];
}

/** A second signal ends the process at once. */
const untilStopped = (): Promise<void> =>
  new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });

function onError(error: unknown): void {
  complain(error instanceof Error ? error.message : String(error));
}

async function run({ store, place, linksFile }: Storage, options: ServeOptions): Promise<void> {
  const { isOpen } = options;
  // The command is built into a folder beside the page.
  const pageFile = join(__dirname, '..', 'served.html');
  const page = await withFileFailure(`read the app, ${pageFile}`, () => readFileSync(pageFile, 'utf8'));
  const links = await withFileFailure(`read ${linksFile}`, () => new Links(linksFile));
  const server = createServer((incoming, outgoing) => {
    const peer = incoming.socket.remoteAddress ?? '';
    toNodeListener((request) => site.answer(request, peer))(incoming, outgoing);
  });
  const hall = (): Hall => ({ isOpen, addresses: isOpen ? hallAddresses(port) : [] });
  const site = createSite({ store, links, hall, page, isOpen, onError });

  await listen(server, options);
  const { port } = server.address() as AddressInfo;
  server.on('error', onError);
  const stopped = untilStopped();
  print(
    lines([
      `http://${LOOPBACK}:${port}/`,
      'Open this address in a browser on this computer to run your events.',
      `They are kept in ${place}`,
      ...hallLines(hall()),
      'Press Ctrl+C to stop.',
    ]),
  );
  await stopped;

  const closed = once(server.close(), 'close');
  await site.close();
  // Connections whose streams have just ended become idle only on the next tick.
  setImmediate(() => {
    server.closeIdleConnections();
  });
  setTimeout(() => {
    server.closeAllConnections();
  }, GRACE_MS).unref();
  await closed;
  await site.close();
}

export async function serve(options: ServeOptions): Promise<void> {
  const storage = await (options.database === undefined ? openFolder(options.folder) : openDatabase(options.database));
  try {
    await run(storage, options);
  } finally {
    await storage.close();
  }
}
