import { asOptions, asRecord, quote, TournamentError, type PairingSystem } from '../core/index.js';
import { adjacent, createAdjacent } from './adjacent.js';
import { burstein } from './burstein.js';
import { doubleSwiss } from './double-swiss.js';
import { dubov } from './dubov/engine.js';
import { dutch } from './dutch/engine.js';
import { createKeizer } from './keizer/engine.js';
import { createDoubleElimination, createKnockout, doubleElimination, knockout } from './knockout/systems.js';
import { createLim, lim } from './lim/engine.js';
import { createRandomSwiss } from './random-swiss.js';
import { createRoundRobin, doubleRoundRobin, roundRobin } from './round-robin/index.js';
import { createTeamSwiss, teamSwiss } from './team-swiss.js';
import { quad } from './us-chess/conventions.js';
import { createUSChess, usChess } from './us-chess/engine.js';

/** The systems that are saved as a bare id. An id that has been released stays here for ever. */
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
  createRoundRobin({ cycles: 2, swapLastRounds: false }),
  doubleRoundRobin,
  adjacent,
  createAdjacent({ bye: 'lowest' }),
  knockout,
  doubleElimination,
  createKeizer(),
  createRandomSwiss(),
  usChess,
  quad,
];

/** The functions that create a system which is saved as `{ id, options }`. Each validates its own options. */
const factories = (): Record<string, (options: never) => PairingSystem> => ({
  lim: createLim,
  'team-swiss': createTeamSwiss,
  'round-robin': createRoundRobin,
  'double-round-robin': (options: object) => createRoundRobin({ cycles: 2, ...options }),
  adjacent: createAdjacent,
  knockout: createKnockout,
  'double-elimination': createDoubleElimination,
  keizer: createKeizer,
  'random-swiss': createRandomSwiss,
  'us-chess': createUSChess,
});

/** The ids that need no options. */
export const pairingSystemIds = (): string[] => builtInSystems().flatMap(({ traits }) => traits?.id ?? []);

function withoutOptions(id: unknown): PairingSystem {
  // This id and `round-robin-xN` give the table with its last two rounds swapped. An event that was saved under one of
  // these ids has the plain table, and gets it back through `traits.variant`.
  if (id === 'double-round-robin') return doubleRoundRobin;
  const system = builtInSystems().find(({ traits }) => traits?.id === id);
  if (system) return system;
  const cycles = typeof id === 'string' && /^round-robin-x([1-9]\d{0,2})(?:-swapped)?$/.exec(id)?.[1];
  if (cycles) return createRoundRobin({ cycles: Number(cycles) });
  const known = pairingSystemIds().join(', ');
  throw new TournamentError(
    'unknown-system',
    `No built-in pairing system is called ${quote(id)}. There are: ${known}.`,
  );
}

/**
 * Returns the built-in system that a snapshot saves as `system`. That is its `traits.id`, alone or with the options of
 * its `create` function, as in `{ id: 'round-robin', options: { cycles: 4 } }`. The system has the current defaults,
 * and `fromJSON` restores the ones that a saved event was made with.
 *
 * @throws TournamentError `unknown-system`, or `invalid-argument` for options that the system does not take.
 */
export function pairingSystemById(system: string | { id: string; options?: unknown } | undefined): PairingSystem {
  const named: { id?: string | undefined; options?: unknown } =
    system && typeof system === 'object' ? system : { id: system };
  asOptions(named, 'pairingSystemById', ['id', 'options']);
  const { id, options = {} } = named;
  const plain = withoutOptions(id);
  if (Object.keys(asRecord(options, 'options')).length === 0) return plain;
  const create = factories()[id!];
  if (create) return create(options as never);
  throw new TournamentError('invalid-argument', `The pairing system ${quote(id)} takes no options.`);
}

/**
 * The system exactly as a file or snapshot saved it. Unlike `pairingSystemById`, it does not apply the current
 * defaults.
 */
export function savedSystem(id: string, options?: unknown): PairingSystem {
  const system = pairingSystemById({ id, options });
  return system.traits?.variant?.(id) ?? system.traits?.restore?.(options) ?? system;
}
