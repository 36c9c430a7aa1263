// From one stage to the players of the next.
import {
  asFlag,
  asFunction,
  asInteger,
  asList,
  asOptions,
  copy,
  MAX_PLAYERS,
  quoteAll,
  refuse,
  shownName,
  TournamentError,
  type Player,
  type Standing,
  type Tournament,
} from '../core/index.js';
import { followDraw, keepApart, type FixedDraw } from './draws.js';
import { afterPlayOff } from './final-standings.js';
import {
  checkTournament,
  commonSize,
  compareRecords,
  groupName,
  groupsOf,
  isTournament,
  ranksBeforeTiebreaks,
  type CompareRecords,
  type RecordOptions,
  type Stage,
} from './stage.js';

/** What `qualifiers` takes. */
export interface QualifierOptions extends RecordOptions {
  /** How many go on from each group. */
  top: number;
  /** How many more go on from the next place, by their records. Default 0. */
  best?: number;
  /** Play-offs that settle ties: among players of one group, or among those who compete for `best`. */
  playOffs?: readonly Tournament[];
  /** The bracket, where regulations fix it. Default: by place and record, with group-mates kept apart. */
  draw?: FixedDraw;
}

const SETTLE = 'Add a tie-break, draw lots, or pass a play-off in playOffs.';

function refuseTie(players: string[], what: string, advice = SETTLE): never {
  throw new TournamentError('not-allowed', (name) => `${quoteAll(players, name)} are level ${what}.`, {
    players,
    advice,
    remedyFields: { playOffs: [] },
  });
}

/** Refuses if there is a tie between the first `count` players of `table` and the rest. */
function checkNoTieAt(table: readonly Standing[], count: number, what: string): void {
  const rank = table[count - 1]?.rank;
  if (rank === undefined || rank !== table[count]?.rank) return;
  refuseTie(
    table.filter((row) => row.rank === rank).map(({ player }) => player),
    what,
  );
}

/** A Swiss of open length is over whenever the organiser says so, provided that no result is awaited. */
export function isFinished(tournament: Tournament): boolean {
  const open = tournament.rounds === Infinity && tournament.currentRound > 0;
  return tournament.isComplete || (open && tournament.missingResults().length === 0);
}

function checkFinished(tournament: Tournament, name: string): void {
  if (isFinished(tournament)) return;
  throw new TournamentError('results-missing', `${name} is not finished. Play it to the end first.`);
}

/** The groups whose players at `place`, from 0, have the `best` records. */
function bestOfNext(tables: readonly Standing[][], place: number, best: number, compare: CompareRecords): number[] {
  const candidates = tables
    .flatMap((table, group) => {
      // Any of the players tied for the place may end up holding it, so the group qualifies if the best of them would.
      const level = table.slice(place).filter(({ rank }) => rank === table[place]?.rank);
      const [player] = level.map((row) => row.player).sort(compare);
      return player === undefined ? [] : { group, player };
    })
    .sort((a, b) => compare(a.player, b.player));
  const last = candidates[best - 1];
  if (!last) {
    const message = `best is ${best}, but only ${candidates.length} groups have a player in place ${place + 1}.`;
    throw new TournamentError('too-few-players', message);
  }
  const level = candidates.filter(({ player }) => compare(player, last.player) === 0);
  if (level.at(-1) !== last) {
    refuseTie(
      level.map(({ player }) => player),
      `for the last of the ${best} best in place ${place + 1}`,
      'Give across a further tie-break, or pass a play-off in playOffs.',
    );
  }
  const groups = candidates.slice(0, best).map(({ group }) => group);
  for (const group of groups)
    checkNoTieAt(tables[group] ?? [], place + 1, `for place ${place + 1} of group ${groupName(group)}`);
  return groups;
}

/**
 * Copies of a tournament's players for the next stage, by id. That stage knows of no erasure, so an erased person is
 * named as on the sheets.
 */
export function entrantsOf(tournament: Tournament): Map<string, Player> {
  const players = copy(tournament.players) as Player[];
  const erased = new Set(tournament.erased);
  for (const person of players.flatMap((player) => [player, ...(player.roster ?? [])])) {
    if (erased.has(person.id)) person.name = shownName(person, tournament);
  }
  return new Map(players.map((player) => [player.id, player]));
}

/** Applies the play-offs within a group to its table, and those between groups to the comparison of records. */
function standingsAfter(groups: Tournament[], options: QualifierOptions): [Standing[][], CompareRecords] {
  const results = asList(options.playOffs ?? [], 'playOffs').map((playOff) => {
    if (!isTournament(playOff)) return refuse(playOff, 'Each of playOffs', 'a Tournament');
    checkFinished(playOff, 'A play-off');
    return playOff.standings();
  });
  const inAny = new Set(results.flat().map(({ player }) => player));
  let tables = groups.map((group) => group.standings());
  const between: Map<string, number>[] = [];
  for (const result of results) {
    const ranks = new Map(result.map(({ player, rank }) => [player, rank]));
    tables = tables.map((table) =>
      table.filter(({ player }) => ranks.has(player)).length > 1 ? afterPlayOff(table, result, inAny) : table,
    );
    between.push(ranks);
  }
  const byRecord = compareRecords(groups, tables, options);
  const compare: CompareRecords = (a, b) =>
    between.reduce((order, ranks) => order || (ranks.get(a) ?? NaN) - (ranks.get(b) ?? NaN) || 0, byRecord(a, b));
  return [tables, compare];
}

/**
 * The players who go on from a finished stage, in the order of their seeds. Each has that seed as `qualifiedAs`, so
 * the next tournament keeps the order. Each group ranks by its own tie-breaks, and withdrawn and house players are skipped.
 * From groups, the winners come first, then the runners-up, each placed so that group-mates meet as late as possible.
 *
 * @throws TournamentError `not-allowed`, with `players`, for a tie for the last place; `results-missing`.
 */
export function qualifiers(stage: Stage, options: QualifierOptions): Player[] {
  const groups = groupsOf(stage);
  const given = asOptions(options, 'qualifiers', ['top', 'best', 'across', 'evenOut', 'playOffs', 'draw']);
  const top = asInteger(given.top, 'top', 1, MAX_PLAYERS);
  const best = asInteger(given.best ?? 0, 'best', 0, groups.length);
  asList(given.across ?? [], 'across').forEach((tiebreak) => asFunction(tiebreak, 'Each of across'));
  asFlag(given.evenOut, 'evenOut');
  const nameOf = (group: number): string => (groups.length > 1 ? `group ${groupName(group)}` : 'the stage');
  groups.forEach((group, index) => {
    checkFinished(group, groups.length > 1 ? `Group ${groupName(index)}` : 'The stage');
  });

  const [whole, compare] = standingsAfter(groups, options);
  const entrants = groups.map(entrantsOf);
  const tables = whole.map((table, group) =>
    table.filter(({ player, withdrawn }) => !withdrawn && !entrants[group]?.get(player)?.housePlayer),
  );
  tables.forEach((table, group) => {
    if (table.length < top) {
      throw new TournamentError(
        'too-few-players',
        `top is ${top}, but ${nameOf(group)} has ${table.length} players left.`,
      );
    }
    checkNoTieAt(table, top, `for place ${top} of ${nameOf(group)}`);
  });

  const idAt = (place: number, group: number): string => tables[group]?.[place]?.player ?? '';
  const places = Array.from({ length: top }, (_, place) =>
    [...groups.keys()].sort((a, b) => compare(idAt(place, a), idAt(place, b))),
  );
  if (best > 0) {
    const size = commonSize(groups, whole, options.evenOut);
    whole.forEach((table, group) => {
      checkNoTieAt(table, size, `at the foot of ${nameOf(group)}, whose games are to be left out of the comparison`);
    });
    places.push(bestOfNext(tables, top, best, compare));
  }
  if (options.draw) {
    // In a fixed draw each place has its own path, so ties within the qualifying places must be settled too.
    tables.forEach((table, group) => {
      for (let place = 1; place < top; place++) checkNoTieAt(table, place, `for place ${place} of ${nameOf(group)}`);
    });
  }
  const seeds = options.draw
    ? followDraw(options.draw, places)
    : keepApart(places).flatMap((inOrder, place) => inOrder.map((group) => [place, group] as const));
  return seeds.map(([place, group], index) => ({
    ...(entrants[group]?.get(idAt(place, group)) as Player),
    qualifiedAs: index + 1,
  }));
}

/**
 * The players who are level on score at a place, from 1, in the order of the tournament's tie-breaks: the field of a
 * play-off. One player alone means that there is no tie. In a knockout they are those who share the place. Each has
 * the first of the places at stake as `qualifiedAs`, so the play-off keeps their order.
 */
export function tiedFor(tournament: Tournament, place: number): Player[] {
  checkTournament(tournament);
  const ranks = ranksBeforeTiebreaks(tournament);
  const qualifiedAs = [...ranks.values()][asInteger(place, 'The place', 1, ranks.size) - 1];
  const entrants = entrantsOf(tournament);
  return tournament
    .standings()
    .filter(({ player }) => ranks.get(player) === qualifiedAs)
    .map(({ player }) => ({ ...(entrants.get(player) as Player), qualifiedAs }));
}
