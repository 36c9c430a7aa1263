import type { BoardContent, ByeKind, RoundPairing } from '../../core/index.js';
import type { IdleKind } from '../codes.js';
import type { Columns } from '../layout.js';
import type { TrfPlayer } from '../types.js';
import type { Line } from './line.js';

/** A participant as the file lists it: a person's 001 record, or a team's 310 or 013. */
export interface ListedParticipant {
  player: TrfPlayer;
  line: Line;
  rank: number | undefined;
  /** A person's total, or a team's game points. */
  points: number | undefined;
  matchPoints?: number | undefined;
}

export interface DraftBoard extends Omit<BoardContent, 'adjourned'> {
  adjourned?: boolean;
  /** The file does not say who had White. */
  colorless?: boolean;
  /** The note that gives its result. */
  note?: Line;
}

export interface DraftRound {
  boards: DraftBoard[];
  /** Everyone who has a board. */
  seated: Set<string>;
  byes: Map<string, ByeKind>;
  /** What a note says about the participants for whom the records show `Z`. */
  idle: Map<string, IdleKind>;
  /** The participants whose allocated bye was the arbiter's choice, according to a note. */
  chosen: string[];
  /** A note says that the round is paired, although nobody has a board. */
  paired?: true;
}

/** The participants and their rounds, as far as the file has been read. */
export class Draft {
  /** By id, in order of pairing number. */
  readonly participants: ReadonlyMap<string, ListedParticipant>;
  /** The paired rounds, then those for which byes are entered ahead. */
  readonly rounds: DraftRound[] = [];

  /** `span` is how many of the file's rounds make one of the event's: 2 in a Double-Swiss. */
  constructor(
    participants: readonly ListedParticipant[],
    readonly span = 1,
  ) {
    this.participants = new Map(participants.map((participant) => [participant.player.id, participant]));
  }

  /** The last round that has a board, or an allocated bye and nobody else left to pair. */
  get lastPaired(): number {
    const isPaired = ({ boards, byes, paired }: DraftRound): boolean =>
      paired === true ||
      boards.length > 0 ||
      (byes.size === this.participants.size && [...byes.values()].includes('pairing-bye'));
    return this.rounds.findLastIndex(isPaired) + 1;
  }

  round(number: number): DraftRound {
    for (;;) {
      const round = this.rounds[number - 1];
      if (round) return round;
      this.rounds.push({ boards: [], seated: new Set(), byes: new Map(), idle: new Map(), chosen: [] });
    }
  }

  seat(round: number, board: DraftBoard): void {
    const { boards, seated } = this.round(round);
    boards.push(board);
    seated.add(board.white).add(board.black);
  }

  /**
   * Collects what `part` returns for each board, with the board's round and sides, in the form that a snapshot uses.
   */
  listed<T extends object>(part: (board: DraftBoard) => T | false | undefined): (T & RoundPairing)[] {
    const found: (T & RoundPairing)[] = [];
    this.rounds.forEach(({ boards }, index) => {
      for (const board of boards) {
        const item = part(board);
        if (item) found.push({ round: index + 1, ...item, white: board.white, black: board.black });
      }
    });
    return found;
  }

  /** The event's round that a field names. */
  roundAt(line: Line, field: Columns): number {
    return Math.ceil(line.round(field) / this.span);
  }

  /** The first and last round of a range. Without a last round it is one round long. */
  roundsAt(line: Line, from: Columns, to: Columns): [first: number, last: number] {
    const first = this.roundAt(line, from);
    const last = line.integer(to) ? this.roundAt(line, to) : first;
    return last < first ? line.reject(to, `${line.read(from)} or more`) : [first, last];
  }

  /** The id of the participant whom a field names. */
  idAt(line: Line, field: Columns): string {
    const id = String(line.integer(field));
    return this.participants.has(id) ? id : line.reject(field, "a participant's number");
  }

  /** The participants whom a line lists from a column on. A zero is padding. */
  idsFrom(line: Line, column?: number): string[] {
    const fields = line.words('number', column, /[\s,/]/).filter((field) => line.integer(field) !== 0);
    return [...new Set(fields.map((field) => this.idAt(line, field)))];
  }
}
