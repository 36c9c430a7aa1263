// The rules that no pairing may break: C.04.1 for a Swiss, and that everyone meets equally often in a round robin.
import { COLORS, exact, type Board, type Color, type PairingWarning, type Tournament } from '../../core/index.js';
import { boardName, finding, listed, pairedRounds, type Check, type Subject } from '../subject.js';
import type { Finding } from '../types.js';
import { isForfeitAsImported, originOf } from './origin.js';
import { pastsAsPaired, type Past } from './records.js';

const MEND = 'If the round is still to be played, pair it again; otherwise give the reason in the report.';
const PIECES = { white: 'White', black: 'Black' };

/** A round with what was known of its players. */
interface Round extends Subject {
  round: number;
  /** Those that the system does not answer for. */
  boards: Board[];
  pastOf: (id: string) => Past;
}

/** The boards to look at. A system with a name answers for its own, and may make exceptions (C.04.1 6, 7). */
function doubtfulBoards(subject: Subject, round: number, isTableIntact: boolean): Board[] {
  const { tournament } = subject;
  const origin = originOf(subject, round);
  const isTrusted = tournament.system.traits?.id !== undefined && isTableIntact;
  if (!isTrusted || origin === 'hand' || origin === 'imported') return tournament.boards(round);
  if (origin === 'system') return [];
  const own = new Map(
    tournament
      .asPaired(round)
      .boards(round)
      .map(({ white, black }) => [white, black]),
  );
  return tournament.boards(round).filter(({ white, black }) => own.get(white) !== black);
}

function inEachRound(subject: Subject, check: (round: Round) => Finding[]): Finding[] {
  if (subject.rules.eliminates) return [];
  const pastsIn = pastsAsPaired(subject);
  // After a round that departs from the table, the table's own rounds may repeat a pair.
  const isTableIntact =
    !subject.rules.fixedOpponents ||
    pairedRounds(subject.tournament).every((round) => originOf(subject, round) === 'system');
  return subject.rounds.flatMap((round) => {
    let pastOf: Round['pastOf'] | undefined;
    const boards = doubtfulBoards(subject, round, isTableIntact);
    return check({ ...subject, round, boards, pastOf: (id) => (pastOf ??= pastsIn(round))(id) });
  });
}

/** Article 2. A round robin allows one meeting in each cycle. */
function rematches(within: Round): Finding[] {
  const { round, boards, pastOf, rules, tournament } = within;
  const allowed = rules.fixedOpponents ? Math.ceil(round / rules.length(tournament.playerCount)) : 1;
  return boards.flatMap((board) => {
    const earlier = pastOf(board.white).met.get(board.black) ?? [];
    if (earlier.length < allowed) return [];
    const text = `${boardName(board, within)} already met in round ${listed(earlier.map(String))}. ${MEND}`;
    return finding('rematch', text, round, [board.white, board.black]);
  });
}

const hasBans = ({ tournament, log }: Subject): boolean =>
  tournament.forbidden.length > 0 || log.some(({ action }) => action === 'allowPairing');

function forbiddenPairs(within: Round): Finding[] {
  const { round, boards, tournament } = within;
  if (boards.length === 0 || !hasBans(within)) return [];
  const groupsOf = new Map<string, Set<object>>();
  for (const group of tournament.asPaired(round).forbidden.filter(({ rounds }) => rounds?.includes(round) ?? true)) {
    for (const id of group.players) groupsOf.set(id, (groupsOf.get(id) ?? new Set()).add(group));
  }
  return boards
    .filter(({ white, black }) => [...(groupsOf.get(white) ?? [])].some((group) => groupsOf.get(black)?.has(group)))
    .map((board) =>
      finding('forbidden-pair', `${boardName(board, within)} were forbidden to meet. ${MEND}`, round, [
        board.white,
        board.black,
      ]),
    );
}

/** Articles 3 and 4. The arbiter may choose who has the bye even in a round that the system pairs. */
function allocatedByes(within: Round): Finding[] {
  const { round, history, pastOf, name, tournament } = within;
  const byes = history.players.filter(({ entries }) => entries[round - 1]?.kind === 'pairing-bye').map(({ id }) => id);
  const isChosen = tournament.requestedByes.some((bye) => bye.round === round && bye.kind === 'pairing-bye');
  if (!isChosen && tournament.system.traits?.id !== undefined && originOf(within, round) === 'system') return [];
  const several = `${listed(byes.map(name))} each have the pairing-allocated bye, and there may be only one. ${MEND}`;
  return [
    ...(byes.length > 1 ? [finding('several-byes', several, round, byes)] : []),
    ...byes.flatMap((id) => {
      const { barredBy } = pastOf(id);
      const text = `${name(id)} has the pairing-allocated bye after a bye or an unplayed win in round ${barredBy ?? 0}. ${MEND}`;
      return barredBy ? finding('second-bye', text, round, [id]) : [];
    }),
  ];
}

/** Colours bind neither a table, nor matches (C.04.5, C.04.6), nor the systems that have none. */
function hasColorRules({ rules, history, tournament }: Subject): boolean {
  const { id = '', overrules = [] } = tournament.system.traits ?? {};
  return (
    !rules.fixedOpponents &&
    !history.scoring.match &&
    !id.startsWith('adjacent') &&
    !overrules.includes('color-difference')
  );
}

/** In the last round the Dutch system lifts the limits for topscorers (C.04.3 C3), and Lim between equal scores. */
function isExempt(board: Board, { round, tournament, history, pastOf }: Round, then: () => Tournament): boolean {
  const { id = 'dutch' } = tournament.system.traits ?? {};
  if (round !== then().rounds) return false;
  const [white = 0, black = 0] = [board.white, board.black].map(
    (player) => pastOf(player).score + (history.byId.get(player)?.entries[round - 1]?.virtualPoints ?? 0),
  );
  if (id.startsWith('lim')) return exact(white - black) === 0;
  return id === 'dutch' && exact(2 * Math.max(white, black) - (round - 1) * history.scoring.win) > 0;
}

/** Articles 6 and 7. */
function colorLimits(within: Round): Finding[] {
  const { round, boards, pastOf, name, tournament } = within;
  if (!hasColorRules(within)) return [];
  const breaches = (id: string, color: Color): Finding[] => {
    const { difference, repeated } = pastOf(id);
    const surplus = (color === 'white' ? difference : -difference) + 1;
    const has = `${name(id)} has ${PIECES[color]}`;
    return [
      ...(surplus > 2
        ? [
            finding('color-difference', `${has} ${surplus} times more often than the other colour. ${MEND}`, round, [
              id,
            ]),
          ]
        : []),
      ...(repeated === color
        ? [finding('three-colors-running', `${has} three times running. ${MEND}`, round, [id])]
        : []),
    ];
  };
  let then: Tournament | undefined;
  return boards.flatMap((board) => {
    const found = isForfeitAsImported(board, within) ? [] : COLORS.flatMap((color) => breaches(board[color], color));
    return found.length > 0 && isExempt(board, within, () => (then ??= tournament.asPaired(round))) ? [] : found;
  });
}

export const brokenRules: Check = (subject) => {
  const overruled = new Set<PairingWarning['code'] | Finding['code']>(subject.tournament.system.traits?.overrules);
  const checks = subject.rules.fixedOpponents ? [rematches] : [rematches, forbiddenPairs, allocatedByes, colorLimits];
  return inEachRound(subject, (round) => checks.flatMap((check) => check(round))).filter(
    ({ code }) => !overruled.has(code),
  );
};

/** Article 8. Exchanging the colours would suit both. */
export const deniedColors: Check = (subject) =>
  hasColorRules(subject)
    ? inEachRound(subject, (within) =>
        within.boards
          .filter((board) => within.pastOf(board.white).due === 'black' && within.pastOf(board.black).due === 'white')
          .filter((board) => !isForfeitAsImported(board, within))
          .map((board) => {
            const text = `in ${boardName(board, within)} both have the colour that they were not due. If the game is still to be played, exchange the colours.`;
            return finding('both-colors-denied', text, within.round, [board.white, board.black]);
          }),
      )
    : [];
