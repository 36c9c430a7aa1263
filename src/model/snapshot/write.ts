import { FACTS, put, virtualPointsEdit } from '../facts/index.js';
import { lengthOf } from '../formats.js';
import { saveFormerHolders } from '../matches/ids.js';
import { customPoints, lastOutdatedRound } from '../next-round/acceleration.js';
import { fork, type State } from '../state/index.js';
import type { TournamentSnapshot } from '../types/index.js';
import { compact, copy, frozenRecord, unlessEmpty } from '../values/index.js';
import { gamesOf, roundPairingOf } from '../copies.js';

/** The version that is written. `older.ts` reads the ones before it. */
export const SNAPSHOT_VERSION = 3;

/** The id of a snapshot's `system`, whichever form it has. */
export const systemIdOf = ({ system }: Pick<TournamentSnapshot, 'system'>): string | undefined =>
  typeof system === 'object' ? system.id : system;

/** A function cannot be saved, so a custom acceleration is evaluated now for every round still to come. */
function withAccelerationAsked(state: State): State {
  const { customAcceleration } = state;
  const length = lengthOf(state);
  if (!customAcceleration || length === Infinity) return state;
  const asked = fork(state);
  let outdated: number | undefined;
  try {
    outdated = lastOutdatedRound(state, customAcceleration);
    for (let round = state.rounds.length + 1; round <= length; round++) {
      put(asked, virtualPointsEdit(round, customPoints(state, round, customAcceleration)));
    }
  } catch {
    // The results must be saved even if the method throws. The reopened event will then refuse to pair without the
    // method.
    return state;
  }
  const players = Array.from(state.players.values(), ({ id, rating }) => compact({ id, rating }));
  const value = { method: 'table', asked: compact({ rounds: length, players, outdated }) } as const;
  put(asked, { type: 'setting', key: 'acceleration', value });
  return asked;
}

export function writeSnapshot(given: State): TournamentSnapshot {
  const state = withAccelerationAsked(given);
  const { id, options } = state.system.traits ?? {};
  const saved = Object.values(FACTS).map((fact) => fact.save?.(state));
  const paired = state.rounds.map(({ pairedAfter }) => pairedAfter);
  const former = saveFormerHolders(state);
  const past =
    state.past.length > 0 || paired.some(Boolean) || former ? { paired, changes: state.past, former } : undefined;
  return compact({
    version: SNAPSHOT_VERSION,
    revision: state.revision,
    system: options === undefined || id === undefined ? id : { id, options: copy(options) },
    currentRound: state.rounds.length,
    ...copy(Object.assign({}, ...saved) as Partial<TournamentSnapshot>),
    roundPairings: Object.fromEntries(state.rounds.map((_, index) => [index + 1, roundPairingOf(state, index + 1)])),
    games: gamesOf(state),
    log: copy(unlessEmpty([...state.log])),
    past: past && copy(frozenRecord(past, 'past')),
  }) as TournamentSnapshot;
}
