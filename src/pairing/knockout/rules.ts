// The answers that a bracket gives the core.
import {
  idOf,
  quote,
  refuseBoard,
  same,
  TournamentError,
  type Action,
  type State,
  type BracketRules,
  type NumberedPairing,
  type Placed,
  type Proposal,
} from '../../core/index.js';
import { Bracket, type Occupant } from './bracket.js';
import type { Design } from './design.js';
import { Draft } from './draft.js';
import type { PlannedMatch } from './plan.js';
import { judge } from './results.js';
import { viewOfState } from './view.js';

/** Nothing, for a field that is still too small to draw. */
const bracketIn = (design: Design, state: State): Bracket | undefined =>
  state.numbers.length < design.leastField
    ? undefined
    : new Bracket(design.planFor(state.numbers.length), viewOfState(state));

const matchAt = (design: Design, state: State, { round, board }: Omit<Placed, 'value'>): PlannedMatch | undefined =>
  design.planFor(state.numbers.length).schedule[round - 1]?.[board - 1];

function judgeBoard(design: Design, state: State, placed: Placed, mayGoOn: boolean): Placed['value'] {
  const match = design.hasLadders ? matchAt(design, state, placed) : undefined;
  return judge(state, placed, match && design.ladderFor(design.planFor(state.numbers.length), match.round), mayGoOn);
}

function notAllowed(problem: string): never {
  throw new TournamentError('not-allowed', `This is a knockout, so ${problem}.`);
}

/** Seats every match that is ready, whichever round it belongs to. */
function pair(design: Design, state: State): ReturnType<BracketRules['pair']> {
  const bracket = bracketIn(design, state);
  if (!bracket)
    throw new TournamentError('too-few-players', `This bracket needs at least ${design.leastField} players.`);
  if (bracket.isComplete) throw new TournamentError('no-rounds-left', 'Every match of the bracket is played.');
  const draft = new Draft(state, design);
  const pairings: NumberedPairing[] = [];
  for (const matches of bracket.plan.schedule) {
    for (const match of matches) {
      const pairing = draft.seat(match);
      if (pairing && !draft.after.boardOf(match)?.game) pairings.push({ ...pairing });
    }
  }
  const edits = draft.edits();
  if (edits.length > 0) return { edits, result: { pairings, byes: [] } };
  const open = bracket.plan.schedule.flat().filter((match) => bracket.boardOf(match) && !bracket.boardOf(match)?.game);
  const boards = open.map((match) => bracket.boardOf(match)!);
  const more = boards.length > 1 ? ` and ${boards.length - 1} more` : '';
  throw new TournamentError(
    'results-missing',
    `No further match is ready. The bracket waits for ${quote(boards[0]?.white)} - ${quote(boards[0]?.black)}${more}.`,
    { round: open[0]?.round.scheduled, players: boards.flatMap(({ white, black }) => [white, black]) },
  );
}

/** The pair's board in `round`, or else their latest. */
function seatedBoard({ rounds }: State, { white, black, round: named }: Record<string, unknown>): Placed | undefined {
  for (let round = rounds.length; round >= 1; round--) {
    const { tables, boards } = rounds[round - 1]!;
    const board = tables.get(white as string);
    if (!board || (named ?? round) !== round) continue;
    if (tables.get(black as string) === board && white !== black) return { round, board, value: boards[board - 1]! };
  }
  return undefined;
}

/** The board that a result is for: the pair's open one, else that of their match which is ready, else their latest. */
function locate(design: Design, state: State, given: Record<string, unknown>, correcting: boolean): Placed {
  const { white, black, round: named } = given;
  const seated = seatedBoard(state, given);
  if (seated && (correcting || named !== undefined || !seated.value.game)) return seated;
  const players = [idOf(state, white), idOf(state, black)];
  const bracket = bracketIn(design, state);
  const match = bracket?.matchOf(players[0]!);
  const value = match && !bracket?.boardOf(match) ? bracket?.seat(match, !design.options.colors) : undefined;
  const round = match?.round.scheduled;
  if (
    match &&
    round &&
    value &&
    white !== black &&
    [value.white, value.black].includes(players[1]!) &&
    (named ?? round) === round
  ) {
    const ready = { round, board: match.board, value };
    // A result that is sent twice must not decide the replay of the same match.
    const isReplay =
      seated && match.from.every((from) => 'match' in from && from.match === matchAt(design, state, seated));
    if (isReplay)
      refuseBoard(
        'ambiguous-round',
        ready,
        `the two have just met in round ${seated.round}. Give round, or call pairRound first.`,
      );
    return ready;
  }
  if (seated) return seated;
  const where = named === undefined ? '' : ` in round ${quote(named)}`;
  const message = `${quote(white)} and ${quote(black)} have no match that can be played${where}. See bracketOf.`;
  throw new TournamentError('not-paired', message, { players });
}

/** The calls whose edits can alter who meets whom. */
const MOVING = new Set<Action>([
  ...(['recordResult', 'updateResult', 'clearResult', 'recordBoard', 'updateBoard'] as const),
  ...(['withdraw', 'expel', 'exchangeNumbers'] as const),
]);

/** Refuses what the core would allow in another format. */
function checkAllowed(state: State, action: Action, { edits }: Proposal): void {
  if (action === 'removePlayer' && state.rounds.length > 0)
    notAllowed('nobody can be removed once it has begun. Use withdraw');
  for (const edit of action === 'revert' ? [] : edits) {
    if (edit.type === 'bye') notAllowed('the bracket alone gives byes');
    if (edit.type !== 'setting') continue;
    if (edit.key === 'rounds') notAllowed('the bracket fixes the number of rounds');
    if (
      edit.key === 'scoring' &&
      state.rounds.length > 0 &&
      !same((edit.value as State['settings']['scoring']).match, state.settings.scoring.match)
    ) {
      notAllowed('how a match is won cannot change once it has begun');
    }
  }
}

/** Adds to a change all that follows from it: boards that no longer hold, and the forfeits of those who have left. */
function settle(design: Design, state: State, action: Action, proposal: Proposal): Proposal {
  checkAllowed(state, action, proposal);
  const started = state.rounds.length > 0;
  const others = proposal.edits.filter(({ type }) => type !== 'board');
  // Until the first match the field may change, and a withdrawal waits.
  if (!MOVING.has(action) || (!started && others.length === proposal.edits.length)) return proposal;

  const moved = others.flatMap((edit) =>
    edit.type === 'player' && edit.number ? [[edit.number - 1, edit.player] as const] : [],
  );
  const draft = new Draft(
    state,
    design,
    moved.reduce((numbers, [index, id]) => numbers.with(index, id), state.numbers),
  );
  for (const [index] of moved) draft.touch(draft.before.plan.entries[index]);
  for (const id of started ? [] : state.statuses.keys()) draft.touch(draft.before.matchOf(id));
  for (const edit of proposal.edits) {
    if (edit.type === 'status') draft.leave(edit.player);
    if (edit.type !== 'board') continue;
    const match = matchAt(design, state, edit)!;
    const had = draft.before.boardOf(match);
    draft.set(match, edit.value);
    draft.touch(match);
    if (action === 'clearResult' && had && same(had, draft.after.boardOf(match))) {
      refuseBoard('not-allowed', { ...edit, value: had }, 'a player who has left forfeits. Use rejoin first.');
    }
    // Reseeding sorts the whole round, so it is done once, for all of its matches.
    if (!had && match.from.some(({ type }) => type === 'reseed')) {
      for (const each of match.round.matches.toReversed()) if (draft.seat(each)) draft.touch(each);
    }
  }
  draft.settle();
  return { ...proposal, edits: [...others, ...draft.edits()] };
}

/** Refuses an event whose boards are not those that the bracket gives. */
function check(design: Design, state: State): void {
  if (design.hasLadders && state.settings.scoring.match?.games !== undefined) {
    throw new TournamentError(
      'invalid-argument',
      'bestOf and ladder set the games of a match. Leave out scoring.match.games.',
    );
  }
  if (state.rounds.length === 0) return;
  const bracket = bracketIn(design, state);
  if (!bracket || state.rounds.length > bracket.plan.schedule.length) notAllowed('this field cannot have these rounds');
  state.rounds.forEach(({ boards, byes }, index) => {
    if (byes.size > 0) notAllowed('the bracket alone gives byes');
    boards.forEach((value, table) => {
      if (!value) return;
      const placed = { round: index + 1, board: table + 1, value };
      const match = matchAt(design, state, placed);
      const sides: Occupant[] = match ? bracket.sides(match) : [];
      if (!sides.includes(value.white) || !sides.includes(value.black)) {
        refuseBoard('invalid-pairing', placed, 'the bracket has no such match. Open the event with its own system.');
      }
      const judged = judgeBoard(design, state, placed, !value.game);
      if (judged.game?.result !== value.game?.result)
        refuseBoard('invalid-result', placed, 'the games give another result.');
    });
  });
}

export const rulesOf = (design: Design): BracketRules => ({
  hasLadders: design.hasLadders,
  rounds(state) {
    const bracket = bracketIn(design, state);
    return bracket?.isComplete ? state.rounds.length : (bracket?.plan.schedule.length ?? 1);
  },
  pair: (state) => pair(design, state),
  locate: (state, given, correcting) => locate(design, state, given, correcting),
  judge: (state, placed, mayGoOn) => judgeBoard(design, state, placed, mayGoOn),
  settle: (state, action, proposal) => settle(design, state, action, proposal),
  isComplete: (state) => bracketIn(design, state)?.isComplete ?? false,
  check: (state) => {
    check(design, state);
  },
});
