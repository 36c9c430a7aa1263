// `fromTRF` and `readTRF`: the steps of reading in their order, and the checks of what was read.
import {
  asChoice,
  asFunction,
  asInteger,
  asOptions,
  formatRules,
  MAX_ROUNDS,
  optional,
  type History,
  type Tournament,
} from '../../core/index.js';
import type { FromTrfOptions, TrfReading } from '../types.js';
import type { ListedParticipant } from './draft.js';
import { readEvent, type FileEvent } from './event.js';
import { openEvent } from './open.js';
import { Records } from './records.js';
import { checkTotals, enterUnwrittenByes, rankingAsStated, statedStandings } from './totals.js';

const ratingOf = ({ player }: ListedParticipant): number => player.rating ?? 0;

/** The first participant who is rated above the one before, with that one. */
function firstInversion(listed: readonly ListedParticipant[]): ListedParticipant[] | undefined {
  const place = listed.findIndex((it, index) => ratingOf(it) > ratingOf(listed[index - 1] ?? it));
  return place < 0 ? undefined : listed.slice(place - 1, place + 1);
}

/**
 * Warns about starting numbers that are out of rating order while that can still be corrected: before round 1, or for a
 * player who has not yet played in a field that is otherwise in order. An unrated player may be anywhere, since they
 * may have an estimated rating.
 */
function checkNumbering({ records, draft, format, rounds, settings, statuses }: FileEvent): void {
  const byOtherRatings = /\b(NRO|NIDOF|HBFN|LBFN|FIDON|OTHER)$/i.test(records.header('172')?.value ?? '');
  if (!formatRules(format).seeded || byOtherRatings || settings.seeding || draft.lastPaired >= rounds) return;
  // A note of a late entry shows that wallchart gave the numbers, and has already put that entry in its place.
  if (statuses.some(({ enteredAfter }) => enteredAfter)) return;
  const rated = [...draft.participants.values()].filter(ratingOf);
  const [above, below] = firstInversion(rated) ?? [];
  if (!above || !below) return;
  const hasPlayed = ({ player: { id } }: ListedParticipant): boolean =>
    draft.rounds.slice(0, draft.lastPaired).some(({ seated }) => seated.has(id));
  if (draft.lastPaired > 0 && firstInversion(rated.filter(hasPlayed))) return;
  const described = (it: ListedParticipant): string => `number ${it.player.id}, rated ${ratingOf(it)}`;
  const way = 'the numbers are kept, unless the file is opened with seeding by rating';
  below.line.warn('assumption', `${described(below)}, comes after ${described(above)}; ${way}`);
}

function checkOptions(owner: string, options: FromTrfOptions): void {
  asOptions(options, owner, ['pairingSystem', 'rounds', 'primaryScore', 'seeding', 'onWarning']);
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

function read(owner: string, text: string, options: FromTrfOptions = {}): Opened {
  checkOptions(owner, options);
  const { seeding, onWarning } = options;
  const event = readEvent(new Records(text), options);
  if (seeding === undefined) checkNumbering(event);
  const asWritten = openEvent(event, seeding);
  const { tournament, history } = enterUnwrittenByes(event, asWritten.history) ? openEvent(event, seeding) : asWritten;
  const unexplained = checkTotals(event.draft, history);
  for (const warning of event.records.journal.warnings) onWarning?.(warning);
  return { event, tournament, history, unexplained };
}

/** Like `fromTRF`, but also returns the points and ranks that the file states, and what was assumed, for checking. */
export function readTRF(text: string, options?: FromTrfOptions): TrfReading {
  const { event, tournament, history, unexplained } = read('readTRF', text, options);
  const stated = statedStandings(event.draft, tournament, history, unexplained);
  return {
    tournament,
    stated,
    ranking: (tiebreaks) => rankingAsStated(tournament, stated, tiebreaks),
    colorless: event.draft.listed(({ colorless }) => colorless && {}),
    notices: event.records.journal.notices,
  };
}

/**
 * Opens the text of a TRF as a tournament. The ids are the starting numbers, or the team numbers in a team event, and
 * the seeding is `'given'`. Scores are calculated from the results, and byes in future rounds become requested byes.
 *
 * @throws TournamentError `invalid-trf`, with the `line` and `column` that could not be read.
 */
export function fromTRF(text: string, options?: FromTrfOptions): Tournament {
  return read('fromTRF', text, options).tournament;
}
