// Which names this machine answers to, and which requests come from the machine itself.
import { isIP } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';

/** The headers that a proxy adds. A proxied request comes from someone else, although it arrives on loopback. */
const PROXY_HEADERS = ['forwarded', 'via', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip'];

/** The adapters of containers, virtual machines and tunnels, which no phone in the hall can reach. */
const VIRTUAL_ADAPTER = /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|tun|utun|tap|wg|tailscale|zt)/i;

const isLoopback = (name: string): boolean => /^(localhost|::1|(::ffff:)?127(\.\d{1,3}){3})$/.test(name);

/** The name in the `Host` header, without the port. It is empty if the header is absent or malformed. */
function hostOf({ headers }: Request): string {
  const [, name, address] = /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::\d+)?$/i.exec(headers.get('host') ?? '') ?? [];
  return (name ?? address ?? '').toLowerCase();
}

/**
 * Guards against DNS rebinding, in which another site points its own name at this machine so that its page counts as
 * same-origin. Only host names that no such site can own are accepted.
 */
export function isOwnHost(request: Request, isOpen: boolean): boolean {
  const host = hostOf(request);
  const machine = hostname().toLowerCase();
  const isInHall = isIP(host) !== 0 || host === machine || host === `${machine.replace(/\..*/, '')}.local`;
  return isLoopback(host) || (isOpen && isInHall);
}

/** `peer` is the address of the connection's other end. A header can make the answer no, but never yes. */
export const isFromThisMachine = (request: Request, peer: string): boolean =>
  isLoopback(peer) && isLoopback(hostOf(request)) && !PROXY_HEADERS.some((name) => request.headers.has(name));

/** This machine's origins on its current networks, with the most likely one first. */
export function hallAddresses(port: number): string[] {
  const found = Object.entries(networkInterfaces()).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, isUnlikely: VIRTUAL_ADAPTER.test(adapter) || address.startsWith('169.254.') })),
  );
  found.sort((a, b) => Number(a.isUnlikely) - Number(b.isUnlikely));
  return found.map(({ address }) => `http://${address}:${port}`);
}
