import { quote, TournamentError, type PlayerHistory, type Tournament } from '../../core/index.js';
import type { Pair } from '../dutch/bracket.js';
import type { DutchField } from '../dutch/field.js';
import { barsBye } from '../swiss/index.js';
import { type Finding, obstacleTo } from './obstacle.js';
import { fieldOf, nameOf, replay, type Replay } from './replay.js';
import type { PairExplanation } from './types.js';

/** A finding with the end of a sentence that starts "… do not meet:". */
type Verdict = Finding & { readonly because: string };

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
  const [first, second] = [entrants[higher]!, entrants[lower]!];
  const game = first.history.entries.find(({ played, opponent }) => played && opponent === second.history);
  if (game) return absolute('C1', `they played each other in round ${game.round}`);
  if (input.forbidden.some((ids) => ids.includes(first.history.id) && ids.includes(second.history.id)))
    return { reason: 'forbidden', because: 'the arbiter has barred the pair' };
  if (!first.mustHave || first.mustHave !== second.mustHave) return undefined;
  return absolute('C3', `both must have ${first.mustHave === 'white' ? 'White' : 'Black'}, and neither is a topscorer`);
}

const figures = (numbers: readonly number[]): string => (numbers.length > 0 ? numbers.join(', ') : 'none');

function inWords({ criterion, bracket, comparison }: Finding, isBye: boolean): string {
  const withIt = `pairing with that ${isBye ? 'bye' : 'board'}`;
  if (criterion === 'C4') return 'the other players could not all be paired';
  if (criterion === 'C5') return `the bye ${isBye ? 'can go to a lower' : 'would have to go to a higher'} score`;
  if (!comparison) {
    return `in the bracket of score ${bracket!}, a ${withIt} is as good but comes later in the order of article 4`;
  }
  const { measure, chosen, withBoard } = comparison;
  // The grades of C18 and C20 count a player who floats on as further away than their difference here.
  const values =
    chosen.join() === withBoard.join() ? 'one more floats on' : `${figures(withBoard)} instead of ${figures(chosen)}`;
  return `in the bracket of score ${bracket!}, the best ${withIt} is worse (${measure}: ${values})`;
}

/** `board` is by rank, and may end with the bye. The round is paired only if no absolute criterion has the answer. */
function verdictOn(field: DutchField, board: Pair, paired: () => Replay): Verdict {
  const isBye = board[1] === field.entrants.length;
  const bar = isBye ? barToBye(field, board[0]) : barToGame(field, board);
  if (bar) return bar;
  const finding = obstacleTo(board, paired());
  return { ...finding, because: finding.reason === 'paired' ? '' : inWords(finding, isBye) };
}

/** Without `second`, it is about the bye. */
export function explainBoard(
  field: DutchField,
  first: PlayerHistory,
  second: PlayerHistory | undefined,
  paired: () => Replay,
): PairExplanation {
  const { round } = field.input;
  const placeOf = (player: PlayerHistory | undefined): number =>
    player ? field.entrants.findIndex(({ history }) => history === player) : field.entrants.length;
  const [a, b] = [placeOf(first), placeOf(second)];
  const { because, ...finding }: Verdict =
    a < 0 || b < 0
      ? { reason: 'absent', because: `${nameOf(a < 0 ? first : second!)} is not among those to be paired` }
      : verdictOn(field, a < b ? [a, b] : [b, a], paired);
  const subject = second ? `${nameOf(first)} and ${nameOf(second)}` : nameOf(first);
  const [does, doesNot] = second ? ['meet', 'do not meet'] : ['has the bye', 'does not have the bye'];
  const text =
    finding.reason === 'paired'
      ? `${subject} ${does} in round ${round}.`
      : `${subject} ${doesNot} in round ${round}: ${because}${finding.criterion ? ` [${finding.criterion}]` : ''}.`;
  return { round, players: [first.id, second?.id ?? ''], ...finding, text };
}

/** Where the event's own round says otherwise than the system does. */
function caveat(tournament: Tournament, { round, players: [a, b], reason }: PairExplanation): string {
  if (round > tournament.currentRound) return '';
  const { opponent, kind } = tournament.card(a).rounds[round - 1]!;
  const happened = b === '' ? kind === 'pairing-bye' : opponent === b;
  if (happened === (reason === 'paired')) return '';
  return ' That is what the Dutch system gives from the results as they stand; the round was paired otherwise.';
}

/**
 * Why the Dutch system does or does not pair two players: the absolute criterion that bars them, the first criterion
 * on which the best pairing with that board is worse, or that it only comes later in the order.
 *
 * @param b - The other player, or `''` for the pairing-allocated bye.
 * @param round - A paired round or the next one. By default the latest that is paired, or else the first.
 * @throws TournamentError `unknown-player`, `unknown-round`, `unsupported` for another system, or what pairing the
 * round would throw.
 */
export function explainPair(tournament: Tournament, a: string, b: string, round?: number): PairExplanation {
  const field = fieldOf(tournament, round);
  const playerOf = (id: string): PlayerHistory => {
    const player = field.input.history.byId.get(id);
    if (player) return player;
    throw new TournamentError('unknown-player', `No player has the id ${quote(id)}.`);
  };
  const [first, second] = [playerOf(a), b === '' ? undefined : playerOf(b)];
  if (a === b) throw new TournamentError('invalid-argument', `Name two players, not ${quote(a)} twice.`);
  const explanation = explainBoard(field, first, second, () => replay(field));
  return { ...explanation, text: explanation.text + caveat(tournament, explanation) };
}
