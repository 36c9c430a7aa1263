// Divides a prize fund, and gives out the trophies.
import { compact, isChess, same, unlessEmpty, type Player, type PrizeSharing } from '../../core/index.js';
import { conditionIn, type Ranked, type TableOptions } from '../../competition/entrants.js';
import { teamTable, type TeamStanding } from '../../competition/teams.js';
import { isTeamEvent } from '../participants.js';
import { readField, type Field } from './field.js';
import { groupsOf, type Claimant } from './pools.js';
import { settle } from './settle.js';
import { currencyOf, fundsOf, passes, type Fund } from './terms.js';
import { giveTrophies } from './trophies.js';
import type { Award, Prize, PrizeCategory, PrizeDistribution, PrizeOptions, Trophy } from './types.js';

/** A claimant with a `level`, which is equal for players who share money. */
interface Contestant extends Claimant {
  level: number;
}

/** The awards of a set of categories in which nobody wins more than one amount and one trophy. */
interface Outcome {
  awards: Award[];
  unawarded: Prize[];
  trophies: Trophy[];
}

/** Every amount, the most valuable first. */
const listPrizes = (categories: readonly PrizeCategory[]): Prize[] =>
  categories
    .flatMap(({ name, amounts = [] }) => amounts.map((amount, place) => ({ category: name, place: place + 1, amount })))
    .sort((a, b) => b.amount - a.amount);

function distribute(
  contestants: readonly Contestant[],
  categories: readonly PrizeCategory[],
  sharing: PrizeSharing,
): Outcome {
  let prizes = listPrizes(categories);
  const offered = new Set(prizes.map(({ category }) => category));
  const claimants = contestants.map((contestant) => ({
    ...contestant,
    categories: new Set([...contestant.categories].filter((name) => offered.has(name))),
  }));
  const awards: Award[] = [];
  for (const group of groupsOf(claimants, ({ level, rank }) => (sharing === 'tiebreaks' ? rank : level))) {
    if (prizes.length === 0) break;
    const payments = settle(group, prizes, sharing);
    for (const { claimant, amount, prize } of payments) {
      if (amount === 0 && !prize) continue;
      awards.push({ player: claimant.player, rank: claimant.rank, amount, ...(prize && { prize }) });
    }
    const taken = new Set(payments.map(({ prize }) => prize));
    prizes = prizes.filter((prize) => !taken.has(prize));
  }
  return { awards, unawarded: prizes, trophies: giveTrophies(contestants, categories) };
}

/**
 * Awards the players' prizes. Missing data that leaves a condition undecided is refused only if it changes who wins
 * what.
 */
function playersOutcome(
  event: Ranked,
  { contenders }: Field,
  categories: readonly PrizeCategory[],
  sharing: PrizeSharing,
): Outcome {
  const conditions = categories.map(({ only }) => (only === undefined ? undefined : conditionIn(event, only)));
  const verdicts = contenders.map(({ player, rank, level }) => {
    const tests = categories.flatMap((category, index) =>
      passes(player, category) ? { name: category.name, condition: conditions[index] } : [],
    );
    const sure = tests.filter(({ condition }) => condition?.holds(player) ?? true);
    return { player, rank, level, sure, open: tests.filter(({ condition }) => condition?.isOpen(player)) };
  });
  const outcomeIf = (isGranted: (player: Player) => boolean): Outcome => {
    const contestants = verdicts.map(({ player, rank, level, sure, open }) => {
      const names = [...sure, ...(isGranted(player) ? open : [])].map(({ name }) => name);
      return { player: player.id, rank, level, categories: new Set(names) };
    });
    return distribute(contestants, categories, sharing);
  };
  const outcome = outcomeIf(() => false);
  const doubts = verdicts.flatMap(({ player, open }) =>
    open.flatMap(({ condition }) => (condition ? { player, condition } : [])),
  );
  const matters = (isGranted: (player: Player) => boolean): boolean => !same(outcome, outcomeIf(isGranted));
  if (!doubts[0] || !matters(() => true)) return outcome;
  const { player, condition } = doubts.find((doubt) => matters((other) => other === doubt.player)) ?? doubts[0];
  throw condition.doubt(player);
}

/** A team's place in its table is final, so only teams that share a rank share money. */
function teamsOutcome(table: readonly TeamStanding[], category: PrizeCategory): Outcome {
  const categories = new Set([category.name]);
  const contestants = table.map(({ name, rank }) => ({ player: name, rank, level: rank, categories }));
  return distribute(contestants, [category], 'tiebreaks');
}

/**
 * Chess players on equal points share money. For teams and in other games the tie-breaks decide, as goal difference
 * does.
 */
const usualSharing = ({ tournaments, view }: Field): PrizeSharing =>
  tournaments.every(isChess) && !isTeamEvent(view.history) ? 'equal' : 'tiebreaks';

/** The players' categories, in sets within which nobody wins twice. */
function exclusiveSets({ categories }: Fund): PrizeCategory[][] {
  const individual = categories.filter(({ teams }) => !teams);
  return [individual.filter(({ extra }) => !extra), ...individual.filter(({ extra }) => extra).map((it) => [it])];
}

/** The awarded prizes, with the other data that the prize list needs. */
export interface Awarded {
  distribution: PrizeDistribution;
  field: Field;
  /** The funds, each with the sharing rule that was applied. */
  funds: readonly (Fund & { sharing: PrizeSharing })[];
  /** The table of each category of team prizes, by its name. */
  tables: ReadonlyMap<string, readonly TeamStanding[]>;
}

/** `owner` is the function that the user called. */
export function award(event: Ranked, options: PrizeOptions, owner: string): Awarded {
  const given = fundsOf(event, options, owner);
  const moment: TableOptions = { tiebreaks: options.tiebreaks, round: options.round };
  const field = readField(event, moment);
  const funds = given.map((fund) => ({ ...fund, sharing: fund.sharing ?? usualSharing(field) }));

  const ofPlayers = funds.flatMap((fund) => {
    const own = fund.event === event ? field : readField(fund.event, moment);
    return exclusiveSets(fund).map((categories) => playersOutcome(fund.event, own, categories, fund.sharing));
  });
  const tables = new Map<string, TeamStanding[]>();
  const ofTeams = funds.flatMap((fund) =>
    fund.categories.flatMap((category) => {
      const { name, teams, only } = category;
      if (!teams) return [];
      const { rows } = teamTable(fund.event, { ...teams, only, ...moment }, owner);
      tables.set(name, rows);
      return { category: name, ...teamsOutcome(rows, category) };
    }),
  );

  // A group's own prizes were awarded by the rank within that group, so give each award the overall rank.
  const ranks = new Map(field.contenders.map(({ player, rank }) => [player.id, rank]));
  const playerAwards = ofPlayers
    .flatMap(({ awards }) => awards)
    .map((it) => ({ ...it, rank: ranks.get(it.player) ?? it.rank }));
  const teamAwards = ofTeams.flatMap(({ category, awards }) =>
    awards.map(({ player, ...rest }) => ({ team: player, category, ...rest })),
  );
  const distribution = compact({
    awards: playerAwards.sort((a, b) => a.rank - b.rank),
    unawarded: [...ofPlayers, ...ofTeams].flatMap(({ unawarded }) => unawarded),
    trophies: unlessEmpty(ofPlayers.flatMap(({ trophies }) => trophies)),
    teamAwards: unlessEmpty(teamAwards),
    teamTrophies: unlessEmpty(ofTeams.flatMap(({ trophies }) => trophies)),
    currency: currencyOf(funds),
  });
  return { distribution, field, funds, tables };
}

/**
 * Awards the event's saved prizes, or those in `options`, by a tournament's standings or by the `finalStandings` of a
 * list of stages. Going down the scoregroups, each player takes the most valuable amount for which they are eligible,
 * and the other amounts pass down. Players on the same score share as `sharing` says. Trophies follow the tie-breaks,
 * one per player. A player who was expelled or never paired wins nothing.
 */
export const awardPrizes = (event: Ranked, options: PrizeOptions = {}): PrizeDistribution =>
  award(event, options, 'awardPrizes').distribution;
