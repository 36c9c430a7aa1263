import type { PairingSystem, Scoring, TournamentOptions } from '../core/index.js';

/** Plain options of `Tournament`, to spread and to change. All of them are saved with the event. */
export interface Preset extends Pick<TournamentOptions, 'sport' | 'seeding'> {
  /** Who meets whom. */
  pairingSystem: PairingSystem;
  /** What a result is worth, and what its score must look like. */
  scoring: Scoring;
  /** The codes that `tiebreaksOf` reads. */
  tiebreaks: string[];
}

/** What a card game's rules recommend for a field. */
export interface EventStructure {
  /** The Swiss rounds. */
  rounds: number;
  /** How many players go on to the knockout; 0 for none. */
  cut: number;
}

/** A tie-break's code with those of the suffixes that apply. */
export const code = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('/');
