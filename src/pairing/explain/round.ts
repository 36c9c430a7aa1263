// Explains a whole round: its players, its brackets or scoregroups, and the Dutch criteria that could not be met.
import type { Pairing, PairingResult, Tournament } from '../../core/index.js';
import { range, type Pair } from '../dutch/bracket.js';
import { applies, CRITERIA } from '../dutch/criteria.js';
import type { DutchRound, PairedBracket } from '../dutch/engine.js';
import { readDutchField } from '../dutch/field.js';
import { seat, type SwissRound } from '../swiss/boards.js';
import { playedColors } from '../swiss/colors.js';
import { pairingScore } from '../swiss/meetings.js';
import { isUSChessRound } from '../us-chess/engine.js';
import { COLOR_GROUNDS, STRENGTHS } from './colors.js';
import { isDutchRound, isSameSeat, RoundContext, points, seatsOf } from './round-context.js';
import { explainBoard } from './pair.js';
import { floatOf } from './player.js';
import { roundText } from './text.js';
import type {
  BracketExplanation,
  ColorExplanation,
  PairExplanation,
  PlayerExplanation,
  RoundExplanation,
  UnmetCriterion,
} from './types.js';
import { explainUSChessRound, inUSChessTerms } from './us-chess.js';

const MAX_PASSED_OVER = 20;

const idsOf = ({ field }: DutchRound, players: readonly number[]): string[] =>
  players.map((player) => field.entrants[player]!.history.id);

const isOnFloaters = ({ criterion }: UnmetCriterion): boolean => criterion === 'C6' || criterion === 'C7';

function boardOf({ field: { entrants, allocateColors } }: DutchRound, [a, b]: Pair): Pairing {
  const { white, black } = seat(allocateColors(entrants[a]!, entrants[b]!));
  return { white: white.id, black: black.id };
}

function unmetIn(
  paired: DutchRound,
  { bracket, pairs, floaters }: PairedBracket,
  opponents: ReadonlyMap<number, number>,
): UnmetCriterion[] {
  const all = [
    ...pairs,
    ...floaters.map((player): Pair => [player, opponents.get(player) ?? paired.field.entrants.length]),
  ];
  return CRITERIA.flatMap((criterion) => {
    const { id, measure, fault, victims } = criterion;
    // One downfloater from an odd bracket is no failure. C8 is reported from the following bracket's C6 and C7.
    if (!applies(criterion, floaters.length) || (id === 'C6' && floaters.length < 2) || id === 'C8') return [];
    const players = all.flatMap((pair) => (fault(bracket, ...pair) > 0 ? victims(bracket, ...pair) : []));
    players.sort((a, b) => a - b);
    return players.length > 0 ? { criterion: id, measure, players: idsOf(paired, players) } : [];
  });
}

function dutchBrackets(paired: DutchRound): BracketExplanation[] {
  const opponents = new Map(paired.brackets.flatMap(({ pairs }) => pairs));
  const unmet = paired.brackets.map((bracket) => unmetIn(paired, bracket, opponents));
  return paired.brackets.map(({ bracket: { movedDown, start, end }, pairs, floaters }, index) => {
    const own = unmet[index]!;
    const following = unmet[index + 1]?.find(isOnFloaters);
    if (following && floaters.length > 0) {
      const measure = `${following.measure} from the following bracket`;
      own.splice(own.filter(isOnFloaters).length, 0, { criterion: 'C8', measure, players: [...following.players] });
    }
    return {
      score: points(paired.field.entrants[start]!.score),
      movedDown: idsOf(paired, movedDown),
      residents: idsOf(paired, range(start, end)),
      pairings: pairs.map((pair) => boardOf(paired, pair)),
      downfloaters: idsOf(paired, floaters),
      unmet: own,
    };
  });
}

/** Explains why the bye did not go to each player ranked below the one who has it, lowest first. */
function passedOver(context: RoundContext, { field }: DutchRound, bye: string): PairExplanation[] {
  const below = field.entrants.slice(field.entrants.findIndex(({ history }) => history.id === bye) + 1);
  const legal = readDutchField(context.input);
  return below
    .slice(-MAX_PASSED_OVER)
    .reverse()
    .map(({ history }) => explainBoard(context, legal, history.id, ''));
}

type Round = PairingResult & Partial<SwissRound>;

function explainPlayers(context: RoundContext, round: Round): PlayerExplanation[] {
  const seats = seatsOf(round);
  const choices = round.seated?.flatMap(({ choice }) => (choice ? [choice.higher, choice.lower] : []));
  const seekers = new Map(choices?.map((seeker) => [seeker.history.id, seeker]));
  const isDutch = isDutchRound(round);
  // The Dutch definitions of rank and of earlier floats are used for every system.
  return readDutchField(context.input).entrants.map((entrant): PlayerExplanation => {
    const { history, floats, topscorer } = entrant;
    const { color, strength = 0 } = (isDutch ? entrant : seekers.get(history.id)) ?? {};
    const seat = seats.get(history.id);
    return {
      player: history.id,
      pairingNumber: history.pairingNumber,
      score: points(pairingScore(history)),
      virtualPoints: history.virtualPoints,
      ...(history.pairingAdjustment !== 0 && { adjustment: history.pairingAdjustment }),
      colors: playedColors(history),
      ...(color && { preference: { color, strength: STRENGTHS[strength - 1]! } }),
      previousFloats: [floats[0] ?? 'none', floats[1] ?? 'none'],
      topscorer: isDutch && topscorer,
      ...seat,
      float: floatOf(context, history.id, seat),
    };
  });
}

/** The scoregroups of a system without Dutch brackets. A board with two different scores is listed under the lower. */
function scoregroupsOf(players: readonly PlayerExplanation[], { pairings }: Round): BracketExplanation[] {
  const groups = new Map<number, BracketExplanation>();
  const scores = new Map(players.map(({ player, score }) => [player, score]));
  for (const { player, score, float } of players) {
    if (!groups.has(score))
      groups.set(score, { score, movedDown: [], residents: [], pairings: [], downfloaters: [], unmet: [] });
    groups.get(score)!.residents.push(player);
    if (float === 'down') groups.get(score)!.downfloaters.push(player);
  }
  for (const { player, opponent, float } of players) {
    if (float === 'down' && opponent !== undefined) groups.get(scores.get(opponent)!)?.movedDown.push(player);
  }
  for (const { white, black } of pairings) {
    groups.get(Math.min(scores.get(white)!, scores.get(black)!))?.pairings.push({ white, black });
  }
  return [...groups.values()];
}

const colorRulesOf = (context: RoundContext, { seated = [] }: Round): ColorExplanation[] =>
  seated.flatMap(({ white, black, choice }) =>
    choice
      ? { white: white.id, black: black.id, rule: context.cite(choice.rule[0])!, text: COLOR_GROUNDS[choice.rule[1]] }
      : [],
  );

function departuresOf(context: RoundContext, round: PairingResult | undefined): Pairing[] {
  const given = seatsOf(round ?? { pairings: [], byes: [] });
  const { pairings, byes } = context.actual();
  return [
    ...pairings.filter(({ white, black }) => !isSameSeat(given.get(white), { opponent: black, color: 'white' })),
    ...byes
      .filter(({ player }) => !isSameSeat(given.get(player), {}))
      .map(({ player }) => ({ white: player, black: '' })),
  ];
}

/**
 * Explains how a Swiss system pairs a round, from what was known at the time. It gives each player's scoregroup, colour
 * preference and floats, the bye, and the rule behind each board's colours. For a Dutch round it also says why the bye
 * goes where it does, and which criteria cannot be met. For a US Chess round it gives the natural pairing and each
 * switch.
 *
 * @param round - A paired round or the next one. The default is the latest paired round, or round 1 if there is none.
 * @throws TournamentError `unknown-round`, `unsupported` if the system is not a built-in Swiss, or any error that
 * pairing the round would throw.
 */
export function explainRound(tournament: Tournament, round?: number): RoundExplanation {
  const context = new RoundContext(tournament, round);
  if (!context.words) throw context.unsupported('Only the rounds of a built-in Swiss system can be explained');
  const bySystem = context.bySystemIfPossible();
  const shown = bySystem ?? context.actual();
  const general = explainPlayers(context, shown);
  const players = isUSChessRound(shown) ? inUSChessTerms(general, shown) : general;
  const bye = shown.byes[0]?.player;
  const explanation = {
    round: context.round,
    byHand: context.byHand,
    ...(context.isRelaxed && { relaxed: true as const }),
    players,
    brackets: isDutchRound(shown) ? dutchBrackets(shown) : scoregroupsOf(players, shown),
    ...(bye !== undefined && {
      bye: { player: bye, passedOver: isDutchRound(shown) ? passedOver(context, shown, bye) : [] },
    }),
    colorRules: colorRulesOf(context, shown),
    ...(isUSChessRound(shown) && explainUSChessRound(context, shown)),
    departures: departuresOf(context, bySystem),
  };
  return { ...explanation, text: roundText(explanation, context, bySystem) };
}
