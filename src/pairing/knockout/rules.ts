// The answers that a bracket gives the core.
import {
  refuseBoard,
  TournamentError,
  type BoardContent,
  type BracketRules,
  type Placed,
  type State,
} from '../../core/index.js';
import type { Occupant } from './bracket.js';
import type { Design } from './design.js';
import { bracketIn, locate, matchAt } from './lookup.js';
import { pair } from './pair.js';
import { judge } from './results.js';
import { notAllowed, settle } from './settle.js';

function judgeBoard(design: Design, state: State, placed: Placed, mayGoOn: boolean): BoardContent {
  const match = design.hasLadders ? matchAt(design, state, placed) : undefined;
  return judge(state, placed, match && design.ladderFor(design.planFor(state.numbers.length), match.round), mayGoOn);
}

/** Refuses an event whose boards are not those that the bracket gives. */
function check(design: Design, state: State): void {
  const { match: scoring } = state.settings.scoring;
  if (design.hasLadders && (!scoring || scoring.games !== undefined)) {
    const message = 'bestOf and ladder set the games of a match, so the event needs scoring.match without games.';
    throw new TournamentError('invalid-argument', message);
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
      if (judgeBoard(design, state, placed, !value.game).game?.result !== value.game?.result) {
        refuseBoard('invalid-result', placed, 'the games give another result.');
      }
    });
  });
}

export const rulesOf = (design: Design): BracketRules => ({
  hasLadders: design.hasLadders,
  rounds(state) {
    const bracket = bracketIn(design, state);
    // A reset that is not needed, or double forfeits, end the event early.
    return bracket?.isComplete ? state.rounds.length : (bracket?.plan.schedule.length ?? 1);
  },
  isComplete: (state) => bracketIn(design, state)?.isComplete ?? false,
  pair: (state) => pair(design, state),
  locate: (state, given, correcting) => locate(design, state, given, correcting),
  judge: (state, placed, mayGoOn) => judgeBoard(design, state, placed, mayGoOn),
  settle: (state, action, proposal) => settle(design, state, action, proposal),
  check(state) {
    check(design, state);
  },
});
