import {
  asChoice,
  asFunction,
  asInteger,
  asList,
  asRecord,
  optional,
  refuse,
  type Standing,
  type Tiebreak,
  type Tournament,
  type TournamentError,
} from '../../core/index.js';
import { fideTiebreaks } from '../../tiebreaks/index.js';
import { parseTypeCode } from '../type-code.js';
import type { ToTrfOptions } from '../types.js';
import { accelerationLines } from './acceleration.js';
import { orderNotes } from './boards.js';
import { adjustmentLines, byeLines, forbiddenLines, statusNotes } from './decisions.js';
import { headerLines, typeCodeOf } from './headers.js';
import { writeIndividuals } from './individuals.js';
import { scoringLines } from './scoring.js';
import { sourceOf } from './source.js';
import { writeTeams } from './teams.js';

/** The standard ends a line with CR, and most programs and editors want the LF too. */
const LINE_END = '\r\n';

/** An event's tie-break ids may be anything. Those whom only an unknown one would separate share a rank. */
function standingsByCodes(tournament: Tournament, round: number): Standing[] {
  const rankBy = (codes: readonly string[]): Standing[] | undefined => {
    try {
      return tournament.standings(fideTiebreaks(codes), { round });
    } catch (error) {
      if ((error as Partial<TournamentError>).code !== 'invalid-tiebreak') throw error;
      return undefined;
    }
  };
  for (let count = tournament.tiebreaks.length; count > 0; count--) {
    const standings = rankBy(tournament.tiebreaks.slice(0, count));
    if (standings) return standings;
  }
  return tournament.standings([], { round });
}

/** The codes of the tie-breaks that decide the ranks, if they all have one. */
function codesOf(tiebreaks: readonly Tiebreak[]): string[] | undefined {
  const codes = tiebreaks.flatMap((it) => ('code' in it && typeof it.code === 'string' ? it.code : []));
  return codes.length === tiebreaks.length ? codes : undefined;
}

/**
 * The text of a TRF, to be saved as UTF-8. The starting numbers are the pairing numbers. What no record can say stands
 * in comments, so that `fromTRF` gives the same event again.
 *
 * @throws TournamentError `limit-exceeded` for over 9,999 players or 999 teams, and `unsupported` for virtual points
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

  const source = sourceOf(tournament, version, round);
  const standings = tiebreaks ? tournament.standings(tiebreaks, { round }) : standingsByCodes(tournament, round);
  const ranks = new Map(standings.map(({ player, rank }) => [player, rank]));
  const rules = source.isTeamEvent ? source.history.scoring.match : undefined;
  const [people, participants] = rules ? writeTeams(source, ranks, rules) : writeIndividuals(source, ranks);
  const code = typeCodeOf(source);
  const lines = [
    ...headerLines(source, people, code, (tiebreaks && codesOf(tiebreaks)) ?? tournament.tiebreaks),
    ...scoringLines(source, parseTypeCode(code)),
    ...participants,
    ...byeLines(source),
    ...accelerationLines(source),
    ...forbiddenLines(source),
    ...adjustmentLines(source),
    ...statusNotes(source),
    ...orderNotes(source),
  ];
  return lines.join(LINE_END) + LINE_END;
}
