// Reads the `board`, `paired` and `order` notes, which hold results that have no code and the arbiter's board numbers.
import {
  asInteger,
  asList,
  asRecord,
  asText,
  blackResultOf,
  MAX_PLAYERS,
  optional,
  same,
  turnGame,
  turnMatchGame,
  type Game,
  type MatchGame,
  type Pairing,
  type TournamentSnapshot,
} from '../../core/index.js';
import type { Draft, DraftBoard } from './draft.js';
import type { Line } from './line.js';
import { asRound, warnOutdated } from './notes.js';
import type { Records } from './records.js';

/** The records need both players of a game, so a game that did not name them was written as a double forfeit. */
const isShownEmpty = ({ kind, blackResult }: Partial<MatchGame>): boolean => kind !== undefined && blackResult === 0;

/** Whether every result that the records show agrees with the note. */
function haveResultsOf(shown: readonly Partial<MatchGame>[], noted: unknown): boolean {
  const results = asList(noted, 'boards').map((game) => asRecord(game, 'A board').result);
  return shown.every(
    (game, index) => game.result === undefined || isShownEmpty(game) || game.result === results[index],
  );
}

/** Whether the writer would turn the `noted` board into `shown`, which is the board as the records give it. */
function isWrittenAs(shown: DraftBoard, noted: DraftBoard, isMatch: boolean): boolean {
  const written = noted.ratedAs ?? noted.game;
  const shownGames = shown.game?.boards ?? shown.unfinished;
  const writtenGames = written?.boards ?? noted.unfinished;
  if (shownGames && writtenGames) return haveResultsOf(shownGames, writtenGames);
  // The records have no result for a match whose games they cannot spell out.
  if (!shown.game) return isMatch;
  // TRF16 has no code for an adjourned game, so it is written as an unrated draw.
  if (!written) return shown.game.unrated === true && shown.game.result === 0.5;
  const { game } = shown;
  const isShown = (it: Game): boolean =>
    (game.result === it.result && blackResultOf(game) === blackResultOf(it)) ||
    (isMatch && same(game.scored, it.scored));
  // A team match without games appears only in the teams' records, which a correction for rating does not change.
  return isShown(written) || (isMatch && noted.game !== undefined && isShown(noted.game));
}

function isUnedited(shown: DraftBoard, noted: DraftBoard, isMatch: boolean): boolean {
  if (shown.white === noted.white) return isWrittenAs(shown, noted, isMatch);
  // The records take a match's White from its first game, which may have had the other colours.
  const turned = {
    ...shown,
    game: shown.game && turnGame(shown.game),
    unfinished: shown.unfinished?.map(turnMatchGame),
  };
  return isMatch && isWrittenAs(turned, noted, isMatch);
}

/** A note with nothing but the sides marks an adjourned game. Results are checked later, when the event is opened. */
function notedBoard({ ratedAs, unfinished, adjourned, ...data }: Record<string, unknown>, note: Line): DraftBoard {
  const game = data.result === undefined ? undefined : (data as unknown as Game);
  return {
    white: asText(data.white, 'white'),
    black: asText(data.black, 'black'),
    game,
    ratedAs: optional(ratedAs, (it) => asRecord(it, 'ratedAs') as unknown as Game),
    unfinished: optional(unfinished, (it) => asList(it, 'unfinished') as Partial<MatchGame>[]),
    adjourned: !game && (unfinished === undefined || adjourned === true),
    note,
  };
}

const keyOf = (round: number, { white, black }: Pairing): string => `${round} ${[white, black].sort().join(' ')}`;

/** Gives boards the results that notes hold, and marks a round as paired although it has no boards. */
export function restoreBoards(records: Records, draft: Draft, isMatch: boolean): void {
  records.notes('paired', ({ round }) => (draft.round(asRound(round)).paired = true));
  if (records.all('board').length === 0) return;
  const unrestored = new Map(
    draft.rounds.flatMap(({ boards }, index) => boards.map((board) => [keyOf(index + 1, board), board] as const)),
  );
  records.notes('board', ({ round: number, ...data }, note) => {
    const round = asRound(number);
    const noted = notedBoard(data, note);
    const shown = unrestored.get(keyOf(round, noted));
    const { seated, byes } = draft.round(round);
    const isFree = (id: string): boolean => draft.participants.has(id) && !seated.has(id);
    if (shown && isUnedited(shown, noted, isMatch)) {
      Object.assign(shown, noted);
      unrestored.delete(keyOf(round, noted));
    } else if (noted.white !== noted.black && isFree(noted.white) && isFree(noted.black)) {
      // A board whose result is a bye for both was written as those two byes.
      byes.delete(noted.white);
      byes.delete(noted.black);
      draft.seat(round, noted);
    } else warnOutdated(note);
  });
}

/**
 * Restores the arbiter's board numbers in a round. The note lists who had White on each board, and also the boards'
 * numbers if there is a gap in them.
 */
export function restoreBoardOrder(records: Records, roundPairings: TournamentSnapshot['roundPairings']): void {
  records.notes('order', (data, note) => {
    const pairings = roundPairings[asRound(data.round)]?.pairings ?? [];
    const places = new Map(asList(data.white, 'white').map((id, place) => [id, place]));
    if (places.size !== pairings.length || !pairings.every(({ white }) => places.has(white))) {
      warnOutdated(note);
      return;
    }
    pairings.sort((a, b) => (places.get(a.white) ?? 0) - (places.get(b.white) ?? 0));
    const tables = asList(data.tables ?? [], 'tables').map((it) => asInteger(it, 'A table', 1, MAX_PLAYERS));
    for (const [place, pairing] of pairings.entries()) pairing.board = tables[place];
  });
}
