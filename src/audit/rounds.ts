// The pairing checker. It pairs a round again from what was known at the time, and compares the two pairings.
import {
  commandOf,
  formatRules,
  type Board,
  type ManualPairing,
  type Pairing,
  type RoundOrigin,
  type Tournament,
  type TournamentError,
} from '../core/index.js';
import { systemOfRound } from '../pairing/earlier-system.js';
import { finding, type Check, type Subject } from './subject.js';
import type { Finding } from './types.js';

/** A board or, without `black`, an allocated bye or a rest. */
export interface Line {
  white: string;
  black?: string;
}

/** How a round compares with the system's own pairing. A replaced player appears under the replacement's id. */
export interface RoundCheck {
  round: number;
  origin: RoundOrigin;
  /** Present if the system finds no legal pairing. */
  unpairable?: TournamentError;
  /** The system's boards and byes that the event does not have. */
  expected: Line[];
  /** The event's boards and byes that the system does not give. */
  found: Line[];
}

export const wasPairedBySystem = ({ pairedBy }: RoundOrigin): boolean => pairedBy === 'system' || pairedBy === 'ahead';

export const isAsSystemPaired = (origin: RoundOrigin): boolean => wasPairedBySystem(origin) && !origin.edited;

/** A file need not say who had White in an unplayed game, so the colours of an imported forfeit are not checked. */
export const isForfeitAsImported = ({ round, game }: Board, tournament: Tournament): boolean =>
  game?.kind !== undefined && tournament.originOf(round).pairedBy === 'imported';

const linesOf = (pairings: readonly Pairing[], byes: readonly string[]): Line[] => [
  ...pairings.map(({ white, black }) => ({ white, black })),
  ...byes.map((white) => ({ white })),
];

function linesIn(tournament: Tournament, round: number): Line[] {
  const { allocatedBye } = formatRules(tournament.format);
  const free = tournament.history({ round }).players.filter(({ entries }) => entries[round - 1]?.kind === allocatedBye);
  return linesOf(
    tournament.boards(round),
    free.map(({ id }) => id),
  );
}

/**
 * Returns a function that maps a player's id at the time of the pairing to the id of whoever has since replaced them.
 */
export function heirsSince(tournament: Tournament, round: number): (id: string) => string {
  const replacements = tournament.log.flatMap((change) => {
    const command = commandOf(change);
    return command.type === 'replacePlayer' ? { change, from: command.player, to: command.replacement.id } : [];
  });
  const known =
    replacements.length > 0 && round <= tournament.currentRound
      ? (tournament.asPaired(round).log.at(-1)?.revision ?? 0)
      : 0;
  const later = replacements.filter(({ change }) => change.revision > known);
  return (id) => later.reduce((holder, { from, to }) => (holder === from ? to : holder), id);
}

/** The order of the boards is not compared, since C.04.2 3.6 only recommends one. */
function compare(
  tournament: Tournament,
  round: number,
  paired: readonly Line[],
  colorless?: readonly Line[],
): RoundCheck {
  const heirOf = heirsSince(tournament, round);
  const own = paired.map(({ white, black }): Line =>
    black === undefined ? { white: heirOf(white) } : { white: heirOf(white), black: heirOf(black) },
  );
  const actual = linesIn(tournament, round);
  const open = colorless ?? tournament.boards(round).filter((board) => isForfeitAsImported(board, tournament));
  const eitherColor = new Set(open.flatMap(({ white, black }) => [white, black]));
  const missingFrom = (others: readonly Line[], lines: readonly Line[]): Line[] => {
    const blackOf = new Map(others.map(({ white, black = '' }) => [white, black]));
    return lines.filter(
      ({ white, black = '' }) =>
        blackOf.get(white) !== black && !(eitherColor.has(white) && blackOf.get(black) === white),
    );
  };
  return {
    round,
    origin: tournament.originOf(round),
    expected: missingFrom(actual, own),
    found: missingFrom(own, actual),
  };
}

/**
 * Pairs a round of a Swiss or a round robin again, by the system that the event had then. `colorless` lists the boards
 * whose colours the event's file did not give, by default the forfeits of an imported round. An error from the pairing
 * function is rethrown, unless it says that there is no legal pairing.
 */
export function checkRound(tournament: Tournament, round: number, colorless?: readonly Line[]): RoundCheck {
  const system = systemOfRound(tournament, round);
  // The boards as first published were the system's own, so they stand in for a system that is lost.
  if (system.isLost && wasPairedBySystem(tournament.originOf(round)))
    return compare(tournament, round, linesIn(tournament.asPaired(round), round), colorless);
  const { players, games, context } = tournament.pairingInput(round);
  try {
    const { pairings, byes = [] } = system(players, games, context) as ManualPairing;
    return compare(
      tournament,
      round,
      linesOf(pairings, [...byes.map(({ player }) => player), ...(context.allocated ?? [])]),
      colorless,
    );
  } catch (error) {
    if ((error as TournamentError | undefined)?.code !== 'no-legal-pairing') throw error;
    return { round, origin: tournament.originOf(round), unpairable: error as TournamentError, expected: [], found: [] };
  }
}

const ADVICE = 'Give the reason in the report.';

function differenceOf({ name }: Subject, { round, unpairable, expected, found }: RoundCheck, lead: string): Finding[] {
  if (unpairable)
    return [finding('round-differs', `${lead}, where the system finds no legal pairing. ${ADVICE}`, round)];
  if (expected.length + found.length === 0) return [];
  const show = (lines: readonly Line[]): string =>
    lines.map(({ white, black }) => (black ? `${name(white)} - ${name(black)}` : `${name(white)} free`)).join('; ') ||
    'no such board';
  const players = new Set([...found, ...expected].flatMap(({ white, black }) => (black ? [white, black] : [white])));
  return [
    finding(
      'round-differs',
      `${lead}. It has ${show(found)}, where the system has ${show(expected)}. ${ADVICE}`,
      round,
      [...players],
    ),
  ];
}

/** Reports each relaxed round. The broken rules are separate findings, and `differingRounds` checks a file's claim. */
export const relaxedRounds: Check = ({ tournament, rounds }) =>
  rounds.flatMap((round): Finding[] => {
    const { pairedBy, relaxed } = tournament.originOf(round);
    if (!relaxed) return [];
    const source = pairedBy === 'imported' ? 'its file says that ' : '';
    const text = `${source}it had no legal pairing, and was relaxed to break as few rules as possible. Say so in the report.`;
    return [{ ...finding('round-relaxed', text, round), relaxed }];
  });

export const differingRounds: Check = (subject) =>
  (subject.rules.hasBracket ? [] : subject.rounds).flatMap((round) => {
    const { tournament, options } = subject;
    const origin = tournament.originOf(round);
    if (wasPairedBySystem(origin) || (origin.pairedBy === 'imported' && options.imported === false)) {
      // The boards as first published were the system's own, so the round need not be paired again.
      const check = origin.edited && compare(tournament, round, linesIn(tournament.asPaired(round), round));
      return check ? differenceOf(subject, check, 'the boards were changed after the pairing') : [];
    }
    const lead =
      origin.pairedBy === 'hand'
        ? 'it was paired by hand'
        : "it differs from the system's pairing of the data as imported";
    try {
      return differenceOf(subject, checkRound(tournament, round), lead);
    } catch {
      // An event that is always paired by hand may have a function that only throws.
      return [];
    }
  });
