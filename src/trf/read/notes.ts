// The notes in which `toTRF` keeps what no record can say. Where the records have been edited since, they stand.
import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asRecord,
  asText,
  blackResultOf,
  checkPlayer,
  compact,
  MAX_ROUNDS,
  optional,
  REQUESTED_BYES,
  same,
  turnGame,
  type Format,
  type Game,
  type Pairing,
  type PlayerStatus,
  type TournamentSnapshot,
} from '../../core/index.js';
import { IDLE_KINDS } from '../codes.js';
import { detailColumns, detailText, roundDateText } from '../details.js';
import type { Draft, DraftBoard, Entrant } from './draft.js';
import type { Line } from './line.js';
import type { Records } from './records.js';

const outdated = (line: Line): void => {
  line.warn('ignored', 'this note no longer agrees with the records, which stand');
};

const asRound = (value: unknown): number => asInteger(value, 'A round', 1, MAX_ROUNDS);

/** Restores the details that were too long or too odd for their columns. */
export function restoreDetails(records: Records, keyword: 'person' | 'team', entrants: Iterable<Entrant>): void {
  const byId = new Map([...entrants].map((entrant) => [entrant.player.id, entrant]));
  records.notes(keyword, (data, line) => {
    const noted = checkPlayer(data);
    const entrant = byId.get(noted.id);
    const columns = detailColumns(keyword).filter(([detail]) => detail in noted);
    if (entrant && columns.every(([detail, field]) => entrant.line.read(field) === detailText(noted, detail, field))) {
      for (const [detail] of columns) Object.assign(entrant.player, { [detail]: noted[detail] });
    } else outdated(line);
  });
}

/** Restores the round dates that were too long for their columns. */
export function restoreDates(records: Records, dates: string[] | undefined): string[] | undefined {
  const restored = records.notes('dates', (data, line) => {
    const noted = asList(data.rounds, 'rounds').map((date) => asText(date, 'A date'));
    const stands = (date: string, index: number): boolean => roundDateText(date) === (dates?.[index] ?? '');
    if (noted.length >= (dates?.length ?? 0) && noted.every(stands)) return noted;
    outdated(line);
    return dates;
  });
  return restored.at(-1) ?? dates;
}

/** Whether the game that a board's records give is the noted one, as far as records can give it. */
function agrees(game: Game | undefined, noted: Game | undefined, isMatch: boolean): boolean {
  if (!game) return isMatch;
  // TRF16 shows an adjourned game as an unrated draw.
  if (!noted) return game.unrated === true && game.result === 0.5;
  if (game.boards && noted.boards) {
    const results = asList(noted.boards, 'boards').map((board) => asRecord(board, 'A board').result);
    // A game without its players' names stands in the records as an empty board.
    return game.boards.every(
      ({ kind, result, blackResult }, board) => (kind && blackResult === 0) || result === results[board],
    );
  }
  const sameResult = game.result === noted.result && blackResultOf(game) === blackResultOf(noted);
  return sameResult || (isMatch && same(game.scored, noted.scored));
}

/** A note without a result marks an adjourned game. A noted game is checked when the event is opened. */
export function restoreBoards(records: Records, draft: Draft, isMatch: boolean): void {
  records.notes('paired', ({ round }) => (draft.round(asRound(round)).paired = true));
  if (records.all('board').length === 0) return;
  const key = (round: number, { white, black }: Pairing): string => `${round} ${[white, black].sort().join(' ')}`;
  const boards = new Map(
    draft.rounds.flatMap((round, index) => round.boards.map((board) => [key(index + 1, board), board] as const)),
  );
  records.notes('board', ({ round: number, ...data }, line) => {
    const [round, white, black] = [asRound(number), asText(data.white, 'white'), asText(data.black, 'black')];
    const game = data.result === undefined ? undefined : (data as unknown as Game);
    const noted: DraftBoard = { white, black, game, adjourned: !game, note: line };
    const { seated, byes } = draft.round(round);
    const board = boards.get(key(round, noted));
    // The records of a match between two people take its sides from the colours of the first game.
    const turned = board?.white !== white;
    if (
      board &&
      (isMatch || !turned) &&
      agrees(board.game && turned ? turnGame(board.game) : board.game, game, isMatch)
    ) {
      Object.assign(board, noted);
      boards.delete(key(round, noted));
    } else if (white !== black && [white, black].every((id) => draft.entrants.has(id) && !seated.has(id))) {
      // A board that counts as a bye for both stands in the records as those two byes.
      for (const id of [white, black]) byes.delete(id);
      draft.seat(round, noted);
    } else outdated(line);
  });
}

/** Late entries, withdrawals and absences, which the records all show as zero-point byes. */
export function restoreStatuses(records: Records, draft: Draft, format: Format): PlayerStatus[] {
  const paired = draft.lastPaired;
  const statuses = new Map<string, PlayerStatus>();
  records.notes('status', (data, line) => {
    const player = asText(data.player, 'player');
    const [enteredAfter, withdrawnAfter] = [data.enteredAfter, data.withdrawnAfter].map((value) =>
      optional(value, (it) => asInteger(it, 'A number of rounds', 0, MAX_ROUNDS)),
    );
    const playsLater = draft.rounds
      .slice(Math.max(withdrawnAfter ?? paired, 0), paired)
      .some(({ seated }) => seated.has(player));
    if (
      !draft.entrants.has(player) ||
      Math.max(enteredAfter ?? 0, withdrawnAfter ?? 0) > paired ||
      (playsLater && format === 'swiss')
    ) {
      outdated(line);
      return;
    }
    for (const kind of IDLE_KINDS.filter((it) => it !== 'rest' || format === 'round-robin')) {
      for (const round of asList(data[kind] ?? [], kind)) draft.round(asRound(round)).idle.set(player, kind);
    }
    const next = draft.round(paired + 1).byes;
    if (withdrawnAfter !== undefined && next.get(player) === 'zero-bye') next.delete(player);
    for (const item of asList(data.requestedByes ?? [], 'requestedByes')) {
      const { round, kind } = asRecord(item, 'A bye');
      if (asRound(round) > paired) draft.round(asRound(round)).byes.set(player, asChoice(kind, 'kind', REQUESTED_BYES));
    }
    const fiftyPercentRule = asFlag(data.fiftyPercentRule, 'fiftyPercentRule') && format === 'round-robin';
    statuses.set(
      player,
      compact({ player, enteredAfter, withdrawnAfter, fiftyPercentRule: fiftyPercentRule || undefined }),
    );
  });
  return [...statuses.values()];
}

/** Numbers the boards of a round as the arbiter did. The note lists who had White, board by board. */
export function restoreBoardOrder(records: Records, roundPairings: TournamentSnapshot['roundPairings']): void {
  records.notes('order', (data, line) => {
    const pairings = roundPairings[asRound(data.round)]?.pairings ?? [];
    const places = new Map(asList(data.white, 'white').map((id, place) => [id, place]));
    if (places.size !== pairings.length || !pairings.every(({ white }) => places.has(white))) outdated(line);
    else pairings.sort((a, b) => (places.get(a.white) ?? 0) - (places.get(b.white) ?? 0));
  });
}
