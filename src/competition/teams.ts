// Team tables from an individual event: the best few of each school, club or other group.
import {
  asOptions,
  asRecord,
  checkTeamRules,
  exact,
  quote,
  TEAM_RULE_KEYS,
  TournamentError,
  USUAL_BEST,
  type TeamRules,
  type Tournament,
} from '../core/index.js';
import { ranked } from '../stages/stage.js';
import type { Condition } from '../text/conditions.js';
import { cellOf, groupedBy, isNothing, teamField } from '../text/fields.js';
import { canonical, fideTiebreaks } from '../tiebreaks/list.js';
import type { Competition } from './competition.js';
import {
  conditionIn,
  enteredSections,
  entrantsOf,
  meets,
  registeredIn,
  tournamentsOf,
  type Entrant,
  type Ranked,
  type TableOptions,
} from './entrants.js';
import { isCompetition } from './event.js';
import { chooseMembers } from './quotas.js';

/** What `teamStandings` takes. */
export interface TeamOptions extends TeamRules, TableOptions {
  /** Only the players who meet this condition belong to a team. */
  only?: string;
}

/** A player's part in a team table. */
export interface TeamMember {
  /** The player's id. */
  player: string;
  /** The player's rank in the individual standings. */
  rank: number;
  /** The player's own score. */
  score: number;
}

/** A row of a team table. */
export interface TeamStanding {
  /** The team's name, as most of its members spell it. */
  name: string;
  /** Teams that are level on score and on every tie-break share a rank. */
  rank: number;
  /** The sum of the scores of `members`. */
  score: number;
  /** The value of each tie-break by its name, except `countback`, which `members` shows. */
  tiebreaks: Record<string, number>;
  /** The members who count, the best first. */
  members: TeamMember[];
  /** The team's other players. */
  reserves: TeamMember[];
}

/** A team before it is ranked. */
interface Team {
  name: string;
  members: Entrant[];
  reserves: Entrant[];
}

/** What a team table is worked out from. */
interface Source {
  entrants: readonly Entrant[];
  best: number;
  options: TableOptions;
}

/** A tie-break between teams. */
interface TeamTiebreak {
  name: string;
  /** The value to show in the table. */
  value?: (team: Team) => number;
  /** The numbers to compare, in order. Higher is always better. */
  key: (team: Team) => number[];
}

const sumOver = ({ members }: Team, value: (member: Entrant) => number): number =>
  exact(members.reduce((sum, member) => sum + value(member), 0));

const scoreOf = (team: Team): number => sumOver(team, ({ standing }) => standing.score);

const TEAM_TIEBREAKS: Readonly<Record<string, (source: Source) => Omit<TeamTiebreak, 'name'>>> = {
  countback: ({ best }) => ({
    key: ({ members }) => Array.from({ length: best }, (_, place) => members[place]?.standing.score ?? -Infinity),
  }),
  places({ entrants, best }) {
    // An empty place counts as one below the last player, so that a smaller team does not gain from it.
    const value = (team: Team): number =>
      sumOver(team, ({ standing }) => standing.rank) + (best - team.members.length) * (entrants.length + 1);
    return { value, key: (team) => [-value(team)] };
  },
  reserve: () => ({
    value: ({ reserves }) => reserves[0]?.standing.score ?? 0,
    key: ({ reserves }) => [reserves[0]?.standing.score ?? -Infinity],
  }),
};

/** The sum of an individual tie-break over the members who count. */
function summedTiebreak(code: string, { entrants, options }: Source): TeamTiebreak {
  const name = canonical(code);
  if (name === undefined) {
    const hint = `Use countback, places, reserve, or a player's code such as BH/C1.`;
    throw new TournamentError('invalid-tiebreak', `A team table has no tie-break ${quote(code)}. ${hint}`);
  }
  const given = options.tiebreaks?.find((tiebreak) => 'code' in tiebreak && tiebreak.code === name);
  const tiebreaks = given ? [given] : fideTiebreaks([name]);
  const valuesIn = (tournament: Tournament): Map<string, number | undefined> =>
    new Map(tournament.standings(tiebreaks, { round: options.round }).map((row) => [row.player, row.tiebreaks[0]]));
  const tournaments = new Set(entrants.map(({ tournament }) => tournament));
  const values = new Map(Array.from(tournaments, (tournament) => [tournament, valuesIn(tournament)]));
  const value = (team: Team): number =>
    sumOver(team, ({ player, tournament }) => values.get(tournament)?.get(player.id) || 0);
  const sign = tiebreaks[0]?.order === 'ascending' ? -1 : 1;
  return { name, value, key: (team) => [sign * value(team)] };
}

function teamTiebreakOf(text: string, source: Source): TeamTiebreak {
  const name = text.trim().toLowerCase();
  const own = Object.hasOwn(TEAM_TIEBREAKS, name) ? TEAM_TIEBREAKS[name] : undefined;
  return own ? { name, ...own(source) } : summedTiebreak(text, source);
}

/** Refuses rules that name a column which nobody in the event has, or a tie-break which does not fit it. */
export function checkTeamColumns(event: Ranked, rules: TeamRules): void {
  const { by, best = USUAL_BEST, quotas = [], teamTiebreaks = [] } = checkTeamRules(rules);
  teamField(registeredIn(event), by);
  for (const { condition } of quotas) conditionIn(event, condition);
  for (const name of teamTiebreaks) teamTiebreakOf(name, { entrants: entrantsOf(event, {}), best, options: {} });
}

/** The most common spelling. Ties are broken alphabetically, so that the name does not depend on the results. */
function mostCommon(spellings: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const spelling of spellings.toSorted()) counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
  return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
}

/** A team table, with what its report needs besides the rows. */
export interface TeamTable {
  rows: TeamStanding[];
  /** As given, or as the event's rules have it. */
  minMembers: number;
  /** The teams that do not reach `minMembers`. */
  tooSmall: string[];
  /** The names of the tie-breaks, in order. */
  tiebreaks: string[];
  /** The condition of each quota. */
  conditions: Condition[];
  /** The condition of `only`. */
  admission: Condition | undefined;
  entrants: readonly Entrant[];
}

const TEAM_OPTIONS = [...TEAM_RULE_KEYS, 'only', 'tiebreaks', 'round'];

/** `owner` is the function that the user called. */
export function teamTable(whole: Ranked | Competition, given: TeamOptions, owner: string): TeamTable {
  asOptions(asRecord(given, "The options, such as { by: 'club' },"), owner, TEAM_OPTIONS);
  const { only, tiebreaks, round, ...rules } = given;
  const event = isCompetition(whole) ? [enteredSections(whole)] : whole;
  const usual = tournamentsOf(event)[0].system.traits?.conventions?.teams;
  const {
    by,
    best = USUAL_BEST,
    minMembers = Math.min(usual?.minMembers ?? 1, best),
    quotas = [],
    teamTiebreaks = usual?.teamTiebreaks ?? ['countback', 'places'],
  } = checkTeamRules(rules);
  const options = { tiebreaks, round };
  const tables = isCompetition(whole) ? enteredSections(whole) : [whole];
  const entrants = tables.flatMap((table) => entrantsOf(table, options));
  const field = teamField(registeredIn(event), by);
  const admission = only === undefined ? undefined : conditionIn(event, only);
  const conditions = quotas.map(({ condition }) => conditionIn(event, condition));
  const measures = teamTiebreaks.map((name) => teamTiebreakOf(name, { entrants, best, options }));

  const nameOf = ({ player }: Entrant): string => cellOf(player, field);
  const candidates = entrants
    .filter((entrant) => entrant.takesPart && !isNothing(nameOf(entrant)))
    .filter(({ player }) => !admission || meets(admission, player))
    .map((entrant) => ({
      ...entrant,
      score: entrant.standing.score,
      fits: conditions.map((condition) => meets(condition, entrant.player)),
    }))
    // After a later stage, or in a knockout, the order of the table is not that of the scores.
    .sort((a, b) => b.score - a.score || a.standing.rank - b.standing.rank);
  const teams = groupedBy(candidates, nameOf).map((players): Team => {
    const members = chooseMembers(players, best, quotas);
    return { name: mostCommon(players.map(nameOf)), members, reserves: players.filter((it) => !members.includes(it)) };
  });

  const isLargeEnough = ({ members, reserves }: Team): boolean =>
    members.length >= Math.min(minMembers, best) && members.length + reserves.length >= minMembers;
  const keyed = teams
    .filter(isLargeEnough)
    .map((team) => ({ team, key: [scoreOf(team), ...measures.flatMap(({ key }) => key(team))] }));
  const order = ranked(keyed, (a, b) => {
    const at = a.key.findIndex((value, index) => value !== b.key[index]);
    return Math.sign((b.key[at] ?? 0) - (a.key[at] ?? 0));
  });
  const memberOf = ({ standing: { player, rank, score } }: Entrant): TeamMember => ({ player, rank, score });
  return {
    rows: order.map(({ team, rank }) => ({
      name: team.name,
      rank,
      score: scoreOf(team),
      tiebreaks: Object.fromEntries(measures.flatMap(({ name, value }) => (value ? [[name, value(team)]] : []))),
      members: team.members.map(memberOf),
      reserves: team.reserves.map(memberOf),
    })),
    minMembers,
    tooSmall: teams.filter((team) => !isLargeEnough(team)).map(({ name }) => name),
    tiebreaks: measures.map(({ name }) => name),
    conditions,
    admission,
    entrants,
  };
}

/**
 * Ranks the schools, clubs or other groups of an individual event by the scores of their best members. A player who
 * was expelled, or who left without being paired, belongs to no team. In an event with stages, the first stage's scores
 * count. A competition pools its sections, and counts a player who was moved only in their new section.
 *
 * @example
 * teamStandings(tournament, { by: 'club', best: 4, quotas: [{ condition: 'sex=w', atLeast: 1 }] });
 */
export const teamStandings = (event: Ranked | Competition, options: TeamOptions): TeamStanding[] =>
  teamTable(event, options, 'teamStandings').rows;
