// Explains one player's round, in sentences meant for that player.
import {
  capitalized,
  compact,
  formatRules,
  type PairingResult,
  type PlayerHistory,
  type Tournament,
} from '../../core/index.js';
import { bracketOf } from '../knockout/systems.js';
import type { SwissRound } from '../swiss/boards.js';
import { playedColors } from '../swiss/colors.js';
import { pairingScore } from '../swiss/meetings.js';
import { isUSChessRound } from '../us-chess/engine.js';
import { COLOR_GROUNDS, colorFacts } from './colors.js';
import { dutchFloat, generalFloat, type Ground } from './floats.js';
import { COLOR_NAMES, isDutchRound, isSameSeat, RoundContext, points, seatsOf, type Seat } from './round-context.js';
import type { FloatDirection, PairingReason, PlayerPairingExplanation } from './types.js';
import { switchesOf, usChessColor } from './us-chess.js';

type Reasons = Pick<PlayerPairingExplanation, 'colorReason' | 'floatReason' | 'switches'>;

const NOT_PAIRED: Record<string, string> = {
  'full-bye': 'has a full-point bye',
  'half-bye': 'has a half-point bye',
  'zero-bye': 'has a zero-point bye',
};

function reason(context: RoundContext, what: string, { article, because, facts }: Ground): PairingReason {
  const rule = context.cite(article);
  const text = `${what} because ${because}${rule ? ` (${rule})` : ''}.${facts ? ` ${facts}.` : ''}`;
  return rule ? { rule, text } : { text };
}

/**
 * The player's float in this round. There are no floats in a round robin, a knockout or a system with its own ranking.
 */
export function floatOf({ input, words, system }: RoundContext, id: string, seat: Seat | undefined): FloatDirection {
  const own = input.history.byId.get(id);
  const other = input.history.byId.get(seat?.opponent ?? '');
  if (!seat || !own || !words || system.traits?.ranking) return 'none';
  if (seat.opponent === undefined) return 'down';
  const lead = other ? pairingScore(own) - pairingScore(other) : 0;
  if (lead === 0) return 'none';
  return lead > 0 ? 'down' : 'up';
}

function colorReason(
  context: RoundContext,
  round: PairingResult & Partial<SwissRound>,
  player: PlayerHistory,
  { color }: Seat,
): PairingReason {
  const again = playedColors(player).at(-1) === color ? ' again' : '';
  const what = `${context.name(player.id)} has ${COLOR_NAMES[color!]}${again}`;
  if (isUSChessRound(round)) return reason(context, what, usChessColor(context, round, player.id));
  const choice = round.seated?.find((board) => board[color!].id === player.id)?.choice;
  if (!choice) return reason(context, what, { because: context.words!.colors! });
  const [article, step] = choice.rule;
  const facts = colorFacts(choice, context);
  return reason(context, what, {
    article,
    because: COLOR_GROUNDS[step],
    facts: step === 'latest-difference' ? capitalized(facts) : facts,
  });
}

/** The reasons for a seat. It must be the seat that the system itself gave the player. */
function reasonsFor(context: RoundContext, round: PairingResult, id: string, seat: Seat): Reasons {
  const { input, name } = context;
  const words = context.rules;
  const player = input.history.byId.get(id)!;
  const opponent = input.history.byId.get(seat.opponent ?? '');
  if (!opponent) {
    const bye = reason(context, `${name(id)} has the bye`, { article: words.byeArticle, because: context.byeGround });
    if (!isDutchRound(round)) return { floatReason: bye };
    const left = reason(context, `${name(id)} was the one left over`, dutchFloat(context, round, id));
    return { floatReason: { ...bye, text: `${bye.text} ${left.text}` } };
  }
  const reasons: Reasons = {};
  if (context.hasColors) reasons.colorReason = colorReason(context, round, player, seat);
  if (isUSChessRound(round)) reasons.switches = switchesOf(context, round, id);
  const float = floatOf(context, id, seat);
  if (float === 'none') return reasons;
  const what = `${name(id)} floats ${float}, from ${points(pairingScore(player))} to meet ${points(pairingScore(opponent))},`;
  const ground = isDutchRound(round) ? dutchFloat(context, round, id) : generalFloat(context, player, opponent);
  return { ...reasons, floatReason: reason(context, what, ground) };
}

const seatText = ({ name, hasColors }: RoundContext, { opponent, color }: Seat): string =>
  color ? `${hasColors ? COLOR_NAMES[color] : 'a match'} against ${name(opponent!)}` : 'the bye';

/** Why a bracket has no match for the player in this round. */
function bracketAbsence(tournament: Tournament, id: string, round: number): string {
  const own = bracketOf(tournament).filter((match) => match.round && match.sides.some(({ player }) => player === id));
  const next = own.find((match) => match.round! >= round && match.state !== 'not-needed');
  if (next) return `waits for match ${next.number!} (${next.name})`;
  const last = own.at(-1);
  const isOut = last && (last.state === 'decided' || last.decidedBy) && last.winner !== id;
  return isOut ? `is out, after match ${last.number!} (${last.name})` : 'has no match';
}

function absenceText({ input, isPaired, round, system, tournament }: RoundContext, id: string): string {
  if (input.allocated.includes(id)) return "has the bye, by the arbiter's choice";
  const then = input.history.byId.get(id);
  if (!then || (then.status.enteredAfter ?? 0) >= round) return 'had not entered yet';
  if ((then.status.withdrawnAfter ?? Infinity) < round) return 'had withdrawn';
  if (formatRules(tournament.format).hasBracket) return bracketAbsence(tournament, id, round);
  if (system.traits?.byesAreAbsences) return 'is absent';
  const kind = isPaired ? tournament.history({ round }).byId.get(id)?.entries[round - 1]?.kind : undefined;
  return NOT_PAIRED[kind ?? ''] ?? 'is not paired';
}

/** Compares the player's actual seat with the one that the system gives. `isExplained` means its reasons apply. */
function compareSeat(context: RoundContext, id: string, seat: Seat): { remark?: string; isExplained?: true } {
  const { words, byHand, tournament, name } = context;
  const round = context.bySystemIfPossible();
  const system = capitalized(words?.name ?? 'the pairing system');
  if (!round) return { remark: `${system} has no legal pairing for it.` };
  const given = seatsOf(round).get(id);
  if (!isSameSeat(given, seat)) {
    const instead = given ? `gives ${name(id)} ${seatText(context, given)}` : `did not pair ${name(id)}`;
    return {
      remark: `${system} ${instead}${byHand ? '' : `; the round ${context.deviation}`}.`,
    };
  }
  if (words) return { isExplained: true, ...(byHand && { remark: `${system} gives the same.` }) };
  if (byHand) return {};
  const { name: format, tableIsFixed, hasBracket } = formatRules(tournament.format);
  if (!tableIsFixed && !hasBracket) return { remark: "The event's own pairing function decided that." };
  const fixed = context.hasColors ? 'opponents and colours' : 'the opponents';
  return { remark: `In ${format} the ${hasBracket ? 'bracket' : 'table'} fixes ${fixed}.` };
}

/**
 * Explains a player's colour, and their float or bye, in a few plain sentences that name the deciding rule. It works
 * with every system.
 *
 * @param round - A paired round or the next one. The default is the latest paired round, or round 1 if there is none.
 * @throws TournamentError `unknown-player`, `unknown-round`, or any error that pairing the round would throw.
 */
export function explainPlayer(tournament: Tournament, player: string, round?: number): PlayerPairingExplanation {
  const context = new RoundContext(tournament, round);
  context.checkPlayer(player);
  const { byHand, opening, name } = context;
  const seat = seatsOf(context.actual()).get(player);
  const { remark, isExplained } = seat ? compareSeat(context, player, seat) : {};
  const reasons = seat && isExplained ? reasonsFor(context, context.bySystem(), player, seat) : {};
  const part = seat ? `has ${seatText(context, seat)}` : absenceText(context, player);
  const first = `${opening}In round ${context.round}, ${name(player)} ${part}.${remark ? ` ${remark}` : ''}`;
  const breaches = isExplained ? context.breaches(player) : [];
  const text = [
    first,
    ...breaches,
    reasons.colorReason?.text,
    reasons.floatReason?.text,
    ...(reasons.switches ?? []).map(({ text }) => text),
    seat?.color && context.colorKey,
  ]
    .filter(Boolean)
    .join('\n');
  return compact({
    round: context.round,
    player,
    byHand,
    relaxed: context.isRelaxed || undefined,
    ...seat,
    float: floatOf(context, player, seat),
    ...reasons,
    text,
  });
}
