// Finds the system that paired a round, which is not the event's own if the event has changed its system since.
import {
  isSystemSwitch,
  quote,
  TournamentError,
  type PairingSystem,
  type Switch,
  type Tournament,
} from '../core/index.js';
import { savedSystem } from './registry.js';

/** The system of one round. */
export interface RoundSystem extends PairingSystem {
  /** Set if the system cannot be made again from what was saved. It then has only an id, and throws if called. */
  isLost?: true;
}

/** The first change of system since `round` was paired. Its `from` names the system that paired the round. */
export function switchAfter({ settings, currentRound }: Tournament, round: number): Switch | undefined {
  if (round > currentRound) return undefined;
  return settings.switched?.find((change) => round <= change.round && isSystemSwitch(change));
}

function rebuilt({ from, options }: Switch): PairingSystem | undefined {
  // Release 0.2.0 did not save the options, and a draw cannot be repeated without its seed.
  if (from === 'random-swiss' && options === undefined) return undefined;
  try {
    return savedSystem(from, options);
  } catch (error) {
    if (error instanceof TournamentError) return undefined;
    throw error;
  }
}

function lostSystem(id: string, round: number): RoundSystem {
  const system: RoundSystem = () => {
    const message = `Round ${round} cannot be paired again, because the event used the system ${quote(id)} then and no longer has it.`;
    throw new TournamentError('unsupported', message, { round });
  };
  system.traits = { id };
  system.isLost = true;
  return system;
}

/** The system, with its options, that the event had when `round` was paired. For a later round it is the event's own. */
export function systemOfRound(tournament: Tournament, round: number): RoundSystem {
  const change = switchAfter(tournament, round);
  return change ? (rebuilt(change) ?? lostSystem(change.from, round)) : tournament.system;
}
