// Makes one competition of tournaments that were kept apart, and may be played already.
import {
  asList,
  asOptions,
  asRecord,
  compact,
  quote,
  refuse,
  systemIdOf,
  Tournament,
  TournamentError,
  type EventDetails,
  type Player,
  type TournamentSnapshot,
} from '../core/index.js';
import { pairingSystemIds } from '../pairing/registry.js';
import { groupName, isTournament } from '../stages/stage.js';
import { Competition } from './competition.js';
import { Register, withMembers } from './identity.js';
import { asId } from './state.js';
import type { Section, StagePlan } from './types.js';

/** A later stage that has started. */
export interface GatheredStage {
  /** What commands and sheets call it. */
  id: string;
  /** Its tournament, or its groups. */
  groups: readonly Tournament[];
}

/** What `gather` takes. */
export interface GatherOptions {
  /** The name, place and dates of the whole. */
  details?: EventDetails;
  /** The sections or groups that people entered. */
  sections: readonly Omit<Section, 'stage'>[];
  /** In the order in which they were played. */
  stages?: readonly GatheredStage[];
}

/** The keys of a snapshot whose values are ids, or lists of ids. */
const ID_KEYS = new Set([
  'id',
  'player',
  'players',
  'white',
  'black',
  'numbers',
  'members',
  'present',
  'startedBy',
  'reenteredAs',
  'bookedHalfByes',
  'erased',
  'lastOfGroupA',
]);

/**
 * A copy of saved data with the ids renamed. In a person only `id` and `roster` change, since the other fields are the
 * user's.
 */
function withIdsRenamed(value: unknown, rename: (id: string) => string, holdsIds = false): unknown {
  if (typeof value === 'string') return holdsIds && value !== '' ? rename(value) : value;
  if (Array.isArray(value)) return value.map((item) => withIdsRenamed(item, rename, holdsIds));
  if (typeof value !== 'object' || value === null) return value;
  const { id, type } = value as Record<string, unknown>;
  const entries = Object.entries(value).map(([key, item]: [string, unknown]) => {
    // A game's `data` belongs to the application, and may have an `id` or a `player` of its own.
    if (key === 'data') return [key, item];
    if (['system', 'details', 'prizes', 'changes'].includes(key) && !Array.isArray(item)) return [key, item];
    if (typeof id === 'string' && key !== 'id' && key !== 'roster') return [key, item];
    const isById = (type === 'virtualPoints' && key === 'value') || (type === 'setTiebreakValues' && key === 'values');
    if (isById && item) return [key, Object.fromEntries(Object.entries(item).map(([of, it]) => [rename(of), it]))];
    if (key === 'holders') {
      return [
        key,
        Object.fromEntries(Object.entries(item as object).map(([of, it]) => [of, withIdsRenamed(it, rename, true)])),
      ];
    }
    return [key, withIdsRenamed(item, rename, ID_KEYS.has(key))];
  });
  return Object.fromEntries(entries);
}

/** A copy of a tournament that uses the register's ids. `whoIs` recognises the people from earlier tournaments. */
function withRegisteredIds(
  tournament: Tournament,
  register: Register,
  whoIs: (person: Player) => Player | undefined,
): Tournament {
  const snapshot = tournament.toJSON();
  const people = snapshot.players.flatMap(withMembers);
  const earlier = people.map(whoIs);
  const ids = new Map<string, string>();
  const claimed = new Set<string>();
  people.forEach((person, index) => {
    if (ids.has(person.id)) return;
    const known = earlier[index];
    const isKnown = known !== undefined && !claimed.has(known.id);
    const id = isKnown ? known.id : register.add(person);
    // In a competition one id must have one name, but a TRF may have cut the name short.
    if (isKnown && known.name !== undefined && person.name !== undefined) person.name = known.name;
    ids.set(person.id, id);
    claimed.add(id);
  });
  // Players who were removed or replaced still appear in the log, and need ids too.
  const rename = (id: string): string => ids.get(id) ?? (ids.set(id, register.newId(id)).get(id) as string);
  return Tournament.fromJSON(withIdsRenamed(snapshot, rename) as TournamentSnapshot, tournament.system);
}

/** The latest stage that has all these players or, without one, the entered sections that have any. */
function sourcesOf(stage: string, players: readonly Player[], before: readonly Section[]): Section[] {
  const has = ({ tournament }: Section, id: string): boolean => tournament.players.some((player) => player.id === id);
  const stranger = players.find(({ id }) => !before.some((section) => has(section, id)));
  if (stranger) {
    const problem = `${stranger.name ?? quote(stranger.id)} plays in ${quote(stage)}, but cannot be matched with exactly one player of the earlier sections.`;
    throw new TournamentError('unknown-player', `${problem} Give them the same name or FIDE id in both.`);
  }
  const stages = before.flatMap((section) =>
    section.stage ? [before.filter((it) => it.stage === section.stage)] : [],
  );
  const latest = stages.findLast((groups) => players.every(({ id }) => groups.some((group) => has(group, id))));
  return latest ?? before.filter((section) => !section.stage && players.some(({ id }) => has(section, id)));
}

/** The system with which to restart the stage. A TRF may name a system that wallchart does not have. */
function builtInSystem(tournament: Tournament): StagePlan['system'] {
  const snapshot = tournament.toJSON();
  return pairingSystemIds().includes(systemIdOf(snapshot) ?? '') ? snapshot.system : undefined;
}

/** The plans that could have produced this field, the likeliest first. The last one simply lists the players. */
function plansFor(id: string, groups: readonly Tournament[], before: readonly Section[]): StagePlan[] {
  const field = groups.flatMap(({ players }) => players);
  const players = field.map((player) => player.id);
  const sources = sourcesOf(id, field, before);
  const from = [...new Set(sources.map((section) => section.stage ?? section.id))];
  const plan = {
    id,
    from,
    groups: groups.length > 1 ? groups.length : undefined,
    system: builtInSystem(groups[0] as Tournament),
  };
  const top = Math.floor(players.length / sources.length);
  const [source, another] = sources;
  const place = another
    ? undefined
    : source?.tournament.standings([]).find(({ player }) => players.includes(player))?.rank;
  return [
    ...(place ? [{ ...plan, tiedFor: place }] : []),
    ...(top > 0 ? [{ ...plan, top, best: players.length % sources.length || undefined }] : []),
    { ...plan, players },
  ].map((it) => compact(it));
}

function asTournament(value: unknown): Tournament {
  return isTournament(value) ? value : refuse(value, 'What is gathered', 'a Tournament');
}

/**
 * Combines separate tournaments into a competition. Different people who have the same id get different ids. The
 * players of a later stage are recognised by FIDE id or by name. If they match a cut or a tie, the stage is declared as
 * such, so that a correction which changes who qualified becomes a finding.
 */
export function gather(options: GatherOptions): Competition {
  asOptions(asRecord(options, 'The options'), 'gather', ['details', 'sections', 'stages']);
  const { details, sections: entered, stages: later = [] } = options;
  for (const item of asList(entered, 'sections')) asOptions(item, 'A section', ['id', 'tournament', 'limits']);
  for (const item of asList(later, 'stages')) asList(asOptions(item, 'A stage', ['id', 'groups']).groups, 'groups');
  const all = [...entered.map(({ tournament }) => tournament), ...later.flatMap(({ groups }) => groups)].map(
    asTournament,
  );
  const register = new Register(all.flatMap(({ players }) => players.flatMap(withMembers).map(({ id }) => id)));
  const sections: Section[] = entered.map((section) => ({
    ...section,
    tournament: withRegisteredIds(section.tournament, register, (person) => register.certainly(person)),
  }));
  const stages: StagePlan[] = [];
  for (const stage of later) {
    const id = asId(stage.id, "A stage's id");
    const groups = stage.groups.map((group) =>
      withRegisteredIds(group, register, (person) => register.qualifier(person)),
    );
    const plans = plansFor(id, groups, sections);
    const own = groups.map((_, index) => (groups.length > 1 ? `${id} ${groupName(index)}` : id));
    sections.push(...groups.map((tournament, index) => ({ id: own[index] as string, tournament, stage: id })));
    const explainsField = (plan: StagePlan): boolean =>
      new Competition({ details, sections, stages: [...stages, plan] })
        .findings()
        .every(({ section }) => section !== own[0]);
    stages.push(plans.find(explainsField) as StagePlan);
  }
  return new Competition({ details, sections, stages });
}
