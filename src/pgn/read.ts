// Reads the results of a file's games, and tries them on the event.
import {
  asFlag,
  asOptions,
  asText,
  blackResultOf,
  compact,
  quote,
  shownName,
  TournamentError,
  type Namer,
  type Tournament,
} from '../core/index.js';
import { checkChessEvent, type ChessGame, type GameOutcome } from '../ratings/games.js';
import { readResult } from '../text/results.js';
import { matchGames, type Found } from './match.js';
import { scanGames, type ScannedGame } from './scan.js';
import type { PGNGame, PGNReadOptions, PGNRecordOptions } from './types.js';
import { spelled } from './write.js';

const LISTED_PROBLEMS = 10;
/** What programs write in place of the opponent of a player who has none. */
const BYE =
  /^[^\p{L}\p{N}]*(?:(?:[a-z]+[ -](?:point|allocated) )?bye(?: ?\d+)?|spielfrei|freilos|exempt|descansa|not paired|no opponent|none|N\.? ?N)?[^\p{L}\p{N}]*$/iu;
/** Not `time forfeit`, which is a game lost on time. */
const UNPLAYED = /^(?:unplayed|not played|forfeit|walkover|default|no[ -]?show)/i;

type Judgement = Pick<PGNGame, 'status' | 'problem'>;

const haveSameScores = (a: GameOutcome, b: GameOutcome): boolean => a.white === b.white && a.black === b.black;

const isOpen = (text: string): boolean => /^(?:|\*|\?|ongoing)$/i.test(text);

/** The `Result` tag or, where that was left open, what ends the moves. */
function writtenResult({ tags, marker = '*' }: ScannedGame): string {
  const tag = tags.get('result') ?? '';
  return isOpen(tag) ? marker : tag;
}

function parse(text: string, { tags, plies }: ScannedGame): GameOutcome | undefined {
  // A lone 0 or 1 will do at a prompt, but in a file it may be a placeholder.
  const written = /^[\d+]$/.test(text) ? undefined : readResult(text);
  if (!written) return undefined;
  const white = written.result;
  const black = blackResultOf(written);
  // A game needs a move by each side (B.02 5.1). A file with no moves at all may simply have left them out.
  const isMarked = written.kind !== undefined || white + black === 0 || UNPLAYED.test(tags.get('termination') ?? '');
  const isUnplayed = plies === 1 || (plies === 0 && isMarked);
  // A forfeit never gives half a point, so such a result is recorded as an unrated game.
  const hasHalf = white === 0.5 || black === 0.5;
  return { white, black, forfeit: isUnplayed && !hasHalf, unrated: isUnplayed && hasHalf };
}

/** The game's result, `undefined` for an unfinished game, or a text that says what is wrong with it. */
function outcomeOf(game: ScannedGame): GameOutcome | string | undefined {
  const text = writtenResult(game);
  if (isOpen(text)) return undefined;
  const outcome = parse(text, game);
  if (!outcome) return 'That is not a result. Write 1-0, 0-1, 1/2-1/2 or *.';
  const ending = parse(game.marker ?? '', game);
  return ending && !haveSameScores(ending, outcome) ? `Its moves end in ${spelled(ending)}.` : outcome;
}

function record(tournament: Tournament, { board, number, turned, isNext }: ChessGame, outcome: GameOutcome): void {
  const result = turned ? outcome.black : outcome.white;
  const forfeit = result === 1 ? 'forfeit-win' : 'forfeit-loss';
  const game = compact({
    round: board.round,
    white: board.white,
    black: board.black,
    result,
    blackResult: turned ? outcome.white : outcome.black,
    kind: outcome.forfeit ? forfeit : undefined,
    unrated: outcome.unrated || undefined,
  } as const);
  if (number === undefined) tournament.recordResult(game);
  else if (isNext) tournament.recordBoard({ ...game, board: number, color: turned ? 'black' : 'white' });
  else tournament.recordBoard({ ...game, board: number });
}

/** One file, tried on a copy of the event. */
class Trial {
  /** The new results, in the order in which the copy took them. */
  readonly results = new Map<ChessGame, GameOutcome>();
  /** In the order of the file. */
  readonly games: PGNGame[];
  readonly #copy: Tournament;

  constructor(tournament: Tournament, text: string, round: number | undefined) {
    // It refuses a round that is not paired.
    if (round !== undefined) tournament.boards(round);
    this.#copy = tournament.clone();
    const file = scanGames(asText(text, 'The PGN'));
    const tried = new Map<ScannedGame, PGNGame>();
    for (const [scanned, found] of matchGames(tournament, file, round)) tried.set(scanned, this.#try(scanned, found));
    this.games = file.flatMap((scanned) => tried.get(scanned) ?? []);
  }

  #try(scanned: ScannedGame, { game, problem }: Found): PGNGame {
    const white = scanned.tags.get('white') ?? '?';
    const black = scanned.tags.get('black') ?? '?';
    const written = { line: scanned.line, white, black, result: writtenResult(scanned) };
    const outcome = outcomeOf(scanned);
    if (!game) {
      if (BYE.test(white) !== BYE.test(black)) return { ...written, status: 'no-result' };
      return { ...written, status: outcome ? 'unmatched' : 'no-result', problem };
    }
    const place = compact({ round: game.board.round, board: game.board.board, game: game.number });
    if (!outcome) return compact({ ...written, status: 'no-result', ...place, problem });
    if (typeof outcome === 'string') return { ...written, status: 'contradiction', ...place, problem: outcome };
    if (problem) return { ...written, status: 'contradiction', ...place, problem };
    return { ...written, ...this.#judge(game, outcome), ...place };
  }

  #judge(game: ChessGame, outcome: GameOutcome): Judgement {
    if (game.isTotal) {
      return { status: 'contradiction', problem: 'Its match has a result that was entered as a total.' };
    }
    const known = game.outcome ?? this.results.get(game);
    if (known) {
      const isSame = haveSameScores(known, outcome);
      // Most programs cannot mark a forfeit, so a plain result does not contradict one.
      if (isSame && (known.forfeit || known.unrated || !outcome.forfeit)) return { status: 'known' };
      const holder = game.outcome ? 'The board' : 'An earlier game of the file';
      const how = known.forfeit ? ' by forfeit' : '';
      const difference = isSame ? ' as a played game, but this one is a forfeit' : how;
      return { status: 'contradiction', problem: `${holder} has the result ${spelled(known)}${difference}.` };
    }
    try {
      record(this.#copy, game, outcome);
    } catch (error) {
      if (!(error instanceof TournamentError)) throw error;
      const name: Namer = (id) => quote(shownName(this.#copy.players.find((it) => it.id === id) ?? { id }, this.#copy));
      return { status: 'contradiction', problem: error.describe(name) };
    }
    this.results.set(game, outcome);
    return { status: 'new' };
  }
}

/** Matches the games of a PGN with the paired boards, by FIDE id or else by name. It changes nothing. */
export function readPGN(tournament: Tournament, text: string, options: PGNReadOptions = {}): PGNGame[] {
  checkChessEvent(tournament);
  // A preview takes the options of `recordPGN` too, so that a program can give both the same.
  asOptions(options, 'readPGN', ['round', 'skipUnmatched']);
  return new Trial(tournament, text, options.round).games;
}

function refusal(faulty: readonly PGNGame[]): TournamentError {
  const lines = faulty
    .slice(0, LISTED_PROBLEMS)
    .map(
      ({ line, white, black, result, problem = '' }) =>
        `Line ${line}, ${quote(white)} - ${quote(black)}, ${quote(result)}: ${problem}`,
    );
  if (faulty.length > LISTED_PROBLEMS) lines.push(`And ${faulty.length - LISTED_PROBLEMS} more.`);
  const problem = ['Nothing was entered from the PGN. Correct the file or the event:', ...lines].join('\n');
  const line = faulty[0]?.line;
  if (faulty.some(({ status }) => status === 'contradiction')) {
    return new TournamentError('invalid-result', problem, { line });
  }
  const advice = 'To pass over such games, give skipUnmatched.';
  return new TournamentError('not-paired', problem, { line, advice, remedyFields: { skipUnmatched: true } });
}

/**
 * Records the new results of a PGN, and returns what `readPGN` would. If any game with a result is unmatched or a
 * contradiction, it records none and throws. The same file again changes nothing.
 */
export function recordPGN(tournament: Tournament, text: string, options: PGNRecordOptions = {}): PGNGame[] {
  checkChessEvent(tournament);
  const given = asOptions(options, 'recordPGN', ['round', 'skipUnmatched']);
  const skipsUnmatched = asFlag(given.skipUnmatched, 'skipUnmatched');
  const { games, results } = new Trial(tournament, text, options.round);
  const faulty = games.filter(
    ({ status }) => status === 'contradiction' || (status === 'unmatched' && !skipsUnmatched),
  );
  if (faulty.length > 0) throw refusal(faulty);
  for (const [game, outcome] of results) record(tournament, game, outcome);
  return games;
}
