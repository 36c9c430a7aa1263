// Splits a file into games, by the import format of the PGN standard (sections 5 to 8). Moves are only counted.
import { MAX_BYTES, quote, TournamentError } from '../core/index.js';

/** What a file says about one game. */
export interface ScannedGame {
  readonly line: number;
  /** By name in lower case, since programs differ over `WhiteFideId`. */
  readonly tags: Map<string, string>;
  /** The moves of both sides in the main line, counted as far as 2. */
  plies: number;
  /** The result that ends the movetext. */
  marker?: string;
}

/** Four times the standard's limit. Without one a damaged file could take very long. */
const TAG = /\[\s*(\w+)\s*"((?:[^"\\\n]|\\.){0,1000})"\s*\]/y;
/** Some programs escape neither quotes nor backslashes. */
const UNESCAPED_TAG = /\[ *(\w+) *"(.{0,1000}?)" *\]/y;
const WORD = /[^\s{}()[\];]+/y;
const MARKER = /^(?:1-0|0-1|1\/2-1\/2|½-½|\*)$/;
const MOVE = /[a-h][1-8]|O-O/;
const MOVE_NUMBER = /^([1-9]\d*)(?:\.|…|$)/;
/** A second occurrence of one of these tags starts a new game, in a file that has only headers. */
const ONCE_A_GAME = new Set(['event', 'site', 'date', 'round', 'white', 'black', 'result']);

/** A game that is given from a later position, as `23... Qh4#` is, has had its first moves. */
function pliesAfter(word: string, plies: number): number {
  if (Number(MOVE_NUMBER.exec(word)?.[1]) > 1) return 2;
  return Math.min(2, plies + word.split(/[.…]/).filter((part) => MOVE.test(part)).length);
}

class Scanner {
  readonly games: ScannedGame[] = [];
  readonly #text: string;
  #at = 0;
  #line = 1;
  #variations = 0;
  #inMovetext = true;

  constructor(text: string) {
    this.#text = text;
    while (this.#at < text.length) this.#step();
  }

  #step(): void {
    const character = this.#text.charAt(this.#at);
    const startsLine = this.#at === 0 || this.#text[this.#at - 1] === '\n';
    if (character === '{') this.#skipComment();
    else if (character === ';' || (character === '%' && startsLine)) this.#pass(this.#restOfLine());
    else if (character === '[') this.#readTag(startsLine);
    else if (!this.#readWord()) {
      if (character === '(') this.#variations++;
      if (character === ')' && this.#variations > 0) this.#variations--;
      this.#pass(character);
    }
  }

  #pass(token: string): void {
    this.#at += token.length;
    for (let end = token.indexOf('\n'); end >= 0; end = token.indexOf('\n', end + 1)) this.#line++;
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text);
  }

  #restOfLine(): string {
    const end = this.#text.indexOf('\n', this.#at);
    return this.#text.slice(this.#at, end < 0 ? undefined : end);
  }

  #refuse(problem: string): never {
    throw new TournamentError('invalid-pgn', `Line ${this.#line} of the PGN: ${problem}`, { line: this.#line });
  }

  #skipComment(): void {
    const comment = this.#text.slice(this.#at, this.#text.indexOf('}', this.#at) + 1);
    // One that is never closed would run on to the end of a later game's comment, and hide that game.
    if (comment === '' || (comment.includes('{', 1) && comment.includes('\n[White "'))) {
      this.#refuse('a comment is never closed. Add its "}", or save the file again if it was cut off.');
    }
    this.#pass(comment);
  }

  #readTag(startsLine: boolean): void {
    const [token, name = '', value = ''] = this.#match(TAG) ?? this.#match(UNESCAPED_TAG) ?? [];
    if (token === undefined) {
      if (this.#match(/\[\s*[a-z]/iy) && (startsLine || !this.#inMovetext)) {
        this.#refuse(`${quote(this.#restOfLine())} is not a tag. A tag looks like [White "Alder, Ann"].`);
      }
      this.#pass('[');
      return;
    }
    const key = name.toLowerCase();
    if (this.#inMovetext || (ONCE_A_GAME.has(key) && this.games.at(-1)?.tags.has(key))) {
      this.games.push({ line: this.#line, tags: new Map(), plies: 0 });
      this.#inMovetext = false;
      this.#variations = 0;
    }
    this.games.at(-1)?.tags.set(key, value.replace(/\\(["\\])/g, '$1').trim());
    this.#pass(token);
  }

  #readWord(): boolean {
    const [word] = this.#match(WORD) ?? [];
    if (word === undefined) return false;
    this.#at += word.length;
    this.#inMovetext = true;
    const game = this.games.at(-1);
    if (!game || game.marker !== undefined || this.#variations > 0) return true;
    if (MARKER.test(word)) game.marker = word;
    else if (game.plies < 2) game.plies = pliesAfter(word, game.plies);
    return true;
  }
}

export function scanGames(text: string): ScannedGame[] {
  if (text.length > MAX_BYTES) {
    throw new TournamentError('limit-exceeded', `A PGN may have up to ${MAX_BYTES / 2 ** 20} MiB. Split it by round.`);
  }
  const { games } = new Scanner(text.replace(/\r\n?/g, '\n'));
  if (games.length > 0 || text.trim() === '') return games;
  const why = text.includes('\0')
    ? 'It is not text, or was saved as UTF-16: save it as UTF-8.'
    : 'Each game needs its headers.';
  throw new TournamentError('invalid-pgn', `The PGN has no tag such as [White "Alder, Ann"]. ${why}`);
}
