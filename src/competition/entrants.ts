// The players of a table, as team tables, categories and prizes read them.
import {
  compact,
  inside,
  ratingForPrizes,
  refuse,
  Tournament,
  TournamentError,
  type Player,
  type PlayerHistory,
  type Standing,
  type Tiebreak,
} from '../core/index.js';
import { finalStandings } from '../stages/final-standings.js';
import { checkTournament, membership, type Stage } from '../stages/stage.js';
import { readCondition, type Condition } from '../text/conditions.js';
import { ownTiebreaks } from '../tiebreaks/list.js';
import type { Competition } from './competition.js';
import { isCompetition } from './event.js';

/** Anything that has one table of standings: a tournament, or a list of stages as `finalStandings` takes it. */
export type Ranked = Tournament | readonly Stage[];

/** Chooses which standings of a tournament to use. A list of stages takes neither option. */
export interface TableOptions {
  /** The players' tie-breaks. Default: the event's own. */
  tiebreaks?: readonly Tiebreak[];
  /** Default: the current round. */
  round?: number;
}

/** One row of the table, with its player. */
export interface Entrant {
  /** As registered for the first stage, with the rating in use as `rating`. */
  player: Player;
  standing: Standing;
  /** The tournament of the first stage. */
  tournament: Tournament;
  /** Whether the player was ever paired, or is still expected in a round to come, as after a bye in round 1. */
  takesPart: boolean;
}

/** An entry that was moved or re-entered, and a house player, win no prize and count for no team. */
const isOutOfContention = ({ player, status }: PlayerHistory): boolean =>
  (status.movedTo ?? status.reenteredAs) !== undefined || player.housePlayer === true;

/**
 * Whether the player was ever paired. A player who withdrew before round 1 does not count, although a round robin still
 * pairs them. Before round 1, when a list is only a preview, everyone else counts.
 */
export function tookPart(history: PlayerHistory): boolean {
  const { entries, status } = history;
  if (status.withdrawnAfter === 0 || isOutOfContention(history)) return false;
  return (
    entries.length === 0 ||
    entries.some(({ opponent, kind }) => opponent ?? (kind === 'pairing-bye' || kind === 'rest'))
  );
}

/** The player with the rating that `tournament` uses for prizes as `rating`. Lists write 0 for a player who has none. */
export function withRatingInUse(player: Readonly<Player>, { settings }: Tournament): Player {
  const rating = ratingForPrizes(player, settings) || undefined;
  return rating === player.rating ? player : compact({ ...player, rating });
}

/** The tournaments of an event, of which there is at least one. */
export function tournamentsOf(event: Ranked): [Tournament, ...Tournament[]] {
  if (isCompetition(event)) {
    throw new TournamentError('invalid-argument', 'Each section of a competition has its own table and prizes.', {
      advice: 'Pass competition.stagesOf(id) for a section with its later stages, or competition.section(id).',
    });
  }
  const [first, ...others] = [event].flat(2);
  if (Array.isArray(event) && first === undefined) refuse(event, 'The stages', 'a list of at least one');
  for (const tournament of [first, ...others]) checkTournament(tournament);
  return [first as Tournament, ...others];
}

/** Refuses the options that only a single tournament takes. */
export function checkStageOptions(options: TableOptions): void {
  for (const key of ['tiebreaks', 'round'] as const) {
    if (options[key] !== undefined) {
      refuse(options[key], key, 'left out for a list of stages, since each stage uses its own final standings');
    }
  }
}

function standingsOf(event: Ranked, options: TableOptions): Standing[] {
  const [first, second] = tournamentsOf(event);
  if (!second) return first.standings(options.tiebreaks ?? ownTiebreaks(first), { round: options.round });
  checkStageOptions(options);
  return finalStandings(event as readonly Stage[]);
}

/** The sections that players enter, without those of later stages. */
export const enteredSections = ({ sections }: Competition): Tournament[] =>
  sections.filter(({ stage }) => stage === undefined).map(({ tournament }) => tournament);

/** The rows of an event's table, in order. A list of one tournament is that tournament. */
export function entrantsOf(event: Ranked, options: TableOptions): Entrant[] {
  const standings = standingsOf(event, options);
  const belongs = membership([event].flat());
  const entries = tournamentsOf(event).flatMap((tournament) => {
    const { players, rounds, totalRounds } = tournament.history({ round: options.round });
    return players
      .filter(({ id }) => belongs(tournament, id))
      .map((played) => {
        const { withdrawnAfter = Infinity } = played.status;
        return {
          tournament,
          played,
          isExpected: rounds < Math.min(totalRounds, withdrawnAfter) && !isOutOfContention(played),
        };
      });
  });
  const firsts = new Map(entries.toReversed().map((entry) => [entry.played.id, entry]));
  const came = new Set(entries.filter(({ played }) => tookPart(played)).map(({ played }) => played.id));
  return standings.flatMap((standing) => {
    const first = firsts.get(standing.player);
    if (!first) return [];
    const { tournament, played, isExpected } = first;
    const takesPart = came.has(played.id) || isExpected;
    return { player: withRatingInUse(played.player, tournament), standing, tournament, takesPart };
  });
}

/**
 * Everyone who is entered, in any stage and any section of the competition. Their fields are the columns that the event
 * has, although one section may have left a column empty.
 */
export function registeredIn(event: Ranked): Player[] {
  const tournaments = tournamentsOf(event);
  const [first] = tournaments;
  // The ESM and CJS builds each have their own class, and neither can read the other's private fields.
  const isOurs: boolean = first instanceof Tournament;
  const inCompetition = isOurs ? inside.stateOf(first).surroundings?.players() : undefined;
  return [...tournaments.flatMap(({ players }) => players), ...(inCompetition ?? [])];
}

/** A condition on the players of `entrantsOf`. A column that nobody in the event has is refused. */
export function conditionIn(event: Ranked, text: string): Condition {
  const players = registeredIn(event);
  // Groups may seed in different ways, and each entrant's `rating` is already the one in use.
  const condition = readCondition(text, {
    settings: { seeding: 'rating' },
    details: tournamentsOf(event)[0].details,
    players,
  });
  if (players.length > 0) condition.checkColumns(players);
  return condition;
}

/** Whether a player meets a condition. It refuses if their data are too vague to decide. */
export function meets(condition: Condition, player: Player): boolean {
  if (condition.isOpen(player)) throw condition.doubt(player);
  return condition.holds(player);
}
