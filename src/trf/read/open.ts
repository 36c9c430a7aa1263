// The second step of reading: the event becomes a snapshot, and the snapshot a tournament.
import {
  resolveScoring,
  SNAPSHOT_VERSION,
  Tournament,
  TournamentError,
  type Color,
  type History,
  type Seeding,
  type TournamentSnapshot,
} from '../../core/index.js';
import { usualBoardOrders } from '../board-order.js';
import { readAcceleration } from './acceleration.js';
import { readAdjustments, readForbidden } from './decisions.js';
import type { FileEvent } from './event.js';
import { readExtras } from './extras.js';
import { readDetails, readInitialColor, readTiebreaks } from './headers.js';
import { restoreBoardOrder } from './restore/index.js';
import { drawnColor, roundsOf } from './rounds.js';

function initialColorOf({ records, draft, format }: FileEvent): Color {
  const stated = readInitialColor(records);
  if (stated) return stated;
  const color = drawnColor(draft);
  const taken = draft.lastPaired > 0 ? `round 1 shows it to be ${color}` : `it is taken to be ${color}`;
  if (format === 'swiss') records.journal.assume('the initial colour (152)', taken);
  return color;
}

function snapshotOf(event: FileEvent, seeding: Seeding): TournamentSnapshot {
  const { records, draft, named, format, rounds, scoring, statuses } = event;
  const rules = resolveScoring(scoring, () => 0);
  const paired = draft.lastPaired;
  records.recount();
  for (const { line } of draft.participants.values()) records.expand(line, paired);
  return {
    version: SNAPSHOT_VERSION,
    details: { ...readDetails(records, draft.span), trf: readExtras(event, seeding) },
    players: [...draft.participants.values()].map(({ player }) => player),
    statuses,
    seeding,
    registration: draft.participants.size < 2 ? 'open' : undefined,
    format,
    rounds,
    scoring,
    initialColor: initialColorOf(event),
    tiebreaks: readTiebreaks(records, rules),
    forbidden: readForbidden(records, draft, rounds),
    ...(format === 'swiss' && readAcceleration(records, draft, named, rounds, rules)),
    ...roundsOf(draft, rounds, format),
  } as TournamentSnapshot;
}

/** A result that the tournament refuses is laid at the note that gives it, or else at its first participant's line. */
function open(snapshot: TournamentSnapshot, { system, draft }: FileEvent): Tournament {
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
    (note ?? draft.participants.get(id)?.line)?.fail(1, problem);
    throw new TournamentError('invalid-trf', `The file does not describe a possible event. ${message}`, {
      cause: error,
    });
  }
}

/** The tournament, and a history that has its scores. */
export function openEvent(event: FileEvent, seeding: Seeding): { tournament: Tournament; history: History } {
  const { records, draft, system } = event;
  const snapshot = snapshotOf(event, seeding);
  // Board numbers and irregular points depend on the scores, which a first opening works out.
  const history = open(snapshot, event).history();
  for (const [index, order] of usualBoardOrders(history, system.traits?.id).entries()) {
    snapshot.roundPairings[index + 1]?.pairings.sort(order);
  }
  restoreBoardOrder(records, snapshot.roundPairings);
  const adjustments = readAdjustments(records, draft, history);
  const tournament = open({ ...snapshot, adjustments }, event);
  return { tournament, history: adjustments.length > 0 ? tournament.history() : history };
}
