// Asks for results at a terminal, board by board. Each is saved as it is typed, and the file is unlocked in between.
import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Section } from '../competition/index.js';
import { printable, same } from '../core/index.js';
import { namesIn } from '../desk/people.js';
import { awaitedBoards, hasScores, type AwaitedBoard } from '../desk/results.js';
import { readResult } from '../text/results.js';
import { toFailure } from './failure.js';
import { CLEAR_LINE, complain, print, printableLines } from './terminal.js';

/** The keys that stand for a result on their own. */
const SHORTCUTS = new Map([
  ['5', '1/2'],
  ['w', '+-'],
  ['b', '-+'],
  ['-', '-+'],
  ['x', '--'],
  ['a', 'adj'],
]);
const KEYS_HELP = `1 White wins   0 Black wins   = or 5 draw   w or b White or Black wins by forfeit   x both forfeit
a adjourned   Enter skip   Backspace go back   q stop   A result may also be written out, as 1-0 or 1/2.`;
const SCORES_HELP =
  'Type a score and press Enter. On an empty line, Enter skips the board and Backspace goes back. q stops.';
/** These keys delete a character, or go back one board if nothing has been typed. */
const BACK = ['backspace', 'up', 'left'];

/** Saves a result, replacing an earlier one if `correct` is true, and returns the line that confirms it. */
type Save = (board: AwaitedBoard, result: string, correct: boolean) => Promise<string>;

/** Whether a key continues the previous result, as `-` does after `1`, rather than starting the next board's. */
function continues(result: string, key: string): boolean {
  if (result === '-') return /^[-+/:]$/.test(key);
  if (SHORTCUTS.has(result)) return false;
  const hasBothSides = /[-:]/.test(result);
  return result !== '' && (/^[/.,f]$/i.test(key) || (!hasBothSides && /^[-:]$/.test(key)));
}

/** The state of the prompt as it moves through the boards, one key at a time. */
class Prompt {
  /** The index of the current board. */
  at = 0;
  /** The text typed so far for the current board. */
  typed = '';
  /** The text just typed for the previous board. The next key may show that it was only the start of a result. */
  previous = '';
  /** Whether the user has ended a result with Enter. From then on, Enter straight after a result skips no board. */
  #endsWithEnter = false;
  /** The results that this prompt has saved. */
  readonly #saved = new Map<AwaitedBoard, string>();

  constructor(
    readonly boards: readonly AwaitedBoard[],
    readonly isScore: boolean,
    readonly save: (board: AwaitedBoard, result: string, correct: boolean) => Promise<boolean>,
  ) {}

  /**
   * The prompt stays open after the last board while its result may still grow, as `1` into `1/2`, or `0-0` into
   * `0-0.5`.
   */
  get isOver(): boolean {
    return this.at >= this.boards.length && !/^(1|0|½|-|0-0|0-1)$/.test(this.previous);
  }

  async press(character: string, name: string): Promise<void> {
    const { previous } = this;
    this.previous = '';
    if (name === 'return' || name === 'enter') {
      this.#endsWithEnter ||= previous.length > 1;
      if (this.typed !== '') await this.#enter(this.typed);
      else if (previous === '' || !this.#endsWithEnter) this.at++;
    } else if (BACK.includes(name)) {
      if (this.typed === '') this.at = Math.max(this.at - 1, 0);
      this.typed = this.typed.slice(0, -1);
    } else if (character === ' ') {
      this.previous = previous;
    } else if (this.isScore) {
      this.typed += printable(character).trim();
    } else {
      await this.#type(character, previous);
    }
  }

  async #type(key: string, previous: string): Promise<void> {
    // `a` has already adjourned the game, so the rest of `adj` is swallowed.
    if (previous !== '' && 'adj'.startsWith(previous + key)) {
      this.previous = previous + key;
      return;
    }
    if (continues(previous, key)) {
      this.at--;
      this.typed = previous;
    }
    const shortcut = this.typed === '' ? SHORTCUTS.get(key) : undefined;
    const written = this.typed + printable(key).trim();
    this.typed = written;
    // A word or an invalid result waits for Enter. Otherwise the rest of `draw` or `2-0` would go to the next boards.
    if (shortcut === undefined && (/^[a-z]/i.test(written) || !readResult(written))) return;
    await this.#enter(shortcut ?? written);
    this.previous = written;
  }

  async #enter(result: string): Promise<void> {
    const board = this.boards[this.at];
    this.typed = '';
    if (!board) return;
    const had = this.#saved.get(board);
    // `1-0` adds nothing to the `1` that it began with.
    const isRepeat = had !== undefined && !this.isScore && same(readResult(had) ?? had, readResult(result) ?? result);
    if (isRepeat || (await this.save(board, result, had !== undefined))) this.#saved.set(board, result);
    // A refused score is asked for again. A refused key is not, because the user may already have typed the next
    // board's.
    else if (this.isScore) return;
    this.at++;
  }
}

/** Asks for each board of a round that lacks a result, section by section, until the last or until the user stops. */
export async function askForResults(
  sections: readonly Section[],
  round: number | undefined,
  save: Save,
): Promise<void> {
  const name = namesIn(...sections.map(({ tournament }) => tournament));
  const boards = awaitedBoards(sections, round);
  const isScore = boards.some(({ section }) => hasScores(section.tournament));
  const prompt = new Prompt(boards, isScore, async (...entry) => {
    try {
      print(await save(...entry));
      return true;
    } catch (error) {
      complain(toFailure(error, name).message);
      return false;
    }
  });
  if (prompt.boards.length === 0) return;
  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true);
  // Keys that are typed while a result is being saved wait here.
  const keys = on(process.stdin, 'keypress') as AsyncIterator<[string | undefined, Key], undefined>;
  print(`${prompt.isScore ? SCORES_HELP : KEYS_HELP}\n`);
  try {
    while (!prompt.isOver) {
      const board = prompt.boards[prompt.at];
      const question = board
        ? `${sections.length > 1 ? `${board.section.id}, board` : 'Board'} ${board.board}: ${name(board.white)} - ${name(board.black)}`
        : 'That was the last board. Press Enter to finish.';
      const room = (process.stdout.columns || 80) - prompt.typed.length - 4;
      print(`${printableLines(question).slice(0, room)}  ${prompt.typed}`);
      const { value: [character = '', key] = ['q', {}] } = await keys.next();
      print(CLEAR_LINE);
      if (character === 'q' || key.name === 'escape' || (key.ctrl && (key.name === 'c' || key.name === 'd'))) break;
      await prompt.press(character, key.name ?? '');
    }
  } finally {
    await keys.return?.();
    process.stdin.setRawMode(false).pause();
  }
}
