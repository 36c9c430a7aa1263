// The address at which phones and other desks reach the server.
import { signal } from '@preact/signals';
import type { Hall, Link } from './hall-types.js';
import { useAnswer, useIsChief, type Answer } from './hooks.js';
import { recall, remember } from './memory.js';
import { linkTo } from './route.js';
import { ask, hasServer } from './server.js';

const chosen = signal(recall('address'));

/** Chooses which address the links use, on a computer that is in several networks. */
export function chooseAddress(address: string): void {
  remember('address', (chosen.value = address));
}

/** The server's addresses. Only the chief must ask for them, since anyone else has reached it by one already. */
export function useHall(): Answer<Hall> {
  const isChief = useIsChief();
  const known = { isOpen: hasServer, addresses: hasServer ? [location.origin] : [] };
  return useAnswer(async () => (hasServer && isChief ? ask<Hall>('hall') : known), [isChief]);
}

export const addressOf = ({ addresses }: Hall): string | undefined =>
  addresses.find((it) => it === chosen.value) ?? addresses[0];

/** The address that a QR code holds. Without a link, it opens the event for a spectator. */
export const urlOf = (address: string, event: string, link?: Link): string =>
  `${address}/${linkTo(event, '', { secret: link?.secret })}`;
