// Pairs a round again, keeping what an explanation needs.
import { quote, TournamentError, type PlayerHistory, type Tournament } from '../../core/index.js';
import { readRound } from '../context.js';
import { pairDutch, type PairedBracket } from '../dutch/engine.js';
import { type DutchField, type PairableField, readDutchField } from '../dutch/field.js';

export interface Replay {
  readonly field: PairableField;
  readonly brackets: readonly PairedBracket[];
  /** Each player's opponent, or the place after the last for the bye. */
  readonly opponents: readonly number[];
}

/** By default the latest round that is paired, or else the first. */
export function fieldOf(tournament: Tournament, round: number = Math.max(1, tournament.currentRound)): DutchField {
  // A function without a name may be the Dutch system in a wrapper. If it is not, its boards show as departures.
  const { system = tournament.format === 'swiss' ? 'dutch' : tournament.format } = tournament.toJSON();
  if (system !== 'dutch') {
    throw new TournamentError('unsupported', `Only Dutch pairings can be explained; this event uses ${quote(system)}.`);
  }
  const { players, games, context } = tournament.pairingInput(round);
  return readDutchField(readRound(players, games, context));
}

export function replay(given: DutchField): Replay {
  const { field, brackets } = pairDutch(given);
  const opponents = field.entrants.map(() => field.entrants.length);
  for (const { pairs } of brackets) for (const [a, b] of pairs) [opponents[a], opponents[b]] = [b, a];
  return { field, brackets, opponents };
}

/** From millionths. */
export const points = (score: number): number => score / 1e6;

export const nameOf = ({ id, player: { name } }: PlayerHistory): string => (name ? `${name} (${id})` : id);
