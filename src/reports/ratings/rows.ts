// Turns the results of `wallchart/ratings` into cells, for the rating reports and for extra columns in standings and
// cards.
import {
  asOptions,
  asText,
  quote,
  shownName,
  TournamentError,
  type History,
  type Player,
  type Tournament,
} from '../../core/index.js';
import { RATING_OPTIONS } from '../../ratings/changes/changes.js';
import { ratingChanges, type RatingChange } from '../../ratings/index.js';
import { People } from '../../ratings/people.js';
import { identity, titledName } from '../participants.js';
import type { DraftColumn } from '../table.js';
import type { Row, StandingsOptions } from '../types.js';

/** Identifies a person, as a row of ratings or norms does. */
interface Named {
  player: string;
  team?: string;
}

export const PERSON_COLUMNS: readonly DraftColumn[] = [
  { key: 'title', heading: 'Title', type: 'text', role: 'detail', optional: true },
  { key: 'name', heading: 'Name', type: 'text', role: 'label' },
  { key: 'team', heading: 'Team', type: 'text', role: 'detail', optional: true },
  { key: 'federation', heading: 'Fed', type: 'text', role: 'detail', optional: true },
];

const keyOf = ({ player, team }: Named): string => JSON.stringify([team, player]);

/** Players, team members and replaced players by id. */
export class Register {
  readonly #players = new Map<string, Readonly<Player>>();

  constructor(
    readonly tournament: Tournament,
    history: History,
  ) {
    for (const { player, team } of new People(history).all) {
      this.#players.set(keyOf({ player: player.id, team: team?.id }), player);
      if (team) this.#players.set(keyOf({ player: team.id }), team);
    }
  }

  /** A member of a team without a roster is known only by id. */
  player(named: Named): Readonly<Player> {
    return this.#players.get(keyOf(named)) ?? { id: named.player };
  }

  name(named: Named): string {
    return shownName(this.player(named), this.tournament);
  }

  titledName(named: Named): string {
    return titledName(this.player(named), this.tournament);
  }

  /** The values of `PERSON_COLUMNS`. */
  row(named: Named): Row {
    const { team } = named;
    return {
      ...identity(this.player(named), this.tournament),
      team: team === undefined ? undefined : this.name({ player: team }),
    };
  }

  /** The rows of one person. An id that nobody has is refused. */
  only<T extends Named>(rows: readonly T[], id: string): T[] {
    asText(id, "A player's id");
    const own = rows.filter(({ player }) => player === id);
    if (own.length > 0 || [...this.#players.values()].some((player) => player.id === id && !player.roster)) return own;
    throw new TournamentError('unknown-player', `No player has the id ${quote(id)}.`, { players: [id] });
  }
}

export const CHANGE_COLUMNS: readonly DraftColumn[] = [
  { key: 'performance', heading: 'Perf', type: 'integer', role: 'detail', optional: true },
  { key: 'change', heading: '+/-', type: 'change', optional: true },
  { key: 'firstRating', heading: 'First rating', type: 'integer', role: 'detail', optional: true },
];

export const GAME_COLUMNS: readonly DraftColumn[] = [
  { key: 'expected', heading: 'Expected', type: 'decimal', role: 'detail', optional: true },
  { key: 'change', heading: '+/-', type: 'change', optional: true },
];

/** `+3.4`, `-0.8`, `0`. */
const signed = (value: number): string => `${value > 0 ? '+' : ''}${value}`;

/** Changes have two decimals at most. */
const totalOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + Math.round(100 * value), 0) / 100;

/** An event's rating changes, as cells. All of them are empty if no changes were requested. */
export class Changes {
  readonly #rows: ReadonlyMap<string, RatingChange>;

  constructor(rows: readonly RatingChange[]) {
    this.#rows = new Map(rows.map((row) => [keyOf(row), row]));
  }

  /** The values of `CHANGE_COLUMNS`. A team has none. */
  cells(player: string): Row {
    const row = this.#of(player);
    return row?.games.length ? { performance: row.performance, change: row.change, firstRating: row.firstRating } : {};
  }

  /** The values of `GAME_COLUMNS` for one round of a player, or of a member of `team`. */
  roundCells(player: string | undefined, round: number, team?: string): Row {
    const games =
      this.#of(player, team)?.games.filter((game) => game.round === round && game.change !== undefined) ?? [];
    if (games.length === 0) return {};
    return {
      expected: totalOf(games.map((it) => it.expected ?? 0)),
      change: totalOf(games.map((it) => it.change ?? 0)),
    };
  }

  /** The note to print below a card. */
  notes(player: string, team?: string): string[] {
    const row = this.#of(player, team);
    if (row?.performance === undefined) return [];
    const { performance, change, k, kSource, firstRating } = row;
    const rated =
      change === undefined ? '' : `, rating change ${signed(change)} with K ${String(k)} (${String(kSource)})`;
    return [`Performance ${performance}${rated}${firstRating === undefined ? '' : `, first rating ${firstRating}`}.`];
  }

  #of(player: string | undefined, team?: string): RatingChange | undefined {
    return player === undefined ? undefined : this.#rows.get(keyOf({ player, team }));
  }
}

/** Computes the rating changes that a report's `ratings` and `round` options ask for. */
export function readChanges(tournament: Tournament, { ratings = false, round }: StandingsOptions): Changes {
  if (ratings === false) return new Changes([]);
  const keys = RATING_OPTIONS.filter((key) => key !== 'round');
  const options = ratings === true ? {} : asOptions(ratings, 'ratings', keys);
  return new Changes(ratingChanges(tournament, { ...options, round }));
}
