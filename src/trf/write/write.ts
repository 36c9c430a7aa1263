// `toTRF`: its options, the rank column, and the order of the records.
import {
  asChoice,
  asFunction,
  asInteger,
  asList,
  asOptions,
  asRecord,
  formatRules,
  optional,
  refuse,
  Tournament,
  TournamentError,
  type PairingSystem,
  type Standing,
  type Tiebreak,
} from '../../core/index.js';
import { switchAfter, systemOfRound } from '../../pairing/earlier-system.js';
import { knockoutGames } from '../../pairing/knockout/games.js';
import { tiebreaksOf } from '../../tiebreaks/index.js';
import { withAdjournedDrawn } from '../read/totals.js';
import { FOREIGN_PREFIX, parseTypeCode } from '../type-code.js';
import type { ToTrfOptions } from '../types.js';
import { accelerationLines } from './acceleration.js';
import { banLines } from './bans.js';
import { orderNotes } from './boards.js';
import { adjustmentLines, byeLines, bookedNotes, relaxedNotes, statusNotes } from './decisions.js';
import { commentLines, headerLines, typeCodeOf } from './headers.js';
import { writeIndividuals } from './individuals.js';
import { warnOfChangedPast } from './past.js';
import { chooseRests, scoringLines } from './scoring.js';
import { checkFile, sourceOf, type Source } from './source.js';
import { writeTeams } from './teams.js';
import { remarkLines, warnOfGaps, warnOfLosses } from './warnings.js';

const KNOCKOUT_WARNING =
  "The file has the knockout's games of one speed, each in a round of its own, and not its bracket. The ranks are its places.";

/** TRF has no form for a bracket, so a knockout is written as its games, under record 192's name for a knockout. */
function gamesOfKnockout(knockout: Tournament, { rounds, speed }: ToTrfOptions): Tournament {
  if (rounds !== undefined && rounds !== knockout.currentRound) {
    throw new TournamentError('unsupported', 'A knockout can only be written in full, because its rounds overlap.', {
      advice: 'Leave rounds out.',
    });
  }
  const games = knockoutGames(knockout, { speed });
  const id = `${FOREIGN_PREFIX}CUSTOM_${games.scoring.match?.between === 'teams' ? 'TEAM_' : ''}KNOCKOUT`;
  const system: PairingSystem = (...input) => games.system(...input);
  system.traits = { id };
  return Tournament.fromJSON({ ...games.toJSON(), system: id }, system);
}

/**
 * Ranks by as many of the event's tie-breaks as can be computed. Players whom only a later one would separate share a
 * rank.
 */
function standingsByCodes(tournament: Tournament, round: number, source: Source): Standing[] {
  const { tiebreaks: codes } = tournament;
  let refusal: string | undefined;
  for (let count = codes.length; ; count--) {
    try {
      const standings = tournament.standings(tiebreaksOf({ tiebreaks: codes.slice(0, count) }), { round });
      if (refusal) source.warn('tiebreak', `The ranks leave out ${codes.slice(count).join(', ')}. ${refusal}`);
      return standings;
    } catch (error) {
      if (count === 0 || (error as Partial<TournamentError>).code !== 'invalid-tiebreak') throw error;
      refusal = (error as TournamentError).message;
    }
  }
}

/**
 * The ranks by id. Like the points column, they count an adjourned game as a draw. In a knockout they are the places so
 * far.
 */
function ranksOf(tournament: Tournament, source: Source, tiebreaks: Tiebreak[] | undefined): Map<string, number> {
  const { hasBracket } = formatRules(tournament.format);
  const round = hasBracket ? tournament.currentRound : source.history.rounds;
  const counted = source.isTeamEvent || hasBracket ? tournament : withAdjournedDrawn(tournament, round);
  const standings = tiebreaks ? counted.standings(tiebreaks, { round }) : standingsByCodes(counted, round, source);
  return new Map(standings.map(({ player, rank }) => [player, rank]));
}

/** The codes of the tie-breaks that decide the ranks, if they all have one. */
function codesOf(tiebreaks: readonly Tiebreak[]): string[] | undefined {
  const codes = tiebreaks.flatMap((it) => ('code' in it && typeof it.code === 'string' ? it.code : []));
  return codes.length === tiebreaks.length ? codes : undefined;
}

/** The standard ends a line with CR, and most programs and editors want the LF too. */
const LINE_END = '\r\n';

/**
 * The event as it was when the Swiss round after `rounds` was paired, so that an engine pairs that round the same way.
 */
function asItStood(tournament: Tournament, rounds: number): Tournament {
  const isWhole = rounds === tournament.currentRound || !formatRules(tournament.format).followsSwissRules;
  if (isWhole) return tournament;
  const then = tournament.asPaired(rounds + 1);
  const later = switchAfter(tournament, rounds + 1);
  if (!later) return then;
  const system = { id: later.from, options: later.options };
  const switched = tournament.settings.switched?.filter(({ round }) => round <= rounds);
  return Tournament.fromJSON({ ...then.toJSON(), system, switched }, systemOfRound(tournament, rounds + 1));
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
  asOptions(options, 'toTRF', ['version', 'rounds', 'tiebreaks', 'speed', 'onWarning']);
  optional(options.onWarning, (it) => asFunction(it, 'onWarning'));
  if (options.speed !== undefined && !formatRules(tournament.format).hasBracket) {
    throw new TournamentError('invalid-argument', 'Only a knockout has games of several speeds.', {
      advice: 'Leave speed out.',
    });
  }
  const paired = tournament.currentRound;
  return {
    version: asChoice(options.version ?? 2026, 'version', [2016, 2026]),
    rounds: asInteger(options.rounds ?? paired, 'The number of paired rounds to write', 0, paired, 'unknown-round'),
    tiebreaks: optional(options.tiebreaks, (given) =>
      asList(given, 'tiebreaks').map((it) =>
        asFunction(it as Tiebreak, 'Each tie-break (fideTiebreaks turns codes into them)'),
      ),
    ),
  };
}

/** `event` gives the ranks and the audit's findings, and `shown` the records. They differ for a knockout. */
function linesOf(event: Tournament, shown: Tournament, source: Source, tiebreaks: Settings['tiebreaks']): string[] {
  const code = typeCodeOf(source);
  const type = parseTypeCode(code);
  chooseRests(source, type);
  const ranks = ranksOf(event, source, tiebreaks);
  const rules = source.isTeamEvent ? source.history.scoring.match : undefined;
  const [people, participants] = rules ? writeTeams(source, ranks, rules) : writeIndividuals(source, ranks);
  const records = [
    ...scoringLines(source, type),
    ...participants,
    ...byeLines(source),
    ...accelerationLines(source),
    ...banLines(shown, source),
    ...adjustmentLines(source),
    ...statusNotes(source),
    ...orderNotes(source),
    ...relaxedNotes(source),
    ...bookedNotes(source),
  ];
  warnOfChangedPast(shown, source);
  warnOfLosses(shown, source, people);
  warnOfGaps(event, source, people);
  return [
    ...headerLines(source, people, code, (tiebreaks && codesOf(tiebreaks)) ?? event.tiebreaks),
    ...commentLines(source, people, remarkLines(event, source)),
    ...records,
  ];
}

/**
 * Writes the event as the text of a TRF, to be saved as UTF-8. The starting numbers are the pairing numbers. Facts that
 * no record can express are written as comments, so that `fromTRF` gives the same event back. A knockout is written as
 * its games, for rating.
 *
 * @throws TournamentError `limit-exceeded` for over 9,999 players or 999 teams, or a file too large for `fromTRF`;
 * `invalid-argument` for a start or end date that is invalid or has no clear year; and `unsupported` for virtual points
 * that the format cannot state, or a knockout's match that lacks its games.
 */
export function toTRF(tournament: Tournament, options: ToTrfOptions = {}): string {
  const { version, rounds, tiebreaks } = checkArguments(tournament, options);
  const event = asItStood(tournament, rounds);
  const games = formatRules(event.format).hasBracket ? gamesOfKnockout(event, options) : undefined;
  const source = sourceOf(games ?? event, version, games?.currentRound ?? rounds, tournament.erased);
  if (games) source.warn('not-carried', KNOCKOUT_WARNING);
  const lines = linesOf(event, games ?? event, source, tiebreaks);
  const text = lines.join(LINE_END) + LINE_END;
  checkFile(lines.length, text.length, source.entries);
  for (const warning of source.warnings) options.onWarning?.(warning);
  return text;
}
