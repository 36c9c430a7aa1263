// Classifies a player's rounds, as articles 15 and 16.1 do.
import { formatRules, type History, type PlayerHistory, type RoundEntry } from '../../model/index.js';
import type { Settings } from './definition.js';

/** A game with no result yet is neither played nor unplayed: it counts for nothing. */
export const isUnfinished = ({ kind }: RoundEntry): boolean => kind === 'pending' || kind === 'adjourned';

export const isForfeit = ({ kind }: RoundEntry): boolean => kind === 'forfeit-win' || kind === 'forfeit-loss';

/** 16.1.1. The rounds before a late entry count like those after a withdrawal. */
export const isRequestedBye = ({ kind }: RoundEntry): boolean =>
  kind === 'half-bye' || kind === 'zero-bye' || kind === 'absent';

/** 16.1.2: a voluntary unplayed round. */
export const isVoluntary = (entry: RoundEntry): boolean => entry.kind === 'forfeit-loss' || isRequestedBye(entry);

/** Whether the player ever had an opponent. A player who never had one must not change anybody else's tie-break. */
export const tookPart = ({ entries }: PlayerHistory): boolean => entries.some(({ opponent }) => opponent !== undefined);

/** The opponent's entry for the same round. */
export const otherSide = (entry: RoundEntry): RoundEntry | undefined => entry.opponent?.entries[entry.round - 1];

/** What the other side scored: goals, games or points. */
export const conceded = (entry: RoundEntry): number => otherSide(entry)?.gamePoints ?? 0;

/** Whether the round has an opponent and a result, whether it was played or forfeited. */
export const isDecidedMatch = (entry: RoundEntry): boolean => entry.opponent !== undefined && !isUnfinished(entry);

/** 15.2: where a table or a bracket fixes the opponents, forfeits are games and article 16 does not apply. */
export function hasFixedOpponents({ format }: History): boolean {
  const { tableIsFixed, hasBracket } = formatRules(format);
  return tableIsFixed || hasBracket;
}

type RoundTest = (entry: RoundEntry) => boolean;

const isPlayed: RoundTest = ({ kind }) => kind === 'game';
const isPlayedOrForfeit: RoundTest = (entry) => isPlayed(entry) || isForfeit(entry);

/** The rounds that count as games against the scheduled opponent: forfeits too under 15.2 or `/P`. */
export const encounters = (history: History, settings: Settings): RoundTest =>
  hasFixedOpponents(history) || settings.forfeitsPlayed ? isPlayedOrForfeit : isPlayed;

/** The rounds that article 7 counts as games. Since 2026, 15.2 excludes a round robin's forfeit losses. */
export function ownGames(history: History, settings: Settings): RoundTest {
  if (!hasFixedOpponents(history) || settings.edition === 2024) return encounters(history, settings);
  return (entry) => isPlayed(entry) || entry.kind === 'forfeit-win';
}

/** The rounds that article 10 counts as games. Since 2026, 15.2 excludes all of a round robin's forfeits. */
export const ratedGames = (history: History, settings: Settings): RoundTest =>
  settings.edition === 2024 ? encounters(history, settings) : isPlayed;
