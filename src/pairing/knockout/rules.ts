// Answers the model's questions about a bracket: which board a result is for, what is ready, and what is legal.
import {
  refuseBoard,
  TournamentError,
  type BracketRules,
  type Pairing,
  type Placed,
  type Problem,
  type State,
} from '../../core/index.js';
import { Bracket, viewOfState, type Occupant } from './bracket.js';
import type { Design } from './design.js';
import { Draft } from './draft.js';
import { slotsIn, touchedSlots } from './listing.js';
import { checkTie, judge, matchRulesOf, type MatchRules } from './results.js';
import { matchAt, notAllowed, settle } from './settle.js';
import type { LadderStage } from './types.js';

/** The event's bracket, or `undefined` if the field is still too small to draw one. */
function bracketIn(design: Design, state: State): Bracket | undefined {
  const size = state.numbers.length;
  return size < design.minPlayers ? undefined : new Bracket(design.planFor(size), viewOfState(state));
}

type NamedPair = Pairing & { round?: number };

/** The pair's board in the round that is named, or else their latest. */
function seatedBoard({ rounds }: State, { white, black, round: named }: NamedPair): Placed | undefined {
  for (let round = rounds.length; round >= 1; round--) {
    const { tables, boards } = rounds[round - 1]!;
    const board = (named ?? round) === round && tables.get(white);
    if (!board) continue;
    const value = boards[board - 1]!;
    if ((value.white === white ? value.black : value.white) === black) return { round, board, value };
  }
  return undefined;
}

/** The board that two players will get, if their match is ready but not yet paired. */
function readyBoard(design: Design, state: State, a: string, b: string): Placed | undefined {
  const bracket = bracketIn(design, state);
  const match = bracket?.matchOf(a);
  if (!bracket || !match || bracket.boardOf(match)) return undefined;
  const value = bracket.seat(match, !design.options.colors);
  if (!value || (value.white === a ? value.black : value.white) !== b) return undefined;
  return { round: match.scheduled, board: match.board, value };
}

/**
 * The legs of a tie are told apart by which side is named first. A result that names the first leg's home side first
 * may be that leg's result sent again, so it is never applied to the second leg. `latest` is the pair's latest board.
 */
function firstLegNamed(
  design: Design,
  state: State,
  given: NamedPair,
  latest: Placed,
  correcting: boolean,
): Placed | undefined {
  const match = design.hasLegs ? matchAt(design, state, latest) : undefined;
  const firstLeg = match?.secondLeg ? match : match?.firstLeg;
  const first = firstLeg && seatedBoard(state, { ...given, round: firstLeg.scheduled });
  if (!first?.value.game || first.value.white !== given.white) return undefined;
  const second = match?.firstLeg ? latest : readyBoard(design, state, given.white, given.black);
  if (!second || second.value.game || (correcting && !second.value.unfinished)) return first;
  const problem =
    'the sides are named as in the first leg, which has its result. Name the home side first, or give the round.';
  return refuseBoard('ambiguous-round', second, problem, { remedyFields: { round: second.round } });
}

/**
 * Finds the board that a result is for. It prefers the pair's open board, then their match that is ready, then their
 * latest.
 */
function locate(design: Design, state: State, given: NamedPair, correcting: boolean): Placed {
  const { round } = given;
  const seated = seatedBoard(state, given);
  const leg = seated && round === undefined && firstLegNamed(design, state, given, seated, correcting);
  if (leg) return leg;
  if (seated && (correcting || round !== undefined || !seated.value.game)) return seated;

  const { white: a, black: b } = given;
  const ready = readyBoard(design, state, a, b);
  if (ready && (round ?? ready.round) === ready.round) {
    // A grand final's result that is sent twice must not decide the reset.
    const last = seated && matchAt(design, state, seated);
    if (!last?.winnerTo || last.winnerTo !== last.loserTo) return ready;
    refuseBoard(
      'ambiguous-round',
      ready,
      'these two also met in the round before, so the result could be for either match. Give the round.',
      {
        remedy: 'pairRound',
        advice: 'Or call pairRound first.',
      },
    );
  }
  if (seated) return seated;
  const where = round === undefined ? '' : ` in round ${round}`;
  const problem: Problem = (name) =>
    `${name(a)} and ${name(b)} have no match that can be played${where}. See the bracket.`;
  throw new TournamentError('not-paired', problem, { players: [a, b] });
}

function refuseToWait({ rounds }: State): never {
  const open = rounds.flatMap(({ boards }) => boards.flatMap((board) => (board && !board.game ? board : [])));
  const more = open.length > 1 ? ` and ${open.length - 1} more` : '';
  throw new TournamentError(
    'results-missing',
    (name) =>
      `No further match is ready. The bracket waits for ${name(open[0]!.white)} - ${name(open[0]!.black)}${more}.`,
    { round: rounds.findIndex((round) => round.open > 0) + 1, players: open.flatMap((it) => [it.white, it.black]) },
  );
}

/** Seats every match that is ready, whichever round it belongs to, and lists those that are to be played. */
function pair(design: Design, state: State): ReturnType<BracketRules['pair']> {
  const bracket = bracketIn(design, state);
  if (!bracket)
    throw new TournamentError('too-few-players', `This bracket needs ${design.minPlayers} players or more.`);
  if (bracket.isComplete) throw new TournamentError('no-rounds-left', 'Every match of the bracket is played.');
  const draft = new Draft(state, design);
  const pairings: Pairing[] = [];
  bracket.plan.schedule.forEach((matches, index) => {
    if (state.rounds[index]?.tables.size === 2 * matches.length) return;
    for (const match of matches) {
      const board = draft.seat(match);
      if (board && !board.game) pairings.push({ white: board.white, black: board.black });
    }
  });
  const edits = draft.edits();
  return edits.length > 0 ? { edits, result: { pairings, byes: [] } } : refuseToWait(state);
}

function matchRulesAt(design: Design, state: State, placed: Placed): MatchRules {
  if (!design.hasLadders && !design.hasLegs) return { awayGoals: false };
  return matchRulesOf(design, bracketIn(design, state)!, matchAt(design, state, placed)!);
}

/**
 * Whether a match can end with this score in games, where a draw counts a half. A stage is played only if all the
 * stages before it were level.
 */
function mayEndWith(ladder: readonly LadderStage[], white: number, black: number): boolean {
  const lead = Math.abs(white - black);
  let games = white + black;
  if (!Number.isInteger(games) || !Number.isInteger(lead)) return false;
  for (const stage of ladder) {
    if (stage.repeat) games = ((games - 1) % stage.games) + 1;
    const left = stage.games - games;
    // A level score is possible if the result names a winner, as after a drawn Armageddon.
    if (left >= 0) return lead === 0 ? left === 0 : lead > left && lead <= Math.min(games, left + 2);
    games -= stage.games;
  }
  return false;
}

/** Refuses a total that is being entered without its games, unless the match's games can add up to it. */
function checkTotal({ settings }: State, placed: Placed, ladder: readonly LadderStage[]): void {
  const { scored, boards, kind } = placed.value.game ?? {};
  if (!scored || boards || kind) return;
  const { required, most } = settings.scoring.scored ?? {};
  if (required && most === undefined) {
    const problem = 'a best-of match counts the games won, and cannot add up the goals or points of legs.';
    refuseBoard('invalid-result', placed, `${problem} Enter who won each, or make the knockout with legs.`, {
      advice: 'Use legs: 2 in place of bestOf.',
    });
  }
  const win = settings.scoring.match?.game?.win ?? 1;
  const { white, black, drawn = 0 } = scored;
  if ([0, drawn / 2].some((half) => mayEndWith(ladder, white / win + half, black / win + half))) return;
  const length = ladder.map(({ games }) => games).join(' + ');
  const problem = `a match of ${length} games cannot end ${white}-${black}. If it went on after a tie, enter it game by game.`;
  refuseBoard('invalid-result', placed, problem);
}

/** Refuses an event whose boards are not those that the bracket gives. */
function check(design: Design, state: State): void {
  const { match: scoring } = state.settings.scoring;
  if (design.hasLadders && (!scoring || scoring.games !== undefined)) {
    const problem =
      'The bracket sets the games of each match, so the event must score matches and not fix their length.';
    throw new TournamentError('invalid-argument', problem, {
      advice: 'With bestOf or ladder, give scoring.match without games.',
    });
  }
  const bracket = bracketIn(design, state);
  if (state.rounds.length > (bracket?.plan.schedule.length ?? 0)) notAllowed('this field cannot have so many rounds');
  state.rounds.forEach(({ boards, byes }, index) => {
    if (byes.size > 0) notAllowed('the bracket alone gives byes');
    boards.forEach((value, table) => {
      if (!value) return;
      const placed = { round: index + 1, board: table + 1, value };
      const match = matchAt(design, state, placed);
      const sides: Occupant[] = (match && bracket?.sides(match)) ?? [];
      if (!sides.includes(value.white) || !sides.includes(value.black)) {
        refuseBoard('invalid-pairing', placed, 'the bracket has no such match. Open the event with its own system.');
      }
      const rules = matchRulesAt(design, state, placed);
      // A shoot-out stays on record where a correction of the first leg has made it needless.
      if (rules.first) checkTie(placed, rules);
      else if (judge(state, placed, rules, !value.game).game?.result !== value.game?.result) {
        refuseBoard('invalid-result', placed, 'the result does not agree with the games.');
      }
    });
  });
}

export const rulesOf = (design: Design): BracketRules => ({
  hasLadders: design.hasLadders,
  hasLegs: design.hasLegs,
  rounds(state) {
    const bracket = bracketIn(design, state);
    // A reset that is not needed, or double forfeits, end the event early.
    return bracket?.isComplete ? state.rounds.length : (bracket?.plan.schedule.length ?? 1);
  },
  isComplete: (state) => bracketIn(design, state)?.isComplete ?? false,
  slots(state, only) {
    const bracket = bracketIn(design, state);
    return bracket ? slotsIn(bracket, design, only) : [];
  },
  touchedSlots(before, after, edits) {
    const was = bracketIn(design, before);
    const is = bracketIn(design, after);
    return was && is ? touchedSlots(was, is, design, edits) : [];
  },
  pair: (state) => pair(design, state),
  locate: (state, given, correcting) => locate(design, state, given, correcting),
  judge(state, placed, mayBeUnfinished) {
    const rules = matchRulesAt(design, state, placed);
    if (rules.ladder) checkTotal(state, placed, rules.ladder);
    return judge(state, placed, rules, mayBeUnfinished);
  },
  settle: (state, effect, proposal) => settle(design, state, effect, proposal),
  check(state) {
    check(design, state);
  },
});
