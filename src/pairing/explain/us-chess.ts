// Explains a US Chess round: its colours, and each switch with its size and its rule.
import { compact } from '../../core/index.js';
import type { Board } from '../swiss/avoid.js';
import { latestDifference, type ColorGround } from '../us-chess/colors.js';
import type { USChessRound } from '../us-chess/engine.js';
import { type Entrant } from '../us-chess/field.js';
import { gapBetween, type Switch } from '../us-chess/switches.js';
import type { Ground } from './floats.js';
import { COLOR_NAMES, type RoundContext } from './round-context.js';
import type { PlayerExplanation, RoundExplanation, SwitchExplanation } from './types.js';

const COLOR_RULES: Record<ColorGround, Required<Omit<Ground, 'facts'>>> = {
  'neither-due': {
    article: '29E2',
    because: "neither has played yet, so the higher-ranked players' colours alternate down the boards",
  },
  due: { article: '29E3', because: 'neither player is then denied the colour that they are due' },
  imbalance: {
    article: '29E4',
    because: 'both are due the same colour, and it goes to the player who is further behind in that colour',
  },
  history: {
    article: '29E4',
    because: 'both are due the same colour, so the colours reverse those of the latest round in which theirs differed',
  },
  rank: { article: '29E4', because: 'both have had the same colours, so the higher-ranked gets the one that is due' },
};

const COLOR_PURPOSES = {
  alternation: { article: '29E5a', aim: 'to give more players their due colour' },
  equalization: { article: '29E5b', aim: 'to equalize colours' },
  'three-running': { article: '29E5f', aim: 'to spare a player the same colour three times running' },
};

const finite = (points: number): number | undefined => (points === Infinity ? undefined : points);

const idsOf = ({ entrants }: USChessRound, [a, b]: Board): [string, string] => [
  entrants[a]!.history.id,
  entrants[b]!.history.id,
];

/** Describes a player's colours so far. An unplayed round is shown as a dash, because 29E4 compares round by round. */
function colorsOf({ colors, due }: Entrant): string {
  const letters = colors.map((color) => (color ? COLOR_NAMES[color][0] : '-')).join('');
  return due ? `had ${letters} and was due ${COLOR_NAMES[due]}` : 'was due neither colour';
}

/** By id: each player's colours so far, and the one that was due. */
export const colorRecordsIn = ({ entrants }: USChessRound): Map<string, string> =>
  new Map(entrants.map((entrant) => [entrant.history.id, colorsOf(entrant)]));

/** Why the player has their colour. */
export function usChessColor({ name }: RoundContext, { seated, entrants }: USChessRound, id: string): Ground {
  const { places, ground } = seated.find(({ white, black }) => white.id === id || black.id === id)!;
  const higher = entrants[places[0]]!;
  const lower = entrants[places[1]]!;
  if (ground === 'neither-due') return COLOR_RULES[ground];
  const recordOf = (entrant: Entrant): string => `${name(entrant.history.id)} ${colorsOf(entrant)}`;
  const when = ground === 'history' ? `; they last differed in round ${latestDifference(higher, lower) + 1}` : '';
  return { ...COLOR_RULES[ground], facts: `${recordOf(higher)}; ${recordOf(lower)}${when}` };
}

/** The rule that keeps two players apart, and the reason, worded to follow "because". */
function barBetween({ input, name }: RoundContext, round: USChessRound, board: Board): [article: string, why: string] {
  const first = round.entrants[board[0]]!.history;
  const second = round.entrants[board[1]]!.history;
  const both = `${name(first.id)} and ${name(second.id)}`;
  const hasBoth = (ids: readonly string[]): boolean => ids.includes(first.id) && ids.includes(second.id);
  const game = first.entries.find(({ played, opponent }) => played && opponent?.id === second.id);
  if (game) return ['27A1', `${both} played in round ${game.round}`];
  if (input.forbidden.some(hasBoth) || input.avoided.some(({ players }) => hasBoth(players)))
    return ['28T', `the director keeps ${both} apart`];
  if (round.teams.some((team) => team.includes(first) && team.includes(second)))
    return ['28N', `${both} are teammates`];
  return input.relax
    ? ['27A1', `the pairing that breaks the rules least has no board for ${both}`]
    : ['28N', `a board for ${both} would bring together others who are kept apart`];
}

/** The rule behind a switch, and what it was for. */
function groundOf(
  context: RoundContext,
  round: USChessRound,
  { purpose, before, limit, exchanged, partner }: Switch,
): { article: string; aim: string } {
  if (purpose === 'score-groups') {
    return { article: '29D1', aim: 'so that the odd player and the rest of the score groups can be paired' };
  }
  if (purpose !== 'barred') {
    return { ...COLOR_PURPOSES[purpose], ...(limit === undefined && { article: '29E5g' }) };
  }
  const [article, why] = barBetween(context, round, before[0] ?? [partner!, exchanged[0]]);
  return { article, aim: `because ${why}` };
}

function explainSwitch(context: RoundContext, round: USChessRound, made: Switch): SwitchExplanation {
  const { kind, purpose, exchanged, measured, isFurther, before, after } = made;
  const { article, aim } = groundOf(context, round, made);
  const points = finite(gapBetween(round.entrants[measured[0]]!, round.entrants[measured[1]]!));
  const limit = finite(made.limit ?? Infinity);
  const rule = context.cite(article)!;
  const names = (board: Board): string[] => idsOf(round, board).map(context.name);
  const [first, second] = names(exchanged);
  const what = {
    transposition: `${first!} and ${second!} were transposed`,
    interchange: `${first!} and ${second!} were interchanged`,
    chain: 'Three boards were switched together',
    'odd-player': `${second!} drops in place of ${first!}`,
    'odd-opponent': `${second!} meets the odd player in place of ${first!}`,
  }[kind];
  const basis = isFurther ? 'from the natural pairing, between' : 'between their opponents,';
  const between = measured === exchanged && !isFurther ? '' : ` ${basis} ${names(measured).join(' and ')}`;
  const free = article === '29E5g' ? 'no limit applies because an unrated player is involved' : 'no limit applies';
  const bound = limit === undefined ? free : `the limit is ${limit}`;
  const size =
    points === undefined
      ? 'It involves an unrated player, and no limit applies.'
      : `It is worth ${Math.round(points)} rating point${Math.round(points) === 1 ? '' : 's'}${between}, and ${bound}.`;
  const boards = (some: readonly Board[]): string => some.map((board) => names(board).join(' against ')).join('; ');
  const change = before.length > 0 ? ` Before: ${boards(before)}. After: ${boards(after)}.` : '';
  return compact({
    kind,
    purpose,
    players: idsOf(round, exchanged),
    points,
    limit,
    before: before.map((board) => idsOf(round, board)),
    after: after.map((board) => idsOf(round, board)),
    rule,
    text: `${what} ${aim} (${rule}). ${size}${change}`,
  });
}

/** The switches that changed one player's opponent. */
export function switchesOf(context: RoundContext, round: USChessRound, id: string): SwitchExplanation[] {
  const place = round.entrants.findIndex(({ history }) => history.id === id);
  return round.switches
    .filter(({ exchanged, before, partner }) =>
      (before.length > 0 ? before.flat() : [...exchanged, partner]).includes(place),
    )
    .map((made) => explainSwitch(context, round, made));
}

/** Sorts the players as US Chess ranks them, and adds their ratings and due colours. Earlier floats play no part. */
export function inUSChessTerms(players: readonly PlayerExplanation[], round: USChessRound): PlayerExplanation[] {
  const byId = new Map(players.map((each) => [each.player, each]));
  return round.entrants.map(({ history, rating, due, imbalance }) => ({
    ...byId.get(history.id)!,
    ...(rating !== undefined && { rating }),
    ...(due && { preference: { color: due, strength: imbalance > 0 ? 'strong' : 'mild' } }),
    previousFloats: ['none', 'none'],
  }));
}

export const explainUSChessRound = (
  context: RoundContext,
  round: USChessRound,
): Pick<RoundExplanation, 'colorRules' | 'natural' | 'switches'> => ({
  colorRules: round.seated.map(({ white, black, ground }) => ({
    white: white.id,
    black: black.id,
    rule: context.cite(COLOR_RULES[ground].article)!,
    text: COLOR_RULES[ground].because,
  })),
  natural: round.natural.map((board) => idsOf(round, board)),
  switches: round.switches.map((made) => explainSwitch(context, round, made)),
});
