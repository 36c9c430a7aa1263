// Several tournaments in one table: the stages of an event, or the events of a season.
import { asList, asOptions, shownName, type Player, type Tournament } from '../core/index.js';
import { finalStandings, type FinalStanding } from '../stages/final-standings.js';
import { SEASON_OPTIONS, seasonTable, type SeasonEvent, type SeasonOptions } from '../stages/season.js';
import { isTournament, membership, type Stage } from '../stages/stage.js';
import { halves } from '../text/results.js';
import { inCategory } from './category.js';
import { given, identity, identityColumns, scoreHeading, STATUS_COLUMN, statusOf } from './participants.js';
import { finishReport } from './table.js';
import type { CategoryOptions, Column, Report, Row } from './types.js';
import { readView, type View } from './view.js';

/** One row of the merged standings. */
export interface StagedLine {
  standing: FinalStanding;
  /** The player's entry in their first stage, because a later stage may know only the id. */
  player: Player;
  /** The tournaments of the player's first stage and of their last. */
  first: Tournament;
  last: Tournament;
  /** The values of `identityColumns`, and `rank`, `score` and `status`. */
  row: Row;
}

/** The merged standings of some stages. */
export interface Staged {
  /** The view of the first tournament, whose terms the report uses. */
  view: View;
  /** The details for the report's heading. */
  heading: Pick<Tournament, 'details'>;
  lines: StagedLine[];
  /** `after 2 stages`. */
  when: string;
}

/**
 * The heading for several stages. A group's name is not the event's, so it uses the name that all of them share, or
 * else that of the first stage without groups.
 */
export function headingOf(stages: readonly Stage[], first: Tournament): Staged['heading'] {
  const [whole] = stages.map((stage) => [stage].flat()).find(({ length }) => length === 1) ?? [];
  const isShared = [stages[0] ?? []].flat().every(({ details }) => details.name === first.details.name);
  // The sections of a competition have its name before their own, as in `Cup, Group A`.
  const prefixes = new Set(stages.flat().map(({ details }) => /^(.+), /.exec(details.name ?? '')?.[1]));
  const common = prefixes.size === 1 ? [...prefixes][0] : undefined;
  return { details: { ...first.details, name: isShared ? first.details.name : (common ?? whole?.details.name) } };
}

/** The names to show for erased players. An erasure in any of the tournaments applies to the merged table. */
function erasedNames(tournaments: readonly Tournament[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const tournament of tournaments) {
    const erased = new Set(tournament.erased);
    for (const player of tournament.players)
      if (erased.has(player.id)) names.set(player.id, shownName(player, tournament));
  }
  return names;
}

export function readStages(stages: readonly Stage[]): Staged {
  const standings = finalStandings(stages);
  const tournaments = stages.flat();
  const belongs = membership(stages);
  const entries = tournaments.flatMap((tournament) =>
    tournament
      .history()
      .players.filter(({ id }) => belongs(tournament, id))
      .map((played) => [played.id, { tournament, played }] as const),
  );
  const firsts = new Map(entries.toReversed());
  const lasts = new Map(entries);
  const erased = erasedNames(tournaments);
  const lines = standings.flatMap((standing) => {
    const { player: id, rank, score } = standing;
    const first = firsts.get(id);
    const last = lasts.get(id);
    if (!first || !last) return [];
    const { player } = first.played;
    const row: Row = { rank, ...identity(player, first.tournament), score, status: statusOf(last.played) };
    row.name = erased.get(id) ?? row.name;
    return { standing, player, first: first.tournament, last: last.tournament, row };
  });
  return {
    view: readView(tournaments[0] as Tournament, {}),
    heading: headingOf(stages, tournaments[0] as Tournament),
    lines,
    when: tournaments.every(({ isComplete }) => isComplete) ? 'after the last stage' : 'so far, with results to come',
  };
}

/**
 * `finalStandings` as a report: everyone's place over all the stages, each of which uses its own tie-breaks. The
 * heading comes from the first tournament, but is never the name of a single group.
 */
export function finalStandingsReport(stages: readonly Stage[], options: CategoryOptions = {}): Report {
  asOptions(options, 'finalStandingsReport', ['only']);
  const { view, heading, lines, when } = readStages(stages);
  const report = finishReport(heading, {
    title: `Standings ${when}`,
    columns: [
      { key: 'rank', heading: 'Rank', type: 'integer' },
      ...identityColumns(view.history, view.words.name),
      { key: 'score', heading: scoreHeading(view.history), type: 'points', role: 'total' },
      { key: 'stage', heading: 'Last stage', type: 'integer' },
      STATUS_COLUMN,
    ],
    rows: lines.map(({ standing: { stage = 0 }, row }) => ({ ...row, stage: stage + 1 })),
    notes: ['The points are those of stage 1. Those who played a later stage are placed in its order.'],
  });
  return inCategory(report, stages, options.only);
}

/** What `seasonReport` takes. */
export interface SeasonReportOptions extends SeasonOptions {
  /** Supplies names for the events that are given as standings, which hold only ids. */
  players?: readonly Player[];
}

/** Makes a function that names a player, from the events that are tournaments and from the option `players`. */
function namesIn(tournaments: readonly Tournament[], others: readonly Player[]): (id: string) => string {
  const entered = tournaments.flatMap(({ players }) => players);
  const enteredIds = new Set(entered.map(({ id }) => id));
  const names = new Map([...entered, ...others].filter(({ name }) => given(name)).map(({ id, name }) => [id, name]));
  const erased = erasedNames(tournaments);
  // Standings do not say whose name was erased, so their ids are printed only if nobody has a name.
  return (id) => erased.get(id) ?? names.get(id) ?? (enteredIds.has(id) || names.size === 0 ? id : '(no name)');
}

/** `seasonTable` as a report, with a column for each event. */
export function seasonReport(events: readonly SeasonEvent[], options: SeasonReportOptions = {}): Report {
  asOptions(options, 'seasonReport', [...SEASON_OPTIONS, 'players']);
  const { players = [], ...counting } = options;
  const table = seasonTable(events, counting);
  const nameOf = namesIn(events.filter(isTournament), asList(players, 'players') as Player[]);
  const names = events.map((event) => (isTournament(event) ? event.details.name : undefined));
  const rows = table.map(({ player: id, rank, score, events: own }): Row => {
    const cells = own.map(({ event, points, counted }): [string, string] => {
      const shown = halves(Number(points.toFixed(2)));
      return [`event${event + 1}`, counted ? shown : `(${shown})`];
    });
    return { rank, id, name: nameOf(id), ...Object.fromEntries(cells), score };
  });
  const isAnyLeftOut = table.some((row) => row.events.some(({ counted }) => !counted));
  return {
    title: 'Season',
    columns: [
      { key: 'rank', heading: 'Rank', type: 'integer' },
      { key: 'name', heading: 'Name', type: 'text', role: 'label' },
      ...names.map((_, index): Column => ({ key: `event${index + 1}`, heading: `E${index + 1}`, type: 'result' })),
      { key: 'score', heading: 'Pts', type: 'points', role: 'total' },
    ],
    rows,
    notes: [
      ...names.flatMap((name, index) => (name ? `E${index + 1}: ${name}` : [])),
      ...(isAnyLeftOut ? ['Points in brackets do not count.'] : []),
    ],
  };
}
