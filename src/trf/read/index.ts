import { asChoice, asFunction, asInteger, asRecord, MAX_ROUNDS, optional, type Tournament } from '../../core/index.js';
import type { FromTrfOptions, TrfReading } from '../types.js';
import { readEvent } from './event.js';
import { checkNumbering } from './numbering.js';
import { openEvent } from './open.js';
import { rankingAsStated } from './ranks.js';
import { Records } from './records.js';
import { enterUnwrittenByes, readTotals } from './totals.js';

export { scoringStatedBy } from './team-scoring.js';

function checkOptions(options: FromTrfOptions): void {
  asRecord(options, 'The options');
  optional(options.pairingSystem, (it) => asFunction(it, 'pairingSystem'));
  optional(options.onWarning, (it) => asFunction(it, 'onWarning'));
  optional(options.rounds, (it) => asInteger(it, 'rounds', 1, MAX_ROUNDS));
  optional(options.primaryScore, (it) => asChoice(it, 'primaryScore', ['match-points', 'game-points']));
  optional(options.seeding, (it) => asChoice(it, 'seeding', ['given', 'rating']));
}

/** `fromTRF`, with the points and ranks that the file states and what was assumed, for a program that checks them. */
export function readTRF(text: string, options: FromTrfOptions = {}): TrfReading {
  checkOptions(options);
  const { seeding = 'given', onWarning } = options;
  const records = new Records(text);
  const event = readEvent(records, options);
  if (options.seeding === undefined) checkNumbering(event);
  const asWritten = openEvent(event, seeding);
  const { tournament, history } = enterUnwrittenByes(event, asWritten.history) ? openEvent(event, seeding) : asWritten;
  const stated = readTotals(event.draft, history);
  for (const warning of records.journal.warnings) onWarning?.(warning);
  return {
    tournament,
    stated,
    ranking: (tiebreaks = []) => rankingAsStated(tournament, stated, tiebreaks),
    colorless: event.draft.boardsThatAre('colorless'),
    notices: records.journal.notices,
  };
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
