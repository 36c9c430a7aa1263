import {
  asChoice,
  asFunction,
  asInteger,
  asList,
  asRecord,
  formatRules,
  optional,
  refuse,
  TournamentError,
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
import { gamesOfKnockout, KNOCKOUT_WARNING } from './knockout.js';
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

interface Settings extends Pick<Source, 'version'> {
  rounds: number;
  tiebreaks: Tiebreak[] | undefined;
}

function checkArguments(tournament: Tournament, options: ToTrfOptions): Settings {
  // The ESM and CJS builds each have their own class, so `instanceof` would not do.
  if (typeof asRecord(tournament, 'The tournament').history !== 'function') {
    refuse(tournament, 'The tournament', 'a Tournament (open a snapshot with Tournament.fromJSON)');
  }
  asRecord(options, 'The options');
  optional(options.onWarning, (it) => asFunction(it, 'onWarning'));
  if (options.speed !== undefined && !formatRules(tournament.format).eliminates) {
    throw new TournamentError('invalid-argument', 'Only a knockout has games of several speeds. Leave speed out.');
  }
  const paired = tournament.currentRound;
  return {
    version: asChoice(options.version ?? 2026, 'version', [2016, 2026]),
    rounds: asInteger(options.rounds ?? paired, `With ${paired} paired, rounds`, 0, paired, 'unknown-round'),
    tiebreaks: optional(options.tiebreaks, (given) =>
      asList(given, 'tiebreaks').map((it) =>
        asFunction(it as Tiebreak, 'Each tie-break (fideTiebreaks turns codes into them)'),
      ),
    ),
  };
}

/** `event` gives the ranks and the audit's findings, and `shown` the records. They differ for a knockout. */
function linesOf(event: Tournament, shown: Tournament, source: Source, tiebreaks: Settings['tiebreaks']): string[] {
  const ranks = ranksOf(event, source, tiebreaks);
  const rules = source.isTeamEvent ? source.history.scoring.match : undefined;
  const [people, participants] = rules
    ? writeTeams(source, ranks, rules)
    : writeIndividuals(source, reportedHistory(shown, source), ranks);
  const code = typeCodeOf(source);
  const records = [
    ...scoringLines(source, parseTypeCode(code)),
    ...participants,
    ...byeLines(source),
    ...accelerationLines(source),
    ...banLines(shown, source),
    ...adjustmentLines(source),
    ...statusNotes(source),
    ...orderNotes(source),
  ];
  warnOfChangedPast(shown, source);
  warnOfLosses(shown, source);
  return [
    ...headerLines(source, people, code, (tiebreaks && codesOf(tiebreaks)) ?? event.tiebreaks),
    ...commentLines(source, people, remarkLines(event, source)),
    ...records,
  ];
}

/**
 * The text of a TRF, to be saved as UTF-8. The starting numbers are the pairing numbers. What no record can say stands
 * in comments, so that `fromTRF` gives the same event again. A knockout is written as its games, for rating.
 *
 * @throws TournamentError `limit-exceeded` for over 9,999 players or 999 teams, or a file too large for `fromTRF`; and
 * `unsupported` for virtual points that the format cannot state, or a knockout's match that lacks its games.
 */
export function toTRF(tournament: Tournament, options: ToTrfOptions = {}): string {
  const { version, rounds, tiebreaks } = checkArguments(tournament, options);
  const event = asItStood(tournament, rounds);
  const games = formatRules(event.format).eliminates ? gamesOfKnockout(event, options) : undefined;
  const source = sourceOf(games ?? event, version, games?.currentRound ?? rounds);
  if (games) source.warn('not-carried', KNOCKOUT_WARNING);
  const lines = linesOf(event, games ?? event, source, tiebreaks);
  const text = lines.join(LINE_END) + LINE_END;
  checkFile(lines.length, text.length, source.entries);
  for (const warning of source.warnings) options.onWarning?.(warning);
  return text;
}
