// The team table of an individual event.
import { asFlag, asRecord, shownName, USUAL_BEST } from '../core/index.js';
import type { Competition } from '../competition/competition.js';
import { enteredSections, type Ranked } from '../competition/entrants.js';
import { isCompetition } from '../competition/event.js';
import { teamTable, type TeamMember, type TeamOptions, type TeamTable } from '../competition/teams.js';
import { readField, type Field } from './prizes/field.js';
import { finishReport, joined, type DraftColumn } from './table.js';
import type { Report, Row } from './types.js';
import { describeMoment } from './view.js';

/** What `teamStandingsReport` takes. */
export interface TeamReportOptions extends TeamOptions {
  /** `false` leaves out the members who count, so that each team has one row. */
  breakdown?: boolean;
}

const TIEBREAK_WORDS: Readonly<Record<string, string>> = {
  countback: "the best member's score and then the next",
  places: 'the lower sum of places',
  reserve: 'the best score that does not count',
};

const HEADINGS: Readonly<Record<string, string>> = { places: 'Places', reserve: 'Reserve' };

function rulesNotes({ best = USUAL_BEST, quotas = [] }: TeamOptions, table: TeamTable): string[] {
  const { minMembers } = table;
  const limits = quotas.map(({ atLeast, atMost }, index) => {
    const number = joined(
      [atLeast !== undefined && `at least ${atLeast}`, atMost !== undefined && `at most ${atMost}`],
      ' and ',
    );
    return `Quota: ${number} (${table.conditions[index]?.words ?? ''}).`;
  });
  const needed = minMembers > best ? `${minMembers} members or ${best} who count` : `${minMembers} who count`;
  const hasReservedPlaces = quotas.some(({ atLeast }) => atLeast);
  const tiebreaks = table.tiebreaks.map((name) => TIEBREAK_WORDS[name] ?? `the sum of ${name}`);
  return [
    joined(
      [
        best === 1 ? 'The best score of each team counts.' : `The best ${best} scores of each team count.`,
        ...limits,
        hasReservedPlaces && 'A place that a quota cannot fill stays empty.',
      ],
      ' ',
    ),
    tiebreaks.length > 0 && `Ties are broken by ${tiebreaks.join('; then by ')}.`,
    table.tooSmall.length > 0 && `Not ranked, with fewer than ${needed}: ${table.tooSmall.join('; ')}.`,
  ].filter((note) => note !== false);
}

/** The report's heading and notes, and the function that names a player. */
interface ReportContext extends Pick<Field, 'heading' | 'when'> {
  nameOf: (id: string) => Row[string];
  notes: string[];
}

function pooledContext(competition: Competition, { entrants }: TeamTable, round: number | undefined): ReportContext {
  const names = new Map(entrants.map(({ player, tournament }) => [player.id, shownName(player, tournament)]));
  const sections = enteredSections(competition);
  const [when = '', other] = new Set(sections.map((section) => describeMoment(section.history({ round }))));
  const latest = sections.every(({ isComplete }) => isComplete) ? 'after the last round' : 'so far';
  const commonWhen = round === undefined ? latest : `after round ${round}`;
  return {
    heading: competition,
    when: other === undefined ? when : commonWhen,
    nameOf: (id) => names.get(id),
    notes:
      sections.length > 1
        ? ["All sections count equally. Each player's place is their place in their own section."]
        : [],
  };
}

function contextOf(event: Ranked | Competition, table: TeamTable, { tiebreaks, round }: TeamOptions): ReportContext {
  if (isCompetition(event)) return pooledContext(event, table, round);
  const { contenders, heading, when } = readField(event, { tiebreaks, round });
  const rows = new Map(contenders.map(({ player, row }) => [player.id, row]));
  const notes = [event].flat().length > 1 ? ['The points are those of stage 1.'] : [];
  return { heading, when, nameOf: (id) => rows.get(id)?.().name, notes };
}

/** `teamStandings` as a report. Each team is followed by the members who count, with their places and scores. */
export function teamStandingsReport(event: Ranked | Competition, given: TeamReportOptions): Report {
  asRecord(given, "The options, such as { by: 'club' },");
  const { breakdown = true, ...options } = given;
  const table = teamTable(event, options, 'teamStandingsReport');
  const { heading, when, nameOf, notes } = contextOf(event, table, options);
  const memberRow = ({ player, rank, score }: TeamMember): Row => ({
    part: 'member',
    id: player,
    member: nameOf(player),
    place: rank,
    memberScore: score,
  });
  const hasMembers = asFlag(breakdown, 'breakdown');
  const rows = table.rows.flatMap(({ name, rank, score, tiebreaks, members }): Row[] => {
    const values = table.tiebreaks.map((key, index) => [`tiebreak${index + 1}`, tiebreaks[key]] as const);
    const row = { rank, name, score, ...Object.fromEntries(values) };
    return hasMembers ? [{ part: 'team', ...row }, ...members.map(memberRow)] : [{ ...row, counted: members.length }];
  });
  const tiebreakColumns = table.tiebreaks.map((name, index): DraftColumn => ({
    key: `tiebreak${index + 1}`,
    heading: HEADINGS[name] ?? name,
    type: 'decimal',
    role: 'detail',
    optional: true,
  }));
  return finishReport(heading, {
    title: joined([`Team standings ${when}`, table.admission?.words], ': '),
    columns: [
      { key: 'rank', heading: 'Rank', type: 'integer' },
      { key: 'name', heading: 'Team', type: 'text', role: 'label' },
      { key: 'score', heading: 'Total', type: 'points', role: 'total' },
      !hasMembers && { key: 'counted', heading: 'Players', type: 'integer' },
      ...tiebreakColumns,
      hasMembers && { key: 'member', heading: 'Player', type: 'text' },
      hasMembers && { key: 'memberScore', heading: 'Pts', type: 'points' },
      hasMembers && { key: 'place', heading: 'Place', type: 'integer', role: 'detail' },
    ],
    rows,
    notes: [...rulesNotes(options, table), ...notes],
  });
}
