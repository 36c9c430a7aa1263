import { holderIn, type History, type Player, type PlayerHistory } from '../core/index.js';

/** A person who plays: a player, a team's member, or someone who has since been replaced. */
export interface Person {
  readonly player: Readonly<Player>;
  readonly team: Readonly<Player> | undefined;
  /** The line in the standings for which this person plays. */
  readonly seat: PlayerHistory;
  /** Whether the seat is now somebody else's. */
  readonly replaced: boolean;
}

/** Everyone who ever held a seat, the present holder last. */
const holdersOf = (seat: PlayerHistory): Readonly<Player>[] => [
  ...(seat.status.replaced ?? []).map(({ player }) => player),
  seat.player,
];

/** The people of an event. Each is one object throughout, so it can key a map. */
export class People {
  readonly history: History;
  readonly #inTeams: boolean;
  /** By the holder of a seat, then by the person's id, since two teams may number their members alike. */
  readonly #byHolder = new Map<Readonly<Player>, Map<string, Person>>();

  constructor(history: History) {
    this.history = history;
    this.#inTeams = history.scoring.match?.between === 'teams';
    for (const seat of history.players) {
      for (const holder of holdersOf(seat)) {
        this.#byHolder.set(holder, new Map());
        for (const player of this.#inTeams ? (holder.roster ?? []) : [holder]) this.#add(seat, holder, player);
      }
    }
  }

  /**
   * Everyone, by pairing number and then roster order. A team without a roster has only the members looked up so far.
   */
  get all(): Person[] {
    return [...this.#byHolder.values()].flatMap((people) => [...people.values()]);
  }

  /** Who held a seat in a round: a player or a team. */
  holder(seatId: string, round: number): Readonly<Player> {
    return holderIn(this.#seat(seatId), round);
  }

  /** Who played for a seat in a round. For a team that is `member`, and nobody if the board names none. */
  at(seatId: string, round: number, member?: string): Person | undefined {
    const holder = this.holder(seatId, round);
    const id = this.#inTeams ? member : holder.id;
    if (id === undefined) return undefined;
    return this.#byHolder.get(holder)?.get(id) ?? this.#add(this.#seat(seatId), holder, { id });
  }

  #seat(id: string): PlayerHistory {
    return this.history.byId.get(id) as PlayerHistory;
  }

  #add(seat: PlayerHistory, holder: Readonly<Player>, player: Readonly<Player>): Person {
    const person = { player, team: this.#inTeams ? holder : undefined, seat, replaced: holder !== seat.player };
    this.#byHolder.get(holder)?.set(player.id, person);
    return person;
  }
}
