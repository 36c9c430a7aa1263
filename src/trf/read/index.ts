import {
  asChoice,
  asFunction,
  asInteger,
  asRecord,
  MAX_ROUNDS,
  optional,
  type History,
  type Tournament,
} from '../../core/index.js';
import type { FromTrfOptions, TrfReading } from '../types.js';
import { readEvent, type FileEvent } from './event.js';
import { checkNumbering } from './numbering.js';
import { openEvent } from './open.js';
import { rankingAsStated } from './ranks.js';
import { Records } from './records.js';
import { checkTotals, enterUnwrittenByes, statedStandings } from './totals.js';

export { scoringStatedBy } from './team-scoring.js';

function checkOptions(options: FromTrfOptions): void {
  asRecord(options, 'The options');
  optional(options.pairingSystem, (it) => asFunction(it, 'pairingSystem'));
  optional(options.onWarning, (it) => asFunction(it, 'onWarning'));
  optional(options.rounds, (it) => asInteger(it, 'rounds', 1, MAX_ROUNDS));
  optional(options.primaryScore, (it) => asChoice(it, 'primaryScore', ['match-points', 'game-points']));
  optional(options.seeding, (it) => asChoice(it, 'seeding', ['given', 'rating']));
}

interface Opened {
  event: FileEvent;
  tournament: Tournament;
  history: History;
  /** Those whose stated score is not the sum of their results. */
  unexplained: Set<string>;
}

function read(text: string, options: FromTrfOptions = {}): Opened {
  checkOptions(options);
  const { seeding, onWarning } = options;
  const event = readEvent(new Records(text), options);
  if (seeding === undefined) checkNumbering(event);
  const asWritten = openEvent(event, seeding);
  const { tournament, history } = enterUnwrittenByes(event, asWritten.history) ? openEvent(event, seeding) : asWritten;
  const unexplained = checkTotals(event.draft, history);
  for (const warning of event.records.journal.warnings) onWarning?.(warning);
  return { event, tournament, history, unexplained };
}

/** `fromTRF`, with the points and ranks that the file states and what was assumed, for a program that checks them. */
export function readTRF(text: string, options?: FromTrfOptions): TrfReading {
  const { event, tournament, history, unexplained } = read(text, options);
  const stated = statedStandings(event.draft, tournament, history, unexplained);
  return {
    tournament,
    stated,
    ranking: (tiebreaks = []) => rankingAsStated(tournament, stated, tiebreaks),
    colorless: event.draft.listed(({ colorless }) => colorless && {}),
    notices: event.records.journal.notices,
  };
}

/**
 * Opens the text of a TRF. The ids are the starting numbers, or a team event's team numbers, and the seeding is
 * `'given'`. Scores come from the results, and byes that are entered ahead become requested byes.
 *
 * @throws TournamentError `invalid-trf`, with the `line` and `column` of what cannot be read.
 */
export function fromTRF(text: string, options?: FromTrfOptions): Tournament {
  return read(text, options).tournament;
}
