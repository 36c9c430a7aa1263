// The first step of reading: who takes part, what kind of event it is, and who played whom.
import {
  checkScoring,
  formatRules,
  MAX_ROUNDS,
  resolveScoring,
  TournamentError,
  type Format,
  type MatchRules,
  type PairingSystem,
  type PlayerStatus,
  type Scoring,
} from '../../core/index.js';
import { usualIdleKind } from '../codes.js';
import { cycleLength, cyclesOf } from '../type-code.js';
import type { FromTrfOptions } from '../types.js';
import { restoreBoards } from './board-notes.js';
import { inferByes, readByes, readPairingByes } from './byes.js';
import { Draft, type ListedParticipant } from './draft.js';
import { readDoubleRounds, readGames } from './games.js';
import { checkCount, ranksByLine, readRoundCount } from './headers.js';
import { enterUnopposedWins } from './hidden-points.js';
import { boardsSeen } from './line-ups.js';
import { readMeetings, seatMatches } from './matches.js';
import { restoreDetails, restoreSettings, restoreStatuses, type NotedSettings } from './notes.js';
import { readPeople, type People } from './people.js';
import type { Records } from './records.js';
import { readIndividualScoring, readPrimary, readTeamScoring, withoutRestValue } from './scoring.js';
import { formatOf, readType, systemFor, type NamedType } from './system.js';
import { isTeamEvent, readTeams, type Team } from './teams.js';

/** Who played whom, and what it was worth. */
interface PlayedRounds {
  draft: Draft;
  scoring: Scoring;
}

function inPairingOrder(records: Records, participants: Iterable<ListedParticipant>): ListedParticipant[] {
  const listed = [...participants];
  return ranksByLine(records) ? listed : listed.sort((a, b) => Number(a.player.id) - Number(b.player.id));
}

const notedScoring = (records: Records): Scoring | undefined => records.notes('scoring', checkScoring).at(-1);

const matchRules = (scoring: Scoring, boards: number): MatchRules =>
  resolveScoring({ ...scoring, match: { ...scoring.match } }, () => boards).match as MatchRules;

function readIndividuals(records: Records, named: NamedType, people: People, options: FromTrfOptions): PlayedRounds {
  const twoGames = named.twoGames === true || options.pairingSystem?.traits?.scoring?.match?.between === 'players';
  const scoring = notedScoring(records) ?? readIndividualScoring(records, twoGames);
  const draft = new Draft(inPairingOrder(records, people.values()), scoring.match?.games ?? 1);
  if (scoring.match) readDoubleRounds(people, draft, matchRules(scoring, 1));
  else readGames(people, draft);
  readByes(records, draft);
  return { draft, scoring };
}

function readTeamEvent(
  records: Records,
  named: NamedType,
  people: People,
  teams: readonly Team[],
  options: FromTrfOptions,
): PlayedRounds {
  const draft = new Draft(inPairingOrder(records, teams));
  const { meetings, byes } = readMeetings(records, draft, teams, people);
  const seen = meetings.reduce((most, meeting) => Math.max(most, boardsSeen(meeting)), 0);
  const noted = notedScoring(records);
  const primary = options.primaryScore ?? (noted ? matchRules(noted, 0).primary : readPrimary(records, named, teams));
  const stated = readTeamScoring(records, primary, seen);
  const scoring = noted?.match && matchRules(noted, 0).primary === primary ? noted : stated;
  const rules = matchRules(scoring, stated.match?.games ?? 0);
  enterUnopposedWins(teams, meetings, rules);
  seatMatches(records, draft, meetings, rules);
  readPairingByes(records, draft);
  readByes(records, draft);
  for (const [round, id, kind] of byes) {
    const { seated, byes: entered } = draft.round(round);
    if (!seated.has(id) && !entered.has(id)) entered.set(id, kind);
  }
  inferByes(draft, teams);
  return { draft, scoring };
}

/** An event as its file has it. */
export interface FileEvent extends PlayedRounds {
  records: Records;
  named: NamedType;
  people: People;
  teams: Team[];
  between: 'teams' | 'players';
  format: Format;
  system: PairingSystem;
  /** The length of the whole event, as the file gives it. */
  rounds: number;
  settings: NotedSettings;
  statuses: PlayerStatus[];
}

/**
 * The length of an event whose file does not state one: the rounds in the file, rounded up to whole cycles in a round
 * robin.
 */
function impliedRounds(draft: Draft, format: Format, system = ''): number {
  const held = Math.max(1, draft.lastPaired, draft.rounds.findLastIndex(({ byes }) => byes.size > 0) + 1);
  if (!formatRules(format).tableIsFixed) return held;
  const cycle = cycleLength(draft.participants.size);
  return Math.min(MAX_ROUNDS, Math.max(cyclesOf(system), Math.ceil(held / cycle)) * cycle);
}

export function readEvent(records: Records, options: FromTrfOptions): FileEvent {
  const named = readType(records);
  const people = readPeople(records);
  restoreDetails(records, 'person', people.values());
  const teams = readTeams(records, people);
  restoreDetails(records, 'team', teams);
  if (people.size + teams.length === 0 && records.header('062')?.value !== '0') {
    throw new TournamentError('invalid-trf', 'This is not a TRF: no line begins with 001, as a player record does.');
  }
  checkCount(records, '062', 'players', people.size);
  checkCount(records, '082', 'teams', teams.length);
  const between = isTeamEvent(named, records, teams, people) ? 'teams' : 'players';
  const { draft, scoring: given } =
    between === 'teams'
      ? readTeamEvent(records, named, people, teams, options)
      : readIndividuals(records, named, people, options);
  restoreBoards(records, draft, given.match !== undefined);

  const format = formatOf(named, records, draft, options.pairingSystem);
  const hasRests = usualIdleKind(format, draft.participants.size) === 'rest';
  const scoring = hasRests && !notedScoring(records) ? withoutRestValue(given) : given;
  const statuses = restoreStatuses(records, draft, format);
  const stated = readRoundCount(records, draft, options.rounds);
  const rounds = stated ?? impliedRounds(draft, format, options.pairingSystem?.traits?.id ?? named.system);
  if (stated === undefined) records.journal.assume('the number of rounds (142)', `it is taken to be ${rounds}`);
  const settings = restoreSettings(records, options.rounds === undefined ? rounds : undefined);
  const cycles = Math.ceil(rounds / cycleLength(draft.participants.size));
  const system = options.pairingSystem ?? systemFor(records, named, format, between === 'teams', cycles);
  return { records, named, people, teams, between, draft, scoring, format, system, rounds, settings, statuses };
}
