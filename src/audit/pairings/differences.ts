// Rounds that are not what the system pairs from what was known at the time.
import { TournamentError, type Pairing, type PairingResult, type Tournament } from '../../core/index.js';
import { boardName, finding, type Check, type Subject } from '../subject.js';
import type { Finding } from '../types.js';
import { isEdited, isForfeitAsImported, originOf, type Origin } from './origin.js';

const LEADS: Record<Exclude<Origin, 'system'>, string> = {
  edited: 'the boards were changed after the pairing',
  hand: 'it was paired by hand',
  imported: "it differs from the system's pairing of the data as imported",
};

const ADVICE = 'Give the reason in the report.';

/** The boards, then each allocated bye or rest with `black: ''`. */
const linesOf = ({ pairings, byes }: PairingResult): Pairing[] => [
  ...pairings,
  ...byes.map(({ player }) => ({ white: player, black: '' })),
];

function linesIn(tournament: Tournament, round: number): Pairing[] {
  const free = tournament
    .history({ round })
    .players.filter(({ entries }) => /^(pairing-bye|rest)$/.test(entries[round - 1]?.kind ?? ''));
  return linesOf({ pairings: tournament.boards(round), byes: free.map(({ id }) => ({ player: id })) });
}

/** What the system pairs; `null` if it finds no legal pairing, and nothing if it cannot be asked. */
function pairedAgain(tournament: Tournament, round: number): Pairing[] | null | undefined {
  const { players, games, context } = tournament.pairingInput(round);
  try {
    const chosen = linesOf({ pairings: [], byes: (context.allocated ?? []).map((player) => ({ player })) });
    return [...linesOf(tournament.system(players, games, context)), ...chosen];
  } catch (error) {
    // An event that is always paired by hand may have a function that only throws.
    return error instanceof TournamentError && error.code === 'no-legal-pairing' ? null : undefined;
  }
}

function difference(subject: Subject, round: number, origin: keyof typeof LEADS): Finding[] {
  const { tournament, history, name } = subject;
  const own = origin === 'edited' ? linesIn(tournament.asPaired(round), round) : pairedAgain(tournament, round);
  if (own === undefined) return [];
  if (own === null)
    return [finding('round-differs', `${LEADS[origin]}, where the system finds no legal pairing. ${ADVICE}`, round)];

  // Someone who took over a seat is no change of the pairing.
  const heirs = new Map(
    history.players.flatMap(({ id, status }) => (status.replaced ?? []).map(({ player }) => [player.id, id])),
  );
  const expected = own.map(({ white, black }) => ({
    white: heirs.get(white) ?? white,
    black: heirs.get(black) ?? black,
  }));
  const actual = linesIn(tournament, round);
  const colorless = new Set(
    tournament
      .boards(round)
      .filter((board) => isForfeitAsImported(board, subject))
      .flatMap(({ white, black }) => [white, black]),
  );
  const missingFrom = (others: readonly Pairing[], lines: readonly Pairing[]): Pairing[] => {
    const blackOf = new Map(others.map(({ white, black }) => [white, black]));
    return lines.filter(
      ({ white, black }) => blackOf.get(white) !== black && !(colorless.has(white) && blackOf.get(black) === white),
    );
  };
  const [extra, lacking] = [missingFrom(expected, actual), missingFrom(actual, expected)];
  if (extra.length + lacking.length === 0) return [];

  const show = (lines: readonly Pairing[]): string =>
    lines.map((line) => (line.black ? boardName(line, subject) : `${name(line.white)} free`)).join('; ') ||
    'no such board';
  const players = new Set([...extra, ...lacking].flatMap(({ white, black }) => (black ? [white, black] : [white])));
  const text = `${LEADS[origin]}. It has ${show(extra)}, where the system has ${show(lacking)}. ${ADVICE}`;
  return [finding('round-differs', text, round, [...players])];
}

/** The order of the boards is not compared, since C.04.2 3.6 only recommends one. */
export const differingRounds: Check = (subject) =>
  subject.rounds.flatMap((round) => {
    const origin = originOf(subject, round);
    if (origin === 'system' || subject.rules.eliminates) return [];
    if (origin !== 'imported' || subject.options.imported !== false) return difference(subject, round, origin);
    return isEdited(subject, round) ? difference(subject, round, 'edited') : [];
  });
