import { quote, TournamentError, type PairingSystem } from '../core/index.js';
import { adjacent, createAdjacent } from './adjacent.js';
import { burstein } from './burstein/index.js';
import { doubleSwiss } from './double-swiss/index.js';
import { dubov } from './dubov/index.js';
import { dutch } from './dutch/index.js';
import { createLim, lim } from './lim/index.js';
import { createRoundRobin, doubleRoundRobin, roundRobin } from './round-robin.js';
import { createTeamSwiss, teamSwiss } from './team-swiss/index.js';

/** Every built-in system that has a fixed id. */
const builtInSystems = (): PairingSystem[] => [
  dutch,
  dubov,
  burstein,
  lim,
  createLim({ maxi: true }),
  doubleSwiss,
  teamSwiss,
  createTeamSwiss({ secondaryScore: false }),
  createTeamSwiss({ colorPreferences: 'type-b' }),
  createTeamSwiss({ colorPreferences: 'type-b', secondaryScore: false }),
  createTeamSwiss({ colorPreferences: 'none' }),
  createTeamSwiss({ colorPreferences: 'none', secondaryScore: false }),
  roundRobin,
  doubleRoundRobin,
  createRoundRobin({ cycles: 2, swapLastRounds: true }),
  adjacent,
  createAdjacent({ bye: 'lowest' }),
];

/** The ids of those systems. */
export const pairingSystemIds = (): string[] => builtInSystems().flatMap(({ traits }) => traits?.id ?? []);

/** The built-in system with this `traits.id`, which is what a snapshot saves as `system`. */
export function pairingSystemById(id: string | undefined): PairingSystem {
  const system = builtInSystems().find(({ traits }) => traits?.id === id);
  if (system) return system;
  const cycles = typeof id === 'string' && /^round-robin-x([1-9]\d{0,2})$/.exec(id)?.[1];
  if (cycles) return createRoundRobin({ cycles: Number(cycles) });
  const known = pairingSystemIds().join(', ');
  throw new TournamentError(
    'unknown-system',
    `No built-in pairing system is called ${quote(id)}. There are: ${known}.`,
  );
}
