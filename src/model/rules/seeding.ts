// C.04.2 2: the order of the pairing numbers.
import { nameKey, titleRank, type Alphabet } from '../../text/people.js';
import type { Player, Seed, Seeding, Settings } from '../types/index.js';
import { compact } from '../values/index.js';
import { boardsOfMatch } from './scoring.js';

/** 2.3: once this round is paired, a correction renumbers nobody. */
export const LAST_ROUND_OF_RENUMBERING = 4;

const national = ({ nationalRating: rating }: Player): number | undefined =>
  typeof rating === 'number' ? rating : undefined;

/** Many lists give the unrated a rating of 0. */
const firstRated = (first: number | undefined, second: number | undefined): number | undefined =>
  first === undefined || first === 0 ? (second ?? first) : first;

const eitherRating = (player: Player): number | undefined => firstRated(player.rating, national(player));

const nationalFirst = (player: Player): number | undefined => firstRated(national(player), player.rating);

/** The rating counted for an unrated member or an empty board, unless a member of the team is rated even lower. */
const UNRATED_MEMBER = 1000;

/** The mean rating of a team's strongest line-up. A team without a rated member has its own rating, if any. */
function rosterRating(team: Player, ratingOf: typeof national, boards = team.roster?.length ?? 0): number | undefined {
  const rated = (team.roster ?? [])
    .flatMap((member) => ratingOf(member) ?? [])
    .filter((rating) => rating !== 0)
    .sort((a, b) => b - a);
  if (rated.length === 0) return ratingOf(team);
  const unrated = Math.min(UNRATED_MEMBER, ...rated.slice(-1));
  return (
    Array.from({ length: boards }, (_, board) => rated[board] ?? unrated).reduce((sum, each) => sum + each) / boards
  );
}

/** 2.1: a participant's strength under each way of seeding. */
const STRENGTHS: Record<Seeding, (player: Player, boards: number | undefined) => number | undefined> = {
  rating: ({ rating }) => rating,
  given: eitherRating,
  'national-given': nationalFirst,
  national,
  'rating-else-national': eitherRating,
  'national-else-rating': nationalFirst,
  'higher-rating': (player) => ((national(player) ?? 0) > (player.rating ?? 0) ? national(player) : player.rating),
  roster: (team, boards) => rosterRating(team, eitherRating, boards),
  'national-roster': (team, boards) => rosterRating(team, nationalFirst, boards),
};

export const SEEDINGS = Object.keys(STRENGTHS) as Seeding[];

/** The default seeding. It is chosen so that no player with a rating is seeded as unrated. */
export function usualSeeding(players: readonly Player[], registration: Settings['registration']): Seeding {
  if (players.some(({ qualifiedAs }) => typeof qualifiedAs === 'number')) return 'given';
  const mayHaveOnlyNational = registration === 'open' || players.some((it) => it.rating !== eitherRating(it));
  return mayHaveOnlyNational ? 'rating-else-national' : 'rating';
}

type SeedingSettings = Pick<Settings, 'seeding'> & Partial<Pick<Settings, 'scoring'>>;

/** The published rating that the event uses, or the assigned rating if that is higher. */
function ratingWith(assigned: unknown, player: Player, { seeding, scoring }: SeedingSettings): number | undefined {
  const published = STRENGTHS[seeding](player, boardsOfMatch(scoring?.match));
  return typeof assigned === 'number' ? Math.max(assigned, published ?? assigned) : published;
}

/** The one rating by which an event seeds a participant, and which its sheets use. */
export const ratingInUse = (player: Player, settings: SeedingSettings): number | undefined =>
  ratingWith(player.pairingRating, player, settings);

/** The rating that says which prizes and sections are open to a participant. */
export const ratingForPrizes = (player: Player, settings: SeedingSettings): number | undefined =>
  ratingWith(player.prizeRating, player, settings);

export function seedOf(player: Player, settings: SeedingSettings): Seed {
  return { rating: ratingInUse(player, settings), title: player.title, name: player.name };
}

export const savedSeed = ({ rating, title, name }: Seed): Seed => compact({ rating, title, name });

/** 2.2: by rating, title and name. Negative if `a` comes first. */
export function compareSeeds(a: Seed, b: Seed, alphabet = nameKey): number {
  const byMerit = (b.rating ?? -Infinity) - (a.rating ?? -Infinity) || titleRank(a.title) - titleRank(b.title);
  if (byMerit || a.name === b.name) return byMerit;
  const x = alphabet(a.name);
  const y = alphabet(b.name);
  return x < y ? -1 : Number(x > y);
}

/** Sorts by `compareSeeds`. Equal items keep their order. */
export function byStrength<T>(items: readonly T[], seedOfItem: (item: T) => Seed, alphabet = nameKey): T[] {
  const keys = new Map<string | undefined, string>();
  const remembered: Alphabet = (name) => keys.get(name) ?? (keys.set(name, alphabet(name)).get(name) as string);
  return items
    .map((item) => ({ item, seed: seedOfItem(item) }))
    .sort((a, b) => compareSeeds(a.seed, b.seed, remembered))
    .map(({ item }) => item);
}
