import { lengthOf } from '../formats.js';
import { exact } from '../limits.js';
import { boardsOfPlayer, checkEntries, playerOf, statusOf, type State } from '../state/index.js';
import type { History, PlayerHistory, RoundEntry } from '../types/index.js';
import { entryOf, scoringOf, type EntryContext } from './entry.js';

type Draft = { -readonly [Key in keyof PlayerHistory]: PlayerHistory[Key] };

/** C.05 6.6. Forfeits are not completed games, and a rest is not a scheduled one. */
function isAnnulled(state: State, id: string, rounds: number): boolean {
  const { fiftyPercentRule, withdrawnAfter = 0 } = statusOf(state, id);
  if (!fiftyPercentRule || rounds < withdrawnAfter) return false;
  const { size } = state.players;
  const length = lengthOf(state);
  const scheduled = length - (size % 2) * Math.round(length / size);
  return 2 * boardsOfPlayer(state, id).filter(({ value: { game } }) => game && !game.kind).length < scheduled;
}

function addUp(draft: Draft): void {
  let score = 0;
  let matchPoints = 0;
  let gamePoints = 0;
  for (const entry of draft.entries) {
    score += entry.points;
    matchPoints += entry.matchPoints;
    gamePoints += entry.gamePoints;
  }
  draft.score = exact(score);
  draft.matchPoints = exact(matchPoints);
  draft.gamePoints = exact(gamePoints);
}

/** Each player's entries are allocated together, since engines and tie-breaks read them player by player. */
function fillEntries(state: State, rounds: number, byId: ReadonlyMap<string, Draft>, reading: EntryContext): void {
  const cellOf = ({ pairingNumber }: Draft, index: number): number => (pairingNumber - 1) * rounds + index;
  const tables = new Int32Array(byId.size * rounds);
  const opponents = new Array<Draft | undefined>(tables.length);
  state.rounds.slice(0, rounds).forEach(({ boards }, index) => {
    boards.forEach((board, place) => {
      if (!board) return;
      const white = byId.get(board.white) as Draft;
      const black = byId.get(board.black) as Draft;
      tables[cellOf(white, index)] = tables[cellOf(black, index)] = place + 1;
      opponents[cellOf(white, index)] = black;
      opponents[cellOf(black, index)] = white;
    });
  });
  for (const draft of byId.values()) {
    const entries = new Array<RoundEntry>(rounds);
    for (let index = 0; index < rounds; index++) {
      const cell = cellOf(draft, index);
      const seat = { id: draft.id, round: index + 1, table: tables[cell] || undefined, opponent: opponents[cell] };
      entries[index] = entryOf(state, seat, reading);
    }
    draft.entries = entries;
    addUp(draft);
  }
}

/** An adjustment counts in the pairing of every round after its own. */
function countForPairing(draft: Draft, round: number, points: number): void {
  draft.pairingAdjustment = exact(draft.pairingAdjustment + points);
  draft.entries = draft.entries.map((entry) =>
    entry.round > round ? { ...entry, pairingAdjustment: exact((entry.pairingAdjustment ?? 0) + points) } : entry,
  );
}

/**
 * The history of the first `rounds` rounds. To get the history for pairing the next round, pass that round's
 * `virtualPoints`.
 */
export function buildHistory(state: State, rounds: number, virtualPoints?: ReadonlyMap<string, number>): History {
  checkEntries(state.players.size, rounds);
  const players = state.numbers.map((id, place): Draft => ({
    id,
    player: playerOf(state, id),
    pairingNumber: place + 1,
    registrationNumber: 0,
    entries: [],
    score: 0,
    matchPoints: 0,
    gamePoints: 0,
    virtualPoints: virtualPoints?.get(id) ?? 0,
    adjustment: 0,
    pairingAdjustment: 0,
    secondaryAdjustment: 0,
    annulled: isAnnulled(state, id, rounds),
    status: statusOf(state, id),
  }));
  const byId = new Map<string, Draft>();
  for (const draft of players) byId.set(draft.id, draft);
  let registered = 0;
  for (const id of state.players.keys()) (byId.get(id) as Draft).registrationNumber = ++registered;

  const scoring = scoringOf(state);
  fillEntries(state, rounds, byId, { scoring, forPairing: virtualPoints !== undefined });
  for (const { player, round, points, secondaryPoints = 0, standingsOnly } of state.adjustments) {
    // An adjustment from a round that has since been unpaired still counts in the current standings.
    if (round > rounds && rounds < state.rounds.length) continue;
    const draft = byId.get(player) as Draft;
    draft.adjustment = exact(draft.adjustment + points);
    draft.secondaryAdjustment = exact(draft.secondaryAdjustment + secondaryPoints);
    if (!standingsOnly && round <= rounds) countForPairing(draft, round, points);
  }
  const { format, seeding } = state.settings;
  return { rounds, totalRounds: lengthOf(state), format, scoring, seeding, players, byId };
}

/** The history that standings count: annulled players are gone, and a round against one is a rest (C.05 6.6). */
export function countedHistory(history: History): History {
  if (!history.players.some(({ annulled }) => annulled)) return history;
  const players = history.players.filter(({ annulled }) => !annulled).map((player): Draft => ({ ...player }));
  const byId = new Map(players.map((player) => [player.id, player]));
  const rest = { kind: 'rest', played: false, result: 0, points: 0, matchPoints: 0, gamePoints: 0 } as const;
  const unseated = { opponent: undefined, color: undefined, board: undefined, boards: undefined };
  const counted = (entry: RoundEntry): RoundEntry =>
    entry.opponent?.annulled
      ? { ...entry, ...rest, ...unseated }
      : { ...entry, opponent: entry.opponent && byId.get(entry.opponent.id) };
  for (const player of players) {
    player.entries = player.entries.map(counted);
    addUp(player);
  }
  return { ...history, players, byId };
}
