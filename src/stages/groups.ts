import { asInteger, asList, copy, MAX_PLAYERS, TournamentError, type Player } from '../core/index.js';

/**
 * Deals players into `count` groups in a snake: from the first group to the last, then back, and so on. Give them in
 * the order of their seeds, the strongest first.
 */
export function drawGroups<P extends Player>(players: readonly P[], count: number): P[][] {
  const seeds = asList(players, 'players') as P[];
  if (seeds.length < 2 * asInteger(count, 'The number of groups', 1, MAX_PLAYERS)) {
    throw new TournamentError('too-few-players', `${count} groups need ${2 * count} players, not ${seeds.length}.`);
  }
  const groups = Array.from({ length: count }, (): P[] => []);
  seeds.forEach((player, seed) => {
    const step = seed % (2 * count);
    groups[step < count ? step : 2 * count - 1 - step]?.push(copy(player));
  });
  return groups;
}
