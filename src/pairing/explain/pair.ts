import { barsBye, TournamentError, type Tournament } from '../../core/index.js';
import type { Pair } from '../dutch/bracket.js';
import type { DutchRound } from '../dutch/engine.js';
import { readDutchField, type DutchField } from '../dutch/field.js';
import { comparisonText, obstacleTo, relaxedText, type Obstacle } from './obstacle.js';
import { RoundContext, seatsOf } from './round-context.js';
import { DUTCH_WORDS } from './systems.js';
import type { PairExplanation } from './types.js';

/** An obstacle, with words that complete the sentence "… do not meet:". */
type Verdict = Obstacle & { readonly because: string };

const absolute = (criterion: 'C1' | 'C2' | 'C3', because: string): Verdict => ({
  reason: 'absolute',
  criterion,
  because,
});

function barToBye({ entrants, input }: DutchField, player: number): Verdict | undefined {
  if (entrants.length % 2 === 0) return { reason: 'no-bye', because: 'an even number of players is to be paired' };
  const bar = entrants[player]!.history.entries.find((entry) => barsBye(entry, input.history.scoring));
  const what = bar?.kind === 'pairing-bye' ? 'had it' : "scored a win's points without playing";
  return bar && absolute('C2', `they ${what} in round ${bar.round}`);
}

function barToGame({ entrants, input }: DutchField, [higher, lower]: Pair): Verdict | undefined {
  const first = entrants[higher]!;
  const second = entrants[lower]!;
  const game = first.history.entries.find(({ played, opponent }) => played && opponent === second.history);
  if (game) return absolute('C1', `they played each other in round ${game.round}`);
  if (input.forbidden.some((ids) => ids.includes(first.history.id) && ids.includes(second.history.id)))
    return { reason: 'forbidden', because: 'the arbiter has barred the pair' };
  if (!first.mustHave || first.mustHave !== second.mustHave) return undefined;
  return absolute('C3', `both must have ${first.mustHave === 'white' ? 'White' : 'Black'}, and neither is a topscorer`);
}

const pairingWith = (isBye: boolean): string => `pairing with that ${isBye ? 'bye' : 'board'}`;

function inWords({ reason, criterion, bracket, comparison }: Obstacle, isBye: boolean): string {
  const withIt = pairingWith(isBye);
  if (reason === 'avoided') return `the arbiter asked to keep some players apart, and that rules out any ${withIt}`;
  if (reason === 'relaxed') return relaxedText(withIt);
  if (criterion === 'C4') return 'the other players could not all be paired';
  if (criterion === 'C5') return `the bye ${isBye ? 'can go to a lower' : 'would have to go to a higher'} score`;
  return comparison
    ? `in the bracket of score ${bracket!}, the best ${withIt} is worse (${comparisonText(comparison)})`
    : `in the bracket of score ${bracket!}, a ${withIt} is as good but comes later in the order of article 4`;
}

/**
 * `board` has the higher-ranked player first, and may end with the bye. Pairing the round is slow, so the absolute
 * criteria are tried first.
 */
function verdictOn(field: DutchField, board: Pair, context: RoundContext): Verdict {
  const isBye = board[1] === field.entrants.length;
  const bar = isBye ? barToBye(field, board[0]) : barToGame(field, board);
  // A relaxed round may have lifted this bar.
  const relaxed = context.isRelaxed ? (context.bySystem() as DutchRound).field.meetings : undefined;
  const isLifted = isBye ? relaxed?.mayHaveBye(board[0]) : relaxed?.canMeet(...board);
  if (bar && !isLifted) {
    // If the round breaks rules elsewhere, the rule alone does not explain why it was kept here.
    if (!relaxed || bar.reason !== 'absolute') return bar;
    return { ...bar, because: `${bar.because}, and ${relaxedText(pairingWith(isBye))}` };
  }
  const round = context.bySystemIfPossible() as DutchRound | undefined;
  if (!round) return { reason: 'completion', criterion: 'C4', because: 'the round has no legal pairing' };
  const obstacle = obstacleTo(board, round, field);
  return { ...obstacle, because: obstacle.reason === 'paired' ? '' : inWords(obstacle, isBye) };
}

/** Explains why two players do or do not meet. If `second` is `''`, it explains the bye instead. */
export function explainBoard(context: RoundContext, field: DutchField, first: string, second: string): PairExplanation {
  const { round, name, input } = context;
  const placeOf = (id: string): number =>
    id ? field.entrants.findIndex(({ history }) => history.id === id) : field.entrants.length;
  const a = placeOf(first);
  const b = placeOf(second);
  if (!second && input.allocated.includes(first)) {
    const text = `${name(first)} has the bye in round ${round}, by the arbiter's choice.`;
    return { round, players: [first, second], reason: 'paired', text };
  }
  const { because, ...obstacle }: Verdict =
    a < 0 || b < 0
      ? { reason: 'absent', because: `${name(a < 0 ? first : second)} is not among those to be paired` }
      : verdictOn(field, a < b ? [a, b] : [b, a], context);
  const subject = second ? `${name(first)} and ${name(second)}` : name(first);
  const [does, doesNot] = second ? ['meet', 'do not meet'] : ['has the bye', 'does not have the bye'];
  const text =
    obstacle.reason === 'paired'
      ? `${subject} ${does} in round ${round}.`
      : `${subject} ${doesNot} in round ${round}: ${because}${obstacle.criterion ? ` [${obstacle.criterion}]` : ''}.`;
  return { round, players: [first, second], ...obstacle, text };
}

/** An opening sentence for when the event's actual round differs from the system's on this board. Otherwise `''`. */
function departure(context: RoundContext, { players: [a, b], reason }: PairExplanation): string {
  if (!context.isPaired || context.input.allocated.includes(a)) return '';
  const seat = seatsOf(context.actual()).get(a);
  const happened = seat !== undefined && (seat.opponent ?? '') === b;
  if (happened === (reason === 'paired')) return '';
  const [does, doesNot] = b ? ['they do meet', 'they do not meet'] : ['the bye is theirs', 'the bye is not theirs'];
  return `The round ${context.deviation}: ${happened ? does : doesNot}. By the Dutch system, `;
}

/**
 * Explains why the Dutch system does or does not pair two players. The answer is the absolute criterion that bars them,
 * or the first criterion on which the best pairing with that board is worse, or that such a pairing is as good but
 * comes later in the order.
 *
 * @param b - The other player, or `''` for the pairing-allocated bye.
 * @param round - A paired round or the next one. The default is the latest paired round, or round 1 if there is none.
 * @throws TournamentError `unknown-player`, `unknown-round`, `unsupported` for another system, or any error that
 * pairing the round would throw.
 */
export function explainPair(tournament: Tournament, a: string, b: string, round?: number): PairExplanation {
  const context = new RoundContext(tournament, round);
  if (context.words !== DUTCH_WORDS)
    throw context.unsupported('A single board can be explained only under the Dutch system');
  for (const id of b === '' ? [a] : [a, b]) context.checkPlayer(id);
  if (a === b) throw new TournamentError('invalid-argument', (name) => `Name two players, not ${name(a)} twice.`);
  const explanation = explainBoard(context, readDutchField(context.input), a, b);
  return { ...explanation, text: context.opening + departure(context, explanation) + explanation.text };
}
