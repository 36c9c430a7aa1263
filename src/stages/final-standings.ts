// One table for an event in stages.
import {
  asList,
  quoteAll,
  refuse,
  TournamentError,
  type Player,
  type Standing,
  type Tournament,
} from '../core/index.js';
import { compareRecords, groupsOf, membership, ranked, ranksBeforeTiebreaks, type Stage } from './stage.js';

/** A row of the standings of a whole event. Its `score` and `tiebreaks` are the first stage's, which everyone played. */
export interface FinalStanding extends Standing {
  /** The last stage that the player played, from 0. Absent for those who played only the first. */
  stage?: number;
}

/** One tournament of a stage. */
interface Group {
  stage: number;
  tournament: Tournament;
  /** `ranksBeforeTiebreaks`, once it has been needed. */
  levels?: ReadonlyMap<string, number>;
}

/** How one player ended a stage. */
interface Finish {
  group: Group;
  player: Player;
  standing: Standing;
}

/** A stage, read once. */
interface Played {
  /** Everyone who was entered, by id. */
  field: ReadonlyMap<string, Player>;
  table: Standing[];
  finishes: ReadonlyMap<string, Finish>;
}

/** Reads a stage. Its groups are merged into one table, by place in the group and then by record. */
function readStage(given: Stage, stage: number): Played {
  const tournaments = groupsOf(given);
  const field = new Map<string, Player>();
  const finishes = new Map<string, Finish>();
  const belongs = membership([tournaments]);
  const tables = tournaments.map((tournament) => {
    const group = { stage, tournament };
    const table = tournament.standings();
    for (const player of tournament.players) if (belongs(tournament, player.id)) field.set(player.id, player);
    for (const standing of table.filter(({ player }) => belongs(tournament, player))) {
      finishes.set(standing.player, { group, player: field.get(standing.player) as Player, standing });
    }
    return table;
  });
  const compare = compareRecords(tournaments, tables);
  const rows = Array.from(finishes.values(), ({ standing }) => standing);
  return { field, finishes, table: ranked(rows, (a, b) => a.rank - b.rank || compare(a.player, b.player)) };
}

/** Whether two players ended one tournament on one score, or hold the same place in two groups. */
function areLevel(a: Finish | undefined, b: Finish | undefined): boolean {
  if (!a || a.group.stage !== b?.group.stage) return false;
  if (a.group !== b.group) return a.standing.rank === b.standing.rank;
  const levels = (a.group.levels ??= ranksBeforeTiebreaks(a.group.tournament));
  return levels.get(a.player.id) === levels.get(b.player.id);
}

/**
 * Redistributes the places in `table` that are held by the players of `later` and by those `passedOver`. The players of
 * `later` come first, in its order, and then the others, in their old order. Everyone else keeps their place.
 */
function reassignPlaces<Row extends Standing>(
  table: readonly Row[],
  later: readonly Standing[],
  passedOver: readonly Row[],
): Row[] {
  const rows = new Map(table.map((row) => [row.player, row]));
  const byRank = (a: Standing, b: Standing): number => a.rank - b.rank;
  const wentOn = later.flatMap(({ player, rank }) => {
    const row = rows.get(player);
    return row ? { ...row, rank } : [];
  });
  const behind = ranked(passedOver, byRank).map((row) => ({ ...row, rank: wentOn.length + row.rank }));
  const moving = [...ranked(wentOn, byRank), ...behind];
  const ids = new Set(moving.map(({ player }) => player));
  // Three who share second place hold the places 2, 3 and 4.
  const places: number[] = [];
  for (const { player, rank } of table) if (ids.has(player)) places.push(Math.max(rank, (places.at(-1) ?? 0) + 1));
  const moved = moving.map((row) => ({ ...row, rank: places[row.rank - 1] ?? row.rank }));
  return [...moved, ...table.filter(({ player }) => !ids.has(player))].sort(byRank);
}

/** A group's table after a play-off. A tied player who took part in no play-off ranks below those who did. */
export function afterPlayOff(
  table: readonly Standing[],
  playOff: readonly Standing[],
  inAny: ReadonlySet<string>,
): Standing[] {
  const field = new Set(playOff.map(({ player }) => player));
  const ranks = new Set(table.filter(({ player }) => field.has(player)).map(({ rank }) => rank));
  const absent = table.filter(({ player, rank }) => !inAny.has(player) && ranks.has(rank));
  return reassignPlaces(table, playOff, absent);
}

/**
 * How a stage's players were chosen, judging by their `qualifiedAs`. `tiedFor` gives everyone the same number, and
 * `qualifiers` gives different ones. Players copied by hand have none, or have those of the stage before.
 */
function chooserOf({ field }: Played, before: ReadonlyMap<string, Finish>): 'qualifiers' | 'tiedFor' | 'hand' {
  const players = [...field.values()];
  const numbers = new Set(players.map(({ qualifiedAs }) => qualifiedAs));
  if (numbers.size === 1) return numbers.has(undefined) ? 'hand' : 'tiedFor';
  numbers.delete(undefined);
  const isNew = ({ id, qualifiedAs }: Player): boolean =>
    before.has(id) && before.get(id)?.player.qualifiedAs !== qualifiedAs;
  return numbers.size > 1 && players.some(isNew) ? 'qualifiers' : 'hand';
}

/**
 * The players whose places another stage decides: a later stage, or an earlier one with other players, such as a cup
 * beside a plate.
 */
function placedElsewhere(stages: readonly Played[], index: number): Set<string> {
  const own = [...(stages[index]?.field.keys() ?? [])];
  const others = stages.filter(({ field }, other) => other > index || !own.some((id) => field.has(id)));
  return new Set(others.flatMap(({ field }) => [...field.keys()]));
}

/**
 * The players who needed to play `stage` to keep their places, but did not. `before` has each player's latest finish.
 */
function passedOverFor(
  stage: Played,
  table: readonly FinalStanding[],
  before: ReadonlyMap<string, Finish>,
  elsewhere: ReadonlySet<string>,
): FinalStanding[] {
  const playing = table.filter(({ player }) => stage.field.has(player));
  const best = playing[0];
  const worst = playing.at(-1);
  if (!best || !worst) return [];
  const isAhead = ({ rank }: Standing): boolean => rank < best.rank;
  const hasLeft = ({ player }: Standing): boolean => before.get(player)?.standing.withdrawn === true;
  const isLevel = (player: string): boolean => areLevel(before.get(player), before.get(best.player));
  const absent = table.filter(
    (row) => !stage.field.has(row.player) && row.rank <= worst.rank && !(isAhead(row) && elsewhere.has(row.player)),
  );
  const chooser = chooserOf(stage, before);
  // A field chosen by hand is also a cut, unless it skips a higher-ranked player who has not withdrawn.
  if (chooser === 'qualifiers' || (chooser === 'hand' && absent.filter(isAhead).every(hasLeft))) return absent;
  return absent.filter((row) => isLevel(row.player) && (!isAhead(row) || hasLeft(row)));
}

/**
 * The standings of an event in stages. List the stages from the earliest. The players of a cut rank in the cut's order,
 * ahead of anyone who was passed over. The players of a play-off share out the places that they held, and the others
 * keep theirs. A player whom a stage leaves out of its standings, as after an expulsion, is left out.
 *
 * @throws TournamentError `unknown-player` if a later stage has a player who is not in the first.
 */
export function finalStandings(stages: readonly Stage[]): FinalStanding[] {
  const played = (asList(stages, 'The stages') as Stage[]).map(readStage);
  const [first] = played;
  if (!first) return refuse(stages, 'The stages', 'a list of at least one');

  const entered = new Set(played.flatMap(({ field }) => [...field.keys()]));
  const strangers = [...entered].filter((id) => !first.field.has(id));
  if (strangers.length > 0) {
    const advice = 'List the stages from the earliest, and start with one that everyone played.';
    throw new TournamentError(
      'unknown-player',
      (name) => `The first stage does not include ${quoteAll(strangers, name)}. ${advice}`,
      { players: strangers },
    );
  }
  const isRanked = (id: string): boolean => played.every(({ field, finishes }) => !field.has(id) || finishes.has(id));
  let table: FinalStanding[] = ranked(
    first.table.filter(({ player }) => isRanked(player)),
    (a, b) => a.rank - b.rank,
  );
  const before = new Map(first.finishes);
  played.forEach((stage, index) => {
    if (index === 0) return;
    const passedOver = passedOverFor(stage, table, before, placedElsewhere(played, index));
    table = reassignPlaces(table, stage.table, passedOver).map((row) =>
      stage.field.has(row.player) ? { ...row, stage: index } : row,
    );
    for (const [id, finish] of stage.finishes) before.set(id, finish);
  });
  return table;
}
