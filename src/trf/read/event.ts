// The first step of reading: who takes part, what kind of event it is, and who played whom.
import {
  formatRules,
  MAX_ROUNDS,
  TournamentError,
  type Format,
  type PairingSystem,
  type PlayerStatus,
} from '../../core/index.js';
import { cyclesOf } from '../type-code.js';
import type { FromTrfOptions } from '../types.js';
import type { Draft } from './draft.js';
import { checkCount, readRoundCount } from './headers.js';
import { readIndividuals, readTeamEvent, type PlayedRounds } from './participants.js';
import { readPeople, type People } from './people.js';
import type { Records } from './records.js';
import {
  restoreBoards,
  restoreDetails,
  restoreSettings,
  restoreStatuses,
  type NotedSettings,
} from './restore/index.js';
import { formatOf, readType, systemFor, type NamedType } from './system.js';
import { isTeamEvent, readTeams, type Team } from './teams.js';

/** An event as its file has it. */
export interface FileEvent extends PlayedRounds {
  records: Records;
  named: NamedType;
  people: People;
  teams: Team[];
  between: 'teams' | 'players';
  format: Format;
  system: PairingSystem;
  /** Of the whole event, as the file has them. */
  rounds: number;
  settings: NotedSettings;
  statuses: PlayerStatus[];
}

/** The rounds of one cycle of a round robin. */
const cycleLength = ({ participants: { size } }: Draft): number => Math.max(1, size - 1 + (size % 2));

/** A file that states no number of rounds has those that it holds, and a round robin finishes its cycles. */
function impliedRounds(draft: Draft, format: Format, system = ''): number {
  const held = Math.max(1, draft.lastPaired, draft.rounds.findLastIndex(({ byes }) => byes.size > 0) + 1);
  if (!formatRules(format).fixedOpponents) return held;
  const cycle = cycleLength(draft);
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
  const { draft, scoring } =
    between === 'teams'
      ? readTeamEvent(records, named, people, teams, options)
      : readIndividuals(records, named, people, options);
  restoreBoards(records, draft, scoring.match !== undefined);

  const format = formatOf(named, records, draft, options.pairingSystem);
  const statuses = restoreStatuses(records, draft, format);
  const stated = readRoundCount(records, draft, options.rounds);
  const rounds = stated ?? impliedRounds(draft, format, options.pairingSystem?.traits?.id ?? named.system);
  if (stated === undefined) records.journal.assume('the number of rounds (142)', `it is taken to be ${rounds}`);
  const settings = restoreSettings(records, options.rounds === undefined ? rounds : undefined);
  const cycles = Math.ceil(rounds / cycleLength(draft));
  const system = options.pairingSystem ?? systemFor(records, named, format, between === 'teams', cycles);
  return { records, named, people, teams, between, draft, scoring, format, system, rounds, settings, statuses };
}
