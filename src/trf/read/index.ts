import {
  asChoice,
  asFunction,
  asInteger,
  asRecord,
  MAX_ROUNDS,
  optional,
  resolveScoring,
  SNAPSHOT_VERSION,
  Tournament,
  TournamentError,
  type Format,
  type PairingSystem,
  type TournamentSnapshot,
} from '../../core/index.js';
import { usualBoardOrders } from '../board-order.js';
import { cyclesOf } from '../type-code.js';
import type { FromTrfOptions, TrfReading } from '../types.js';
import { readAcceleration } from './acceleration.js';
import { readAdjustments, readForbidden } from './decisions.js';
import type { Draft } from './draft.js';
import { readExtras } from './extras.js';
import { readIndividuals, readTeamEvent } from './field.js';
import { checkCount, readDetails, readInitialColor, readRoundCount, readTiebreaks } from './headers.js';
import { restoreBoardOrder, restoreBoards, restoreDetails, restoreStatuses } from './notes.js';
import { readPeople } from './people.js';
import { Records } from './records.js';
import { drawnColor, roundsOf } from './rounds.js';
import { formatOf, readType, systemFor } from './system.js';
import { isTeamEvent, readTeams } from './teams.js';
import { readTotals } from './totals.js';

function checkOptions(options: FromTrfOptions): void {
  asRecord(options, 'The options');
  optional(options.pairingSystem, (it) => asFunction(it, 'pairingSystem'));
  optional(options.onWarning, (it) => asFunction(it, 'onWarning'));
  optional(options.rounds, (it) => asInteger(it, 'rounds', 1, MAX_ROUNDS));
  optional(options.primaryScore, (it) => asChoice(it, 'primaryScore', ['match-points', 'game-points']));
}

/** The rounds of one cycle of a round robin. */
const cycleLength = ({ entrants: { size } }: Draft): number => Math.max(1, size - 1 + (size % 2));

/** A file that states no number of rounds has those that it holds, and a round robin finishes its cycles. */
function impliedRounds(draft: Draft, format: Format, system = ''): number {
  const held = Math.max(1, draft.lastPaired, draft.rounds.findLastIndex(({ byes }) => byes.size > 0) + 1);
  if (format === 'swiss') return held;
  const cycle = cycleLength(draft);
  return Math.min(MAX_ROUNDS, Math.max(cyclesOf(system), Math.ceil(held / cycle)) * cycle);
}

/** A result that the tournament refuses is laid at the note that gives it, or else at its first participant's line. */
function open(snapshot: TournamentSnapshot, system: PairingSystem, draft: Draft): Tournament {
  try {
    return Tournament.fromJSON(snapshot, system);
  } catch (error) {
    if (!(error instanceof TournamentError) || error.code !== 'invalid-snapshot') throw error;
    const {
      message,
      round = 0,
      players: [id = ''] = [],
    } = error.cause instanceof TournamentError ? error.cause : error;
    const note = draft.rounds[round - 1]?.boards.find(({ white }) => white === id)?.note;
    const problem = `this does not describe a possible event. ${message.replace(/\.$/, '')}`;
    (note ?? draft.entrants.get(id)?.line)?.fail(1, problem);
    throw new TournamentError('invalid-trf', `The file does not describe a possible event. ${message}`, {
      cause: error,
    });
  }
}

function readEvent(records: Records, options: FromTrfOptions): [TournamentSnapshot, PairingSystem, Draft] {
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
  for (const { line } of draft.entrants.values()) records.expand(line, draft.lastPaired);
  const stated = readRoundCount(records, draft, options.rounds);
  const rounds = stated ?? impliedRounds(draft, format, options.pairingSystem?.traits?.id ?? named.system);
  const cycles = Math.ceil(rounds / cycleLength(draft));
  const details = {
    ...readDetails(records, draft.span),
    trf: readExtras(records, draft, { format, between }, people, teams),
  };
  const snapshot: TournamentSnapshot = {
    version: SNAPSHOT_VERSION,
    details,
    players: [...draft.entrants.values()].map(({ player }) => player),
    statuses,
    seeding: 'given',
    registration: draft.entrants.size < 2 ? 'open' : undefined,
    format,
    rounds,
    scoring,
    initialColor: readInitialColor(records) ?? drawnColor(draft),
    tiebreaks: readTiebreaks(records),
    forbidden: readForbidden(records, draft, rounds),
    ...(format === 'swiss' &&
      readAcceleration(
        records,
        draft,
        named,
        rounds,
        resolveScoring(scoring, () => 0),
      )),
    ...roundsOf(draft, rounds, format),
  };
  return [snapshot, options.pairingSystem ?? systemFor(named, format, between === 'teams', cycles), draft];
}

/** `fromTRF`, with the points and ranks that the file states, for a program that checks them. */
export function readTRF(text: string, options: FromTrfOptions = {}): TrfReading {
  checkOptions(options);
  const records = new Records(text);
  const [snapshot, system, draft] = readEvent(records, options);
  // Board numbers and irregular points depend on the scores, which a first opening works out.
  const history = open(snapshot, system, draft).history();
  for (const [index, order] of usualBoardOrders(history, system.traits?.id).entries()) {
    snapshot.roundPairings[index + 1]?.pairings.sort(order);
  }
  restoreBoardOrder(records, snapshot.roundPairings);
  const adjustments = readAdjustments(records, draft, history);
  const tournament = open({ ...snapshot, adjustments }, system, draft);
  const stated = readTotals(draft, adjustments.length > 0 ? tournament.history() : history);
  for (const warning of records.warnings.sort((a, b) => a.line - b.line)) options.onWarning?.(warning);
  return { tournament, stated, colorless: draft.boardsThatAre('colorless') };
}

/**
 * Opens the text of a TRF. The ids are the starting numbers, or a team event's team numbers, and the seeding is
 * `'given'`. Scores come from the results, and byes that are entered ahead become requested byes.
 *
 * @throws TournamentError `invalid-trf`, with the `line` and `column` of what cannot be read.
 */
export function fromTRF(text: string, options?: FromTrfOptions): Tournament {
  return readTRF(text, options).tournament;
}
