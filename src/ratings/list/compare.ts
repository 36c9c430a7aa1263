// Compares players with FIDE's rating list, and applies the differences.
import {
  asChoice,
  asList,
  asOptions,
  asRecord,
  asText,
  checkPlayer,
  compact,
  optional,
  quote,
  TournamentError,
  type Player,
  type Reasoned,
  type Tournament,
} from '../../core/index.js';
import { yearOf } from '../../text/dates.js';
import { fideIdOf, sexOf, nameWords } from '../../text/people.js';
import { checkChessEvent } from '../games.js';
import { fideRating } from '../rating.js';
import { RATES, type Rate } from '../time-control.js';
import { scanList } from './read.js';
import type { FideComparison, FideDifference, FideEntry, FideField, FideListOptions, FideListText } from './types.js';

type Fields = Partial<Record<FideField, string | number>>;

/**
 * The fields that the list gives a player. In rapid or blitz, a player who is not on that list gets their standard
 * rating.
 */
function listedFields(entry: FideEntry, rate: Rate): Fields {
  const { name, federation, sex, title, womenTitle, birthYear } = entry;
  const rating = (entry[rate] ?? entry.standard)?.rating;
  return { name, federation, sex, title, womenTitle, birthDate: birthYear?.toString(), rating, k: entry[rate]?.k };
}

/** Whether the player's value agrees with the list's. A full date of birth agrees with its year. */
function agrees(player: Readonly<Player>, field: FideField, listed: Fields[FideField]): boolean {
  if (field === 'rating') return fideRating(player, 1) === listed;
  if (field === 'k') return (Number(player.k) || undefined) === listed;
  if (field === 'birthDate') return listed === undefined || yearOf(player.birthDate) === Number(listed);
  // The model does not validate `womenTitle`.
  const own = typeof player[field] === 'string' ? player[field] : '';
  if (field === 'sex') return listed === undefined || sexOf(own) === listed;
  // The list has no accents, and a name should not lose them.
  return nameWords(own).join(' ') === nameWords(String(listed ?? '')).join(' ');
}

/** Whether the list's entry seems to be another person. A mistyped id must not overwrite a player's details. */
function isSomebodyElse({ name = '' }: Readonly<Player>, entry: FideEntry): boolean {
  // A name without letters, such as the FIDE id itself, says nothing about who is meant.
  const own = nameWords(name).filter((word) => /\D/.test(word));
  const listed = nameWords(entry.name);
  return own.length > 0 && !own.some((word) => word.length > 1 && listed.includes(word));
}

/** The player with `differences` taken over from the list. */
function filledIn<P extends Player>(player: P, differences: readonly FideDifference[]): P {
  return compact({ ...player, ...Object.fromEntries(differences.map(({ field, listed }) => [field, listed])) });
}

/**
 * Looks up players and team members in FIDE's list by their `fideId`, and reports the differences. It changes nothing.
 * Pass the result's `players` to a new event, or its `differences` to `applyFideDifferences`.
 */
export async function compareWithFideList<P extends Player>(
  players: readonly P[],
  list: FideListText,
  options: FideListOptions = {},
): Promise<FideComparison<P>> {
  const rate = asChoice(asOptions(options, 'compareWithFideList', ['rate']).rate ?? 'standard', 'rate', RATES);
  const given = asList(players, 'The players, such as tournament.players,').map(checkPlayer) as P[];
  const wanted = new Set(given.flatMap((player) => player.roster ?? [player]).map(({ fideId }) => fideIdOf(fideId)));
  const entries = new Map<string | undefined, FideEntry>();
  await scanList(list, rate, (line, layout, number) => {
    const id = line.slice(...layout.id).trim();
    if (wanted.has(id)) entries.set(id, layout.read(line, number));
  });

  const comparison: Omit<FideComparison, 'players'> = { differences: [], unmatched: [] };
  const compare = <T extends Player>(player: T, team?: Player): T => {
    const who = { player: player.id, ...(team && { team: team.id }) };
    const id = fideIdOf(player.fideId);
    const entry = entries.get(id);
    if (!entry) {
      comparison.unmatched.push({ ...who, reason: id === undefined ? 'no-fide-id' : 'not-listed' });
    } else if (isSomebodyElse(player, entry)) {
      comparison.unmatched.push({ ...who, reason: 'other-name', listedName: entry.name });
    } else {
      const differences = (Object.entries(listedFields(entry, rate)) as [FideField, Fields[FideField]][])
        .filter(([field, listed]) => !agrees(player, field, listed))
        .map(([field, listed]) => compact({ ...who, field, own: player[field], listed }));
      comparison.differences.push(...differences);
      return filledIn(player, differences);
    }
    return { ...player };
  };
  const filled = given.map((player) =>
    player.roster ? { ...player, roster: player.roster.map((member) => compare(member, player)) } : compare(player),
  );
  return { ...comparison, players: filled };
}

export const FIDE_FIELDS: readonly FideField[] = [
  'name',
  'federation',
  'sex',
  'title',
  'womenTitle',
  'birthDate',
  'rating',
  'k',
];

/** By the id of the player or team that is to be updated. */
function byEntrant(differences: readonly FideDifference[]): Map<string, FideDifference[]> {
  const groups = new Map<string, FideDifference[]>();
  for (const item of asList(differences, 'The differences')) {
    const { player, team, field } = asRecord(item, 'Each difference');
    asChoice(field, "A difference's field", FIDE_FIELDS);
    const id = optional(team, (it) => asText(it, "A difference's team")) ?? asText(player, "A difference's player");
    groups.set(id, [...(groups.get(id) ?? []), item as FideDifference]);
  }
  return groups;
}

function changesTo(entrant: Player | undefined, differences: readonly FideDifference[]): Record<string, unknown> {
  if (!entrant?.roster) return Object.fromEntries(differences.map(({ field, listed }) => [field, listed]));
  const { roster } = entrant;
  const stranger = differences.find(({ player }) => !roster.some(({ id }) => id === player))?.player;
  if (stranger !== undefined) {
    const message = `${quote(stranger)} is not on the roster of ${quote(entrant.id)}. Compare with the list again.`;
    throw new TournamentError('unknown-player', message, { players: [stranger] });
  }
  return {
    roster: roster.map((member) =>
      filledIn(
        member,
        differences.filter(({ player }) => player === member.id),
      ),
    ),
  };
}

/**
 * Applies some or all of the differences that `compareWithFideList` found. If one is refused, none is applied. The log
 * gets one `updatePlayer` for each player or team.
 */
export function applyFideDifferences(
  tournament: Tournament,
  differences: readonly FideDifference[],
  options: Reasoned = {},
): void {
  checkChessEvent(tournament);
  asOptions(options, 'applyFideDifferences', ['reason']);
  const { reason = "FIDE's rating list" } = options;
  const entrants = new Map(tournament.players.map((player) => [player.id, player]));
  const updates = [...byEntrant(differences)].map(([id, own]) => [id, changesTo(entrants.get(id), own)] as const);
  // Try a copy first, so that a refusal leaves the tournament unchanged.
  for (const target of [tournament.clone(), tournament]) {
    for (const [id, changes] of updates) target.updatePlayer(id, changes, { reason });
  }
}
