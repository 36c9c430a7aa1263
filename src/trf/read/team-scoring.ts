// What a team match is worth: records 352, 362, 320 and 299, over the game scoring.
import { compact, MAX_BOARDS_IN_MATCH, resolveScoring, type MatchScore, type Scoring } from '../../core/index.js';
import { differences, type Points, unlessEmpty } from '../point-tables.js';
import { LAYOUT } from '../layout.js';
import type { ListedParticipant } from './draft.js';
import { Records } from './records.js';
import { irregularPoints, readGameScoring, readIndividualScoring, readSymbols } from './scoring.js';
import type { NamedType } from './system.js';

const MATCH_SYMBOLS = { TW: ['win'], TD: ['draw'], TL: ['loss'], W: ['win'], D: ['draw'], L: ['loss'] } as const;

function readColors(records: Records): string | undefined {
  const line = records.header('352');
  const colors = line?.value.toUpperCase().replace(/\s/g, '');
  if (line && colors && (/[^WB]/.test(colors) || colors.length > MAX_BOARDS_IN_MATCH)) {
    line.reject({ name: 'colours', from: 5, to: line.length, step: 0 }, `up to ${MAX_BOARDS_IN_MATCH} of W and B`);
  }
  return colors;
}

/** Whether nobody ranks above a team that has more of this score. */
function ranksFollow(teams: readonly ListedParticipant[], score: 'points' | 'matchPoints'): boolean {
  return teams.every((a) =>
    teams.every((b) => !((a.rank ?? NaN) < (b.rank ?? NaN) && (a[score] ?? NaN) < (b[score] ?? NaN))),
  );
}

/** The codes of round robins name no primary score, but the ranking list or the ranks themselves may show it. */
export function readPrimary(records: Records, named: NamedType, teams: readonly ListedParticipant[]): MatchScore {
  const listed = /\b([MG]?)PTS\b/i.exec(records.header('212')?.value ?? '')?.[1]?.toUpperCase();
  if (named.primary) return named.primary;
  if (listed) return listed === 'G' ? 'game-points' : 'match-points';
  if (ranksFollow(teams, 'matchPoints') || !ranksFollow(teams, 'points')) {
    records.journal.assume('the primary score (192)', 'it is taken to be match points');
    return 'match-points';
  }
  (named.line ?? teams[0]?.line)?.warn('assumption', 'the ranks follow game points, so those are the primary score');
  return 'game-points';
}

/** `boardsSeen` serves where record 352 is missing. */
export function readTeamScoring(records: Records, primary: MatchScore, boardsSeen: number): Scoring {
  const colors = readColors(records);
  if (!colors)
    records.journal.assume('the boards (352)', `a match is taken to have ${boardsSeen}, with alternating colours`);
  if (!records.header('362')) records.journal.assume('the match points (362)', 'they are taken to be 2, 1 and 0');
  if (!records.header('320'))
    records.journal.assume("the allocated bye's points (320)", 'it is taken to be a drawn match');
  const matchPoints: Points = {};
  for (const line of records.all('362')) readSymbols(line, MATCH_SYMBOLS, matchPoints);
  Object.assign(matchPoints, irregularPoints(records, 'matchPoints'));
  // A played match has the game points of its games, whatever record 299 says of a win, a draw or a loss.
  const gamePoints = compact({
    ...irregularPoints(records, 'points'),
    win: undefined,
    draw: undefined,
    loss: undefined,
  });
  const bye = records.header('320');
  const byeIn = (score: 'matchPoints' | 'gamePoints'): Points =>
    compact({ pairingBye: bye?.decimal(LAYOUT.teamByes[score]) });

  const match = compact({
    games: colors?.length ?? (Math.min(boardsSeen, MAX_BOARDS_IN_MATCH) || undefined),
    primary: primary === 'game-points' ? primary : undefined,
    game: unlessEmpty(readGameScoring(records)),
    colors: colors && !'WB'.repeat(colors.length).startsWith(colors) ? colors : undefined,
  });
  const scoringOf = (inMatchPoints: Points, inGamePoints: Points): Scoring => {
    const [own, secondary] = match.primary ? [inGamePoints, inMatchPoints] : [inMatchPoints, inGamePoints];
    return { ...own, match: compact({ ...match, secondary: unlessEmpty(secondary) }) };
  };
  const usual = resolveScoring(scoringOf(matchPoints, gamePoints), () => 0).match;
  return scoringOf(
    { ...matchPoints, ...differences(byeIn('matchPoints'), usual?.matchPoints ?? {}) },
    { ...gamePoints, ...differences(byeIn('gamePoints'), usual?.gamePoints ?? {}) },
  );
}

/** The scoring that these lines give: of teams if `primary` is given, and otherwise of players. */
export function scoringStatedBy(lines: readonly string[], primary: MatchScore | undefined, twoGames: boolean): Scoring {
  const records = new Records(lines.join('\n'));
  return primary ? readTeamScoring(records, primary, 0) : readIndividualScoring(records, twoGames);
}
