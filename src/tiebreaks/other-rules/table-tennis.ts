// The order of a table tennis group: ITTF 3.7.5.
import type { MatchGameEntry, PlayerHistory, RoundEntry } from '../../model/index.js';
import type { Definition } from '../measure/definition.js';
import { firstSplit, orderGroup, roundsAmong, splitBy, type Split } from '../measure/group-order.js';
import { conceded, isDecidedMatch } from '../measure/rounds.js';
import { totalOf } from '../measure/terms.js';

/** What one side won and lost; undefined where that was not entered. */
type Balance = readonly [won: number, lost: number] | undefined;

/** A match between two players: a round, or one board of a team match. */
type Singles = Pick<MatchGameEntry, 'played' | 'result' | 'rallies'>;

const POINTS_IN_GAME = 11;

function add(balances: readonly Balance[]): Balance {
  const known = balances.filter((balance) => balance !== undefined);
  if (known.length < balances.length) return undefined;
  return [totalOf(known, ([won]) => won), totalOf(known, ([, lost]) => lost)];
}

/**
 * A player who has won something and lost nothing gets `Infinity`. The whole numbers are small, so two quotients are
 * equal in floating point only if the ratios are equal.
 */
const ratio = ([won, lost]: NonNullable<Balance>): number => (won === lost ? 1 : won / lost);

const byMatchPoints: Split = (group, trace) => {
  const roundsOf = roundsAmong(group, isDecidedMatch);
  const points = (player: PlayerHistory): number => totalOf(roundsOf(player), (entry) => entry.matchPoints);
  const parts = splitBy(group, points);
  trace?.step(`Match points among them: ${trace.list(parts.flat(), points)}`);
  return parts;
};

function byRatio(what: string, balanceOf: (entry: RoundEntry) => Balance): Split {
  return (group, trace) => {
    const roundsOf = roundsAmong(group, isDecidedMatch);
    const balances = new Map(group.map((player) => [player, add(roundsOf(player).map(balanceOf))]));
    if ([...balances.values()].includes(undefined)) {
      trace?.step(`${what} cannot decide until every match among them has its rallies`);
      return [group];
    }
    const balance = (player: PlayerHistory): NonNullable<Balance> => balances.get(player) ?? [0, 0];
    const parts = splitBy(group, (player) => ratio(balance(player)));
    const line = (player: PlayerHistory): string => balance(player).join('/');
    trace?.step(`${what} won and lost among them: ${trace.list(parts.flat(), line)}`);
    return parts;
  };
}

/** A walkover is won 11-0 in each of `walkoverGames` games. */
function gamesIn({ played, result, rallies }: Singles, walkoverGames: number): Singles['rallies'] {
  if (rallies ?? played) return rallies;
  return Array.from({ length: walkoverGames }, () => (result === 1 ? [POINTS_IN_GAME, 0] : [0, POINTS_IN_GAME]));
}

const inGames = (rallies: Singles['rallies']): Balance =>
  rallies && add(rallies.map(([own, other]) => (own > other ? [1, 0] : [0, 1])));
const inPoints = (rallies: Singles['rallies']): Balance => rallies && add(rallies);
const asScored = (entry: RoundEntry): Balance => [entry.gamePoints, conceded(entry)];

/**
 * The ratios for matches between players, where `scored` holds the games. A forfeit with a score is a retirement, and
 * keeps what was played.
 */
function betweenPlayers(walkoverGames: number): Split[] {
  const isWalkover = (entry: RoundEntry): boolean => !entry.played && entry.gamePoints + conceded(entry) === 0;
  return [
    byRatio('Games', (entry) => (isWalkover(entry) ? inGames(gamesIn(entry, walkoverGames)) : asScored(entry))),
    byRatio('Points', (entry) => inPoints(isWalkover(entry) ? gamesIn(entry, walkoverGames) : entry.rallies)),
  ];
}

/**
 * The ratios for team matches, where `scored` holds the individual matches. A team's walkover counts as a walkover in
 * each individual match that it was awarded.
 */
function betweenTeams(walkoverGames: number): Split[] {
  const singlesOf = (entry: RoundEntry): readonly Singles[] =>
    entry.boards ?? Array.from({ length: Math.max(entry.gamePoints, conceded(entry)) }, () => entry);
  const overSingles = (what: string, balanceOf: typeof inGames): Split =>
    byRatio(what, (entry) => add(singlesOf(entry).map((singles) => balanceOf(gamesIn(singles, walkoverGames)))));
  return [byRatio('Matches', asScored), overSingles('Games', inGames), overSingles('Points', inPoints)];
}

/**
 * As soon as a step separates anybody, those still level start again from match points, using only their own matches.
 */
export const ITTF: Definition = {
  acronym: 'ITTF',
  name: 'Results among those level',
  suffixes: ['WO'],
  prepare(history, { walkoverGames = 3 }) {
    const ratios = history.scoring.match?.between === 'teams' ? betweenTeams : betweenPlayers;
    return orderGroup(history, firstSplit([byMatchPoints, ...ratios(walkoverGames)]));
  },
};
