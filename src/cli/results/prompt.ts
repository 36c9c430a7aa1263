// Results at a terminal, board by board. Each is saved as it is typed, and the file is not locked in between.
import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Board, Tournament } from '../../core/index.js';
import { toFailure } from '../failure.js';
import { namesIn } from '../players.js';
import { complain, print, printableLines } from '../terminal.js';
import { awaitedBoards } from './enter.js';
import { hasScores } from './forms.js';

const RESULT_KEYS: Record<string, string> = {
  1: '1-0',
  0: '0-1',
  '=': '1/2',
  5: '1/2',
  '½': '1/2',
  '+': '+-',
  '-': '-+',
  x: '--',
  a: 'adj',
};
const KEYS_HELP = `1 White wins   0 Black wins   = or 5 draw   + or - White or Black wins by forfeit   x both forfeit
a adjourned   Enter skip   Backspace go back   q stop`;
const SCORES_HELP = 'Type a score and Enter. Enter alone skips, Backspace alone goes back, q stops.';
const CLEAR_LINE = '\r\x1b[K';
/** These rub out a character, or go back a board where there is none. */
const BACK = ['backspace', 'up', 'left'];

/** The key presses of standard input. */
type Keys = AsyncIterator<[string | undefined, Key], undefined>;
type Answer = { result: string } | 'skip' | 'back' | 'stop';

/** One key, or a score up to Enter. */
async function readAnswer(keys: Keys, prompt: string, isScore: boolean): Promise<Answer> {
  for (let typed = ''; ;) {
    print(`${CLEAR_LINE}${prompt.slice(0, (process.stdout.columns || 80) - typed.length - 2)}${typed}`);
    const { value: [character = '', { name = '', ctrl }] = ['q', {}] } = await keys.next();
    if (character === 'q' || name === 'escape' || (ctrl && (name === 'c' || name === 'd'))) return 'stop';
    if (name === 'return' || name === 'enter') return typed === '' ? 'skip' : { result: typed };
    if (BACK.includes(name)) {
      if (typed === '') return 'back';
      typed = typed.slice(0, -1);
    } else if (isScore) typed += printableLines(character).trim();
    else if (Object.hasOwn(RESULT_KEYS, character)) return { result: RESULT_KEYS[character] ?? '' };
  }
}

/** Saves a result, in place of an earlier one if `correct`, and gives the line that says so. */
type Save = (board: Board, result: string, correct: boolean) => Promise<string>;

/** Asks for each board of a round that lacks a result, until the last or until the user stops. */
export async function askForResults(tournament: Tournament, round: number | undefined, save: Save): Promise<void> {
  const [boards, names, isScore] = [awaitedBoards(tournament, round), namesIn(tournament), hasScores(tournament)];
  if (boards.length === 0) return;
  const entered = new Set<Board>();
  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true);
  // Keys that are typed while a result is being saved wait here.
  const keys = on(process.stdin, 'keypress') as Keys;
  print(`${isScore ? SCORES_HELP : KEYS_HELP}\n`);
  try {
    for (let at = 0, board = boards[0]; board; board = boards[at]) {
      const prompt = printableLines(`Board ${board.board}: ${names(board.white)} - ${names(board.black)}  `);
      const answer = await readAnswer(keys, prompt, isScore);
      print(CLEAR_LINE);
      if (answer === 'stop') break;
      if (typeof answer === 'string') at = answer === 'skip' ? at + 1 : Math.max(at - 1, 0);
      else {
        try {
          print(await save(board, answer.result, entered.has(board)));
          entered.add(board);
          at++;
        } catch (error) {
          complain(toFailure(error).message);
          // The next key may be typed already, and is meant for the next board. A score is asked for again.
          if (!isScore) at++;
        }
      }
    }
  } finally {
    await keys.return?.();
    process.stdin.setRawMode(false).pause();
  }
}
