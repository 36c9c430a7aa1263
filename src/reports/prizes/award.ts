import {
  asFunction,
  asList,
  asRecord,
  asText,
  optional,
  quote,
  TournamentError,
  type Tournament,
} from '../../core/index.js';
import { checkCall } from '../arguments.js';
import { divide, nextPool, total, type Claimant, type Pool } from './pools.js';
import type { Award, Prize, PrizeCategory, PrizeDistribution, PrizeOptions, PrizeSharing } from './types.js';

const SHARINGS: readonly PrizeSharing[] = ['equal', 'hort', 'tiebreaks'];

function refuse(message: string): never {
  throw new TournamentError('invalid-argument', message);
}

function checkCategory(category: unknown): void {
  const { name, amounts, eligible } = asRecord(category, 'Each category');
  asText(name, "A category's name");
  asList(amounts, `The amounts of ${quote(name)}`);
  optional(eligible, (test) => asFunction(test, `The eligible of ${quote(name)}`));
}

/** Every prize, the most valuable first. */
function listPrizes(categories: readonly PrizeCategory[]): Prize[] {
  asList(categories, 'categories').forEach(checkCategory);
  const prizes = categories.flatMap(({ name, amounts }, index) => {
    if (categories.findIndex((other) => other.name === name) < index)
      refuse(`Two categories are named ${quote(name)}.`);
    return amounts.map((amount, place) => {
      const which = `Prize ${place + 1} of ${quote(name)}`;
      if (!Number.isInteger(amount) || amount <= 0) refuse(`${which} is ${quote(amount)}; give whole cents above 0.`);
      if (amount > (amounts[place - 1] ?? amount)) refuse(`${which} is worth more than the prize before it.`);
      return { category: name, place: place + 1, amount };
    });
  });
  if (!Number.isSafeInteger(total(prizes.map(({ amount }) => amount)))) refuse('The prize fund is too large to count.');
  return prizes.sort((a, b) => b.amount - a.amount);
}

/** Splits a list into its runs of equal `key`. */
function runs<T>(items: readonly T[], key: (item: T) => number): T[][] {
  const groups = new Map<number, T[]>();
  for (const item of items) {
    const group = groups.get(key(item));
    if (group) group.push(item);
    else groups.set(key(item), [item]);
  }
  return [...groups.values()];
}

/** Half of each prize stays with its holder, or with all who have the holder's rank; the other halves are divided. */
function hortShares({ members, held, caps }: Pool): number[] {
  const keptOf = (amount: number): number => Math.ceil(amount / 2);
  const lines = members.map((member, index) => ({
    rank: member.standing.rank,
    prize: held.get(member)?.amount ?? 0,
    cap: caps[index] ?? 0,
  }));
  const kept = runs(lines, ({ rank }) => rank).flatMap((level) =>
    divide(
      total(level.map(({ prize }) => keptOf(prize))),
      level.map(({ cap }) => keptOf(cap)),
    ),
  );
  const pooled = divide(
    total(lines.map(({ prize }) => prize - keptOf(prize))),
    caps.map((cap) => cap - keptOf(cap)),
  );
  return kept.map((amount, index) => amount + (pooled[index] ?? 0));
}

/**
 * Divides a prize fund by the standings. Going down the score groups, each player takes at most one prize, the most
 * valuable that is open to them, and the rest pass down. Players level on score share as `sharing` says.
 */
export function awardPrizes(tournament: Tournament, options: PrizeOptions): PrizeDistribution {
  checkCall(tournament, options);
  const { categories, sharing = 'equal', tiebreaks, round } = options;
  if (!SHARINGS.includes(sharing)) refuse(`Sharing is one of ${SHARINGS.join(', ')}, not ${quote(sharing)}.`);
  let prizes = listPrizes(categories);
  const open = new Map(
    tournament.players.map((player) => [
      player.id,
      new Set(categories.filter(({ eligible }) => !eligible || eligible(player)).map(({ name }) => name)),
    ]),
  );
  const claimants = tournament
    .standings(tiebreaks, { round })
    .map((standing): Claimant => ({ standing, categories: open.get(standing.player) ?? new Set() }));

  const awards: Award[] = [];
  for (let group of runs(claimants, ({ standing }) => (sharing === 'tiebreaks' ? standing.rank : standing.score))) {
    for (let pool = nextPool(group, prizes); pool.members.length > 0; pool = nextPool(group, prizes)) {
      const { members, held } = pool;
      const amounts = sharing === 'hort' ? hortShares(pool) : pool.shares;
      members.forEach((member, index) => {
        const [amount = 0, prize] = [amounts[index], held.get(member)];
        const { player, rank } = member.standing;
        if (amount > 0 || prize) awards.push({ player, rank, amount, ...(prize && { prize }) });
      });
      const [paid, taken] = [new Set(members), new Set(held.values())];
      group = group.filter((member) => !paid.has(member));
      prizes = prizes.filter((prize) => !taken.has(prize));
    }
  }
  return { awards: awards.sort((a, b) => a.rank - b.rank), unawarded: prizes };
}
