// Checks the options that all stores share, and turns them into settings.
import {
  asFunction,
  asInteger,
  asOptions,
  optional,
  quote,
  systemIdOf,
  Tournament,
  TournamentError,
  type AccelerationMethod,
  type PairingSystem,
  type TournamentSnapshot,
} from '../core/index.js';
import { isCompetitionSnapshot } from '../competition/event.js';
import { pairingSystemById } from '../pairing/registry.js';
import { DEFAULT_LOCK_TIMEOUT, MAX_TIMEOUT, type StoreSettings } from './backend.js';
import type { StoreOptions } from './types.js';

const missing = (id: string, what: string, option: keyof StoreOptions): TournamentError =>
  new TournamentError(
    'unknown-system',
    `Tournament ${quote(id)} uses ${what}, which this store cannot restore. Pass it as the store's ${option} option.`,
  );

function systemsById(given: NonNullable<StoreOptions['pairingSystem']>): Map<string | undefined, PairingSystem> {
  const systems = new Map<string | undefined, PairingSystem>();
  for (const system of [given].flat()) {
    const id = asFunction(system, 'A pairing system').traits?.id;
    if (systems.has(id)) {
      throw new TournamentError('invalid-argument', "Give each of the store's pairing systems its own traits.id.");
    }
    systems.set(id, system);
  }
  return systems;
}

/** Checks the options of the function `owner`, which may take `otherKeys` besides those of every store. */
export function readStoreOptions(options: StoreOptions, owner: string, otherKeys: string[] = []): StoreSettings {
  asOptions(options, owner, ['pairingSystem', 'acceleration', 'lockTimeout', ...otherKeys]);
  const { pairingSystem = [], acceleration, lockTimeout = DEFAULT_LOCK_TIMEOUT } = options;
  const systems = systemsById(pairingSystem);
  optional(acceleration, (it) => asFunction(it, "A store's acceleration, such as (id) => method,"));

  function systemOf(id: string, snapshot: TournamentSnapshot): PairingSystem {
    const name = systemIdOf(snapshot);
    try {
      return systems.get(name) ?? pairingSystemById(snapshot.system);
    } catch {
      const which = name === undefined ? 'a pairing system with no traits.id' : `the pairing system ${quote(name)}`;
      throw missing(id, which, 'pairingSystem');
    }
  }

  function accelerationOf(
    id: string,
    { acceleration: saved }: TournamentSnapshot,
    section?: string,
  ): AccelerationMethod | undefined {
    return saved === undefined || saved.method === 'baku' ? undefined : acceleration?.(id, section);
  }

  return {
    lockTimeout: asInteger(lockTimeout, 'lockTimeout, in milliseconds,', 1, MAX_TIMEOUT),
    openerOf: (id) => (snapshot, section) =>
      Tournament.fromJSON(snapshot, systemOf(id, snapshot), accelerationOf(id, snapshot, section)),
    checkNew(id, snapshot) {
      const sections = isCompetitionSnapshot(snapshot) ? snapshot.sections : [{ id: undefined, tournament: snapshot }];
      for (const { id: section, tournament } of sections) {
        if (tournament.acceleration?.method === 'custom' && accelerationOf(id, tournament, section) === undefined) {
          throw missing(id, 'an acceleration that could not be saved', 'acceleration');
        }
      }
    },
  };
}
