import {
  asChoice,
  asFunction,
  asInteger,
  asList,
  asRecord,
  formatRules,
  optional,
  refuse,
  type History,
  type Tiebreak,
  type Tournament,
} from '../../core/index.js';
import { withRatingCorrections } from '../as-reported.js';
import { parseTypeCode } from '../type-code.js';
import type { ToTrfOptions } from '../types.js';
import { accelerationLines } from './acceleration.js';
import { banLines } from './bans.js';
import { orderNotes } from './boards.js';
import { adjustmentLines, byeLines } from './decisions.js';
import { commentLines, headerLines, typeCodeOf } from './headers.js';
import { writeIndividuals } from './individuals.js';
import { warnOfChangedPast } from './past.js';
import { codesOf, ranksOf } from './ranks.js';
import { checkFile } from './size.js';
import { remarkLines, warnOfLosses } from './warnings.js';
import { scoringLines } from './scoring.js';
import { sourceOf, type Source } from './source.js';
import { statusNotes } from './statuses.js';
import { writeTeams } from './teams.js';

/** The standard ends a line with CR, and most programs and editors want the LF too. */
const LINE_END = '\r\n';

/** A file that ends before a Swiss round shows what was known when that round was paired, so an engine pairs it alike. */
function asItStood(tournament: Tournament, rounds: number): Tournament {
  const isWhole = rounds === tournament.currentRound || formatRules(tournament.format).fixedOpponents;
  return isWhole ? tournament : tournament.asPaired(rounds + 1);
}

function reportedHistory(tournament: Tournament, { snapshot, history }: Source): History {
  return snapshot.ratedAs ? withRatingCorrections(tournament, snapshot).history({ round: history.rounds }) : history;
}

/**
 * The text of a TRF, to be saved as UTF-8. The starting numbers are the pairing numbers. What no record can say stands
 * in comments, so that `fromTRF` gives the same event again.
 *
 * @throws TournamentError `limit-exceeded` for over 9,999 players, 999 teams or what `fromTRF` opens, and `unsupported` for virtual points
 * that the format cannot state.
 */
export function toTRF(tournament: Tournament, options: ToTrfOptions = {}): string {
  // The ESM and CJS builds each have their own class, so `instanceof` would not do.
  if (typeof asRecord(tournament, 'The tournament').history !== 'function') {
    refuse(tournament, 'The tournament', 'a Tournament (open a snapshot with Tournament.fromJSON)');
  }
  asRecord(options, 'The options');
  const version = asChoice(options.version ?? 2026, 'version', [2016, 2026]);
  const paired = tournament.currentRound;
  const round = asInteger(options.rounds ?? paired, `With ${paired} paired, rounds`, 0, paired, 'unknown-round');
  const tiebreaks = optional(options.tiebreaks, (given) =>
    asList(given, 'tiebreaks').map((it) =>
      asFunction(it as Tiebreak, 'Each tie-break (fideTiebreaks turns codes into them)'),
    ),
  );

  const onWarning = optional(options.onWarning, (it) => asFunction(it as ToTrfOptions['onWarning'] & {}, 'onWarning'));

  const event = asItStood(tournament, round);
  const source = sourceOf(event, version, round);
  const ranks = ranksOf(event, source, tiebreaks);
  const rules = source.isTeamEvent ? source.history.scoring.match : undefined;
  const [people, participants] = rules
    ? writeTeams(source, ranks, rules)
    : writeIndividuals(source, reportedHistory(event, source), ranks);
  const code = typeCodeOf(source);
  const records = [
    ...scoringLines(source, parseTypeCode(code)),
    ...participants,
    ...byeLines(source),
    ...accelerationLines(source),
    ...banLines(event, source),
    ...adjustmentLines(source),
    ...statusNotes(source),
    ...orderNotes(source),
  ];
  warnOfChangedPast(event, source);
  warnOfLosses(source);
  const remarks = remarkLines(event, source);
  const lines = [
    ...headerLines(source, people, code, (tiebreaks && codesOf(tiebreaks)) ?? event.tiebreaks),
    ...commentLines(source, people, remarks),
    ...records,
  ];
  const text = lines.join(LINE_END) + LINE_END;
  checkFile(lines.length, text.length, source.entries);
  for (const warning of source.warnings) onWarning?.(warning);
  return text;
}
