// The rules that no pairing may break: C.04.1 for a Swiss, and that everyone meets equally often in a round robin.
import {
  barsBye,
  COLORS,
  effectOf,
  exact,
  opposite,
  same,
  type Board,
  type Color,
  type History,
  type PairingTraits,
  type PairingWarning,
  type PlayerHistory,
  type Tournament,
} from '../core/index.js';
import { systemOfRound } from '../pairing/earlier-system.js';
import { isCorrection } from './results.js';
import { isAsSystemPaired, isForfeitAsImported, wasPairedBySystem } from './rounds.js';
import { boardName, changesWith, finding, listed, pairedRounds, type Check, type Subject } from './subject.js';
import type { Finding } from './types.js';

const ADVICE = 'If the round is still to be played, pair it again; otherwise give the reason in the report.';
const RELAXED = 'The round was relaxed to allow it.';
const PIECES = { white: 'White', black: 'Black' };

/** A round, with what was known about its players when it was paired. */
interface Round extends Subject {
  round: number;
  /** The traits of the system that the event had in this round. */
  traits: PairingTraits | undefined;
  /** The boards to check, which are those that a built-in system did not pair itself. */
  boards: Board[];
  pastOf: (id: string) => PlayerPast;
}

/**
 * The finding for a rule that `relax` may break. It blames `relax` only if the players still sit as the system paired
 * them.
 */
function breach({ tournament, round }: Round, code: Finding['code'], text: string, players: string[]): Finding {
  const { relaxed, edited } = tournament.originOf(round);
  const seatIn = (event: Tournament): unknown =>
    event
      .boards(round)
      .filter(({ white, black }) => players.includes(white) || players.includes(black))
      .map(({ white, black }) => [white, black]);
  const isChosen = (): boolean =>
    tournament.requestedByes.some((bye) => bye.round === round && players.includes(bye.player));
  return relaxed && !isChosen() && (!edited || same(seatIn(tournament), seatIn(tournament.asPaired(round))))
    ? { ...finding(code, `${text} ${RELAXED}`, round, players), relaxed }
    : finding(code, `${text} ${ADVICE}`, round, players);
}

/** The boards to check. Those that a built-in system paired are skipped, since it may make exceptions (C.04.1 6, 7). */
function boardsToCheck(subject: Subject, round: number, isTrusted: boolean): Board[] {
  const { tournament } = subject;
  const origin = tournament.originOf(round);
  if (!isTrusted || !wasPairedBySystem(origin) || origin.relaxed) return tournament.boards(round);
  if (!origin.edited) return [];
  const own = new Map(
    tournament
      .asPaired(round)
      .boards(round)
      .map(({ white, black }) => [white, black]),
  );
  return tournament.boards(round).filter(({ white, black }) => own.get(white) !== black);
}

function inEachRound(subject: Subject, check: (round: Round) => Finding[]): Finding[] {
  if (subject.rules.hasBracket) return [];
  const pastsIn = pastsAsPaired(subject);
  // After one round departs from the round-robin table, even the table's own rounds may repeat a pair.
  const isTableIntact =
    !subject.rules.tableIsFixed ||
    pairedRounds(subject.tournament).every((round) => isAsSystemPaired(subject.tournament.originOf(round)));
  return subject.rounds.flatMap((round) => {
    let pastOf: Round['pastOf'] | undefined;
    const { traits } = systemOfRound(subject.tournament, round);
    const boards = boardsToCheck(subject, round, isTableIntact && traits?.keepsRules === true);
    return check({ ...subject, round, traits, boards, pastOf: (id) => (pastOf ??= pastsIn(round))(id) });
  });
}

/** Article 2. A round robin allows one meeting in each cycle. */
function rematches(context: Round): Finding[] {
  const { round, boards, pastOf, rules, tournament } = context;
  const allowed = rules.tableIsFixed ? Math.ceil(round / rules.length(tournament.playerCount)) : 1;
  return boards.flatMap((board) => {
    const earlier = pastOf(board.white).met.get(board.black) ?? [];
    if (earlier.length < allowed) return [];
    const text = `${boardName(board, context)} already met in round ${listed(earlier.map(String))}.`;
    return breach(context, 'rematch', text, [board.white, board.black]);
  });
}

const hasBans = (subject: Subject): boolean =>
  subject.tournament.forbidden.length > 0 || changesWith(subject, 'lifted-ban').length > 0;

function forbiddenPairs(context: Round): Finding[] {
  const { round, boards, tournament } = context;
  if (boards.length === 0 || !hasBans(context)) return [];
  const groupsOf = new Map<string, Set<object>>();
  for (const group of tournament.asPaired(round).forbidden.filter(({ rounds }) => rounds?.includes(round) ?? true)) {
    for (const id of group.players) groupsOf.set(id, (groupsOf.get(id) ?? new Set()).add(group));
  }
  return boards
    .filter(({ white, black }) => [...(groupsOf.get(white) ?? [])].some((group) => groupsOf.get(black)?.has(group)))
    .map((board) =>
      finding('forbidden-pair', `${boardName(board, context)} were forbidden to meet. ${ADVICE}`, round, [
        board.white,
        board.black,
      ]),
    );
}

/** Articles 3 and 4. The arbiter may choose who has the bye even in a round that the system pairs. */
function allocatedByes(context: Round): Finding[] {
  const { round, history, pastOf, name, tournament, traits } = context;
  const byes = history.players.filter(({ entries }) => entries[round - 1]?.kind === 'pairing-bye').map(({ id }) => id);
  const isChosen = tournament.requestedByes.some((bye) => bye.round === round && bye.kind === 'pairing-bye');
  const origin = tournament.originOf(round);
  if (!isChosen && traits?.keepsRules && isAsSystemPaired(origin) && !origin.relaxed) return [];
  const several = `${listed(byes.map(name))} each have the pairing-allocated bye, and there may be only one. ${ADVICE}`;
  return [
    ...(byes.length > 1 ? [finding('several-byes', several, round, byes)] : []),
    ...byes.flatMap((id) => {
      const { barredBy } = pastOf(id);
      const text = `${name(id)} has the pairing-allocated bye after a bye or an unplayed win in round ${barredBy ?? 0}.`;
      return barredBy ? breach(context, 'second-bye', text, [id]) : [];
    }),
  ];
}

/** The colour rules do not apply to round robins, to matches (C.04.5, C.04.6), or to systems that have none. */
function hasColorRules({ rules, history, traits }: Round): boolean {
  const { colorExemption, overrules = [] } = traits ?? {};
  return (
    rules.followsSwissRules &&
    !history.scoring.match &&
    colorExemption !== 'everyone' &&
    !(overrules.includes('color-difference') && overrules.includes('three-colors-running'))
  );
}

/** In the last round the Dutch system lifts the limits for topscorers (C.04.3 C3), and Lim between equal scores. */
function isExempt(board: Board, { round, traits, history, pastOf }: Round, then: () => Tournament): boolean {
  const { colorExemption } = traits ?? { colorExemption: 'topscorers' };
  if (round !== then().rounds) return false;
  const scoreOf = (player: string): number => {
    const { virtualPoints = 0, pairingAdjustment = 0 } = history.byId.get(player)?.entries[round - 1] ?? {};
    return pastOf(player).score + virtualPoints + pairingAdjustment;
  };
  const white = scoreOf(board.white);
  const black = scoreOf(board.black);
  if (colorExemption === 'equal-scores') return exact(white - black) === 0;
  return colorExemption === 'topscorers' && exact(2 * Math.max(white, black) - (round - 1) * history.scoring.win) > 0;
}

/** Articles 6 and 7. */
function colorLimits(context: Round): Finding[] {
  const { round, boards, pastOf, name, tournament, traits } = context;
  if (!hasColorRules(context)) return [];
  const breaches = (id: string, color: Color): Finding[] => {
    const { difference, repeated } = pastOf(id);
    const surplus = (color === 'white' ? difference : -difference) + 1;
    const equalizes = surplus <= 0 && traits?.equalizesFirst;
    const found: Finding[] = [];
    if (surplus > 2) {
      const text = `${name(id)} has ${PIECES[color]} ${surplus} times more often than the other colour.`;
      found.push(breach(context, 'color-difference', text, [id]));
    }
    if (repeated === color && !equalizes) {
      found.push(
        breach(context, 'three-colors-running', `${name(id)} has ${PIECES[color]} three times running.`, [id]),
      );
    }
    return found;
  };
  let then: Tournament | undefined;
  return boards.flatMap((board) => {
    const found = isForfeitAsImported(board, context.tournament)
      ? []
      : COLORS.flatMap((color) => breaches(board[color], color));
    return found.length > 0 && isExempt(board, context, () => (then ??= tournament.asPaired(round))) ? [] : found;
  });
}

export const brokenRules: Check = (subject) => {
  const checks = subject.rules.tableIsFixed ? [rematches] : [rematches, forbiddenPairs, allocatedByes, colorLimits];
  return inEachRound(subject, (context) => {
    const overruled = new Set<PairingWarning['code'] | Finding['code']>(context.traits?.overrules);
    return checks.flatMap((check) => check(context)).filter(({ code }) => !overruled.has(code));
  });
};

/** Article 8: both players on a board have the colour that they were not due. */
export const deniedColors: Check = (subject) =>
  inEachRound(subject, (context) =>
    (hasColorRules(context) ? context.boards : [])
      .filter((board) => COLORS.every((color) => context.pastOf(board[color]).dueUnder(context) === opposite(color)))
      .filter((board) => !isForfeitAsImported(board, context.tournament))
      .map((board) => {
        const text = `in ${boardName(board, context)} both have the colour that they were not due. If the game is still to be played, exchange the colours.`;
        return finding('both-colors-denied', text, context.round, [board.white, board.black]);
      }),
  );

/** One player's earlier rounds. Only the games that were played count (C.04.2 3.4, 3.5). */
class PlayerPast {
  score = 0;
  /** The number of games with White, minus the number with Black. */
  difference = 0;
  last: Color | undefined;
  /** The colour of the last two games, if they had the same. */
  repeated: Color | undefined;
  /** The round whose bye or unplayed win rules out a pairing-allocated bye. */
  barredBy: number | undefined;
  /** For each opponent, the rounds of their meetings. */
  readonly met = new Map<string, number[]>();
  #rounds = 0;

  /**
   * Reads the player's entries up to, but not including, `round`. With `forfeitsCount`, a forfeit is also a meeting.
   */
  advance({ entries }: PlayerHistory, round: number, { scoring }: History, forfeitsCount: boolean): this {
    for (const entry of entries.slice(this.#rounds, round - 1)) {
      const { opponent, color, kind } = entry;
      // C.04.2 3.1.
      const played = entry.played || kind === 'adjourned' || kind === 'pending';
      this.score += kind === 'adjourned' ? scoring.draw : entry.points;
      if (barsBye(entry, scoring)) this.barredBy ??= entry.round;
      if (opponent && (played || forfeitsCount))
        this.met.set(opponent.id, [...(this.met.get(opponent.id) ?? []), entry.round]);
      if (!played || !color) continue;
      this.difference += color === 'white' ? 1 : -1;
      this.repeated = color === this.last ? color : undefined;
      this.last = color;
    }
    this.#rounds = round - 1;
    return this;
  }

  /**
   * The colour that the player is due (C.04.1 8). Two games in a row with one colour outweigh a difference of one
   * (C.04.3 1.7), except in a system that equalizes first.
   */
  dueUnder({ traits }: Round): Color | undefined {
    const tolerated = this.repeated && !traits?.equalizesFirst ? 1 : 0;
    if (Math.abs(this.difference) > tolerated) return this.difference > 0 ? 'black' : 'white';
    return this.last && opposite(this.last);
  }
}

/** Returns the past of a player before a round. The rounds must be asked for in order. */
type Reader = (id: string, round: number) => PlayerPast;

function pastReader(history: History, forfeitsCount: boolean): Reader {
  const pasts = new Map<string, PlayerPast>();
  return (id, round) => {
    const player = history.byId.get(id);
    const past = pasts.get(id) ?? new PlayerPast();
    pasts.set(id, past);
    return player ? past.advance(player, round, history, forfeitsCount) : past;
  };
}

/**
 * For each round in order, every player's past as it was known when the round was paired. One pass over the current
 * history serves every round that no later correction or change of scoring has affected.
 */
function pastsAsPaired({
  tournament,
  history,
  log,
  rules,
  cameAfter,
}: Subject): (round: number) => (id: string) => PlayerPast {
  const current = pastReader(history, rules.tableIsFixed);
  const changes = log.filter((change) => isCorrection(change) || effectOf(change.action) === 'settings');
  return (round) => {
    const isTouched = changes.some(
      (change) => (change.round < round || effectOf(change.action) === 'settings') && cameAfter(change, round),
    );
    // In a round robin only the meetings matter, and no correction changes those.
    const read = isTouched && !rules.tableIsFixed ? pastReader(tournament.asPaired(round).history(), false) : current;
    return (id) => read(id, round);
  };
}
