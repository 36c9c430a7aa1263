// Which results a match of a bracket can have.
import {
  blackResultOf,
  checkGame,
  compact,
  fixtureOf,
  refuseBoard,
  use,
  type BoardContent,
  type State,
  type ErrorDetails,
  type Game,
  type MatchGame,
  type Placed,
} from '../../core/index.js';
import type { Bracket } from './bracket.js';
import { legOf, type Design } from './design.js';
import { gamesOn, progressOf } from './ladder.js';
import { aggregateOf, endsTie, playOffWinnerOf, verdictOf, verdictOfScores, winnerOf } from './legs.js';
import type { PlannedMatch } from './plan.js';
import type { LadderStage } from './types.js';

type Ladder = readonly LadderStage[] | undefined;

/** The rules by which one match is decided. */
export interface MatchRules {
  ladder?: Ladder;
  leg?: 1 | 2;
  /** In a second leg, the result of the first. */
  first?: Game;
  awayGoals: boolean;
}

export const matchRulesOf = (design: Design, bracket: Bracket, match: PlannedMatch): MatchRules => ({
  ladder: design.ladderFor(bracket.plan, match.round),
  leg: legOf(match),
  first: match.firstLeg && bracket.boardOf(match.firstLeg)?.game,
  awayGoals: bracket.plan.awayGoals,
});

const isDraw = (game: Game): boolean => game.result > 0 && game.result === blackResultOf(game);

function judgeLadder(
  state: State,
  placed: Placed,
  ladder: NonNullable<Ladder>,
  mayBeUnfinished: boolean,
): BoardContent {
  const { white, black, game, adjourned, ratedAs, unfinished = [] } = placed.value;
  const refuse = (problem: string, wayOut?: ErrorDetails): never =>
    refuseBoard('invalid-result', placed, problem, wayOut);
  const given = gamesOn(placed.value);
  if (unfinished.slice(0, given.length).some(({ result }) => result === undefined)) {
    refuse(`enter game ${unfinished.findIndex(({ result }) => result === undefined) + 1} first.`);
  }
  const { games: colored, stages, winner } = progressOf(ladder, given);
  // An Armageddon keeps only a colour that was stated, or a correction to a draw would be decided by a guess.
  const games = colored.map((it, index) => (stages[index]?.armageddon ? given[index]! : it));
  if (games.length < given.length) {
    refuse(
      `the match is decided by game ${games.length}, so it has no game ${games.length + 1}. To drop later games, enter the whole match again.`,
    );
  }
  if (!winner) {
    if (!mayBeUnfinished)
      refuse(
        'these games have not decided the match. Enter them one by one, or add the rest as forfeits.',
        use('recordBoard', 'for one game'),
      );
    // Keep any line-ups that were entered in advance.
    return compact({ white, black, adjourned, unfinished: [...games, ...unfinished.slice(games.length)] });
  }
  const fixture = fixtureOf(state, placed.round, placed.value);
  const byPoints = checkGame({ white, black, boards: games, data: game?.data }, fixture);
  // Only a drawn Armageddon leaves the points level and the match won.
  const decided = isDraw(byPoints) ? checkGame({ ...byPoints, result: Number(winner === 'white') }, fixture) : byPoints;
  if (game && !isDraw(game) && winnerOf(game) !== winnerOf(decided))
    refuse('the games give the match to the other side.');
  return compact({ white, black, game: decided, ratedAs });
}

/** Refuses a second leg whose result, with that of the first, does not say who goes on. */
export function checkTie(placed: Placed, { first, awayGoals }: MatchRules): void {
  const { game } = placed.value;
  if (!first || !game || endsTie(game)) return;
  if (!first.scored !== !game.scored) {
    refuseBoard('invalid-result', placed, 'the legs cannot be added up, since only one of them would have a score.');
  }
  if (verdictOf(first, game, awayGoals)) return;
  const each = aggregateOf([first, game], game.white);
  const level = `the tie would be level, at ${each}-${each} on aggregate${awayGoals ? ' and on away goals' : ''}.`;
  refuseBoard('invalid-result', placed, `${level} The second leg needs its score after extra time, or its shoot-out.`);
}

/**
 * Checks the result of a leg, which may be drawn. A tie must have a play-off if its scores leave it level, and only
 * then.
 */
function judgeLeg(placed: Placed, rules: MatchRules, mayBeUnfinished: boolean): BoardContent {
  const { white, black, game } = placed.value;
  if (!game) return placed.value;
  const { first, awayGoals } = rules;
  const verdict = first && verdictOfScores(first, game, awayGoals);
  if (playOffWinnerOf(game) && !endsTie(game) && (!first || verdict)) {
    const why = verdict ? `the tie is decided on ${verdict.by.replace('-', ' ')}` : 'this is the first leg';
    refuseBoard('invalid-result', placed, `${why}, so it has no shoot-out, and a level score is a draw.`);
  }
  if (mayBeUnfinished && first && !verdictOf(first, game, awayGoals)) return { white, black, unfinished: game.boards };
  checkTie(placed, rules);
  return placed.value;
}

/**
 * Checks an entered result, and returns what the board should hold. A match without a winner is refused, unless
 * `mayBeUnfinished` says that it is being entered game by game. It then stays unfinished.
 */
export function judge(state: State, placed: Placed, rules: MatchRules, mayBeUnfinished: boolean): BoardContent {
  const { white, black, game } = placed.value;
  const { ladder, leg } = rules;
  if (leg) return judgeLeg(placed, rules, mayBeUnfinished);
  if (game?.shootout && !(game.scored && game.scored.white === game.scored.black)) {
    refuseBoard('invalid-result', placed, 'this match has one leg, so only a level score is followed by a shoot-out.');
  }
  if (ladder && gamesOn(placed.value).length > 0) return judgeLadder(state, placed, ladder, mayBeUnfinished);
  if (!game || !isDraw(game)) return placed.value;
  if (mayBeUnfinished) return { white, black, unfinished: game.boards };
  return refuseBoard(
    'invalid-result',
    placed,
    'a knockout match cannot end in a draw. Enter the shoot-out, or a win for the side that goes through; the score may be level.',
    { remedy: 'recordResult', remedyFields: { result: 1 } },
  );
}

/**
 * Completes an open board by forfeiting every remaining game of a player who has left. Games already played are kept.
 */
export function withForfeits(
  state: State,
  placed: Placed,
  { ladder, leg, first, awayGoals }: MatchRules,
  hasLeft: (id: string) => boolean,
): BoardContent {
  const { white, black, unfinished = [] } = placed.value;
  const forfeit: MatchGame = hasLeft(white) ? { result: 0, kind: 'forfeit-loss' } : { result: 1, kind: 'forfeit-win' };
  const both = hasLeft(white) && hasLeft(black) && ({ blackResult: 0 } as const);
  const played = gamesOn(placed.value);
  if (played.length === 0) return { white, black, game: { white, black, ...forfeit, ...both } };
  // The first player to leave a match in progress ends it, so only one of the two can have left here.
  if (ladder) {
    while (!progressOf(ladder, played).winner) played.push(forfeit);
    return judgeLadder(state, { ...placed, value: { white, black, unfinished: played } }, ladder, false);
  }
  const boards = unfinished.map((it) => (it.result === undefined ? { ...it, ...forfeit } : it));
  const fixture = fixtureOf(state, placed.round, placed.value);
  const byPoints = checkGame({ white, black, boards }, fixture);
  // A tie that the forfeited games leave level is lost by the side that has left.
  if (first && !verdictOf(first, byPoints, awayGoals)) return { white, black, game: { white, black, ...forfeit } };
  return {
    white,
    black,
    game: isDraw(byPoints) && !leg ? checkGame({ ...byPoints, result: forfeit.result }, fixture) : byPoints,
  };
}
