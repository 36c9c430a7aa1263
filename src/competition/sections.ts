// Adding, removing, merging and splitting sections, and moving a player between them.
import {
  compact,
  idOf,
  inside,
  isWithdrawn,
  kindFor,
  listMatches,
  mergeScoring,
  missedByes,
  quote,
  RESULT_OF_KIND,
  rulesOf,
  SNAPSHOT_VERSION,
  Tournament,
  same,
  TournamentError,
  use,
  type ByeKind,
  type EntryOptions,
  type Player,
  type Reasoned,
  type SavedSystem,
  type Scoring,
  type State,
  type TournamentSnapshot,
} from '../core/index.js';
import { pairingSystemById } from '../pairing/registry.js';
import { entrantsOf } from '../stages/qualifiers.js';
import { tiebreaksForSystem } from '../tiebreaks/list.js';
import { carriedScores, carriedDecisions, withdrawals } from './carry.js';
import { openSection, type Draft } from './draft.js';
import { sectionOfPlayers } from './locate.js';
import { checkNothingFollows, checkTables, checkUnplayed } from './stages.js';
import { asLimits, checkSamePeople, sectionOf, viewOf, withinLimits, type CompetitionState } from './state.js';

/** The option of commands that change a section's players or system. */
export interface RedrawOptions {
  /** Goes ahead although a round robin or a knockout that has not started has places or times, and removes them. */
  discardSchedule?: boolean;
}

/** The commands that change which sections there are, and who is in which. */
export interface SectionCommands {
  /** Adds a section, as the last. */
  addSection: {
    /** The section's name, as commands and sheets use it. */
    id: string;
    /** A tournament, or its snapshot. */
    tournament: Tournament | TournamentSnapshot;
    /** Who it is for, as a condition. */
    limits?: string;
  };
  /** Changes who a section is for. */
  setLimits: {
    /** The section's id. */
    section: string;
    /** A condition, such as `rating<1800`. Without one, the section is for everyone. */
    limits?: string;
  };
  /**
   * Changes the pairing system of a section that has not started. A new format also brings its usual tie-breaks and
   * length.
   */
  setSystem: RedrawOptions & {
    /** The section's id. */
    section: string;
    /** What `pairingSystemById` takes. */
    system: string | SavedSystem;
  };
  /** Removes a section, and its players with it. */
  removeSection: {
    /** The section's id. */
    section: string;
    /** Goes ahead although it has results. */
    discardResults?: boolean;
  };
  /** Moves all the players of one section into another, whose rules then apply. Neither section may have started. */
  mergeSections: RedrawOptions & {
    /** The section that is removed. */
    section: string;
    /** The section that stays. It keeps its limits only if they suit everyone. */
    to: string;
  };
  /** Moves some players of a section that has not started into a new section after it, with the same rules. */
  splitSection: RedrawOptions & {
    /** The section's id. */
    section: string;
    /** The id of the new section. */
    to: string;
    /** The ids of the players to move. Default: everyone within `limits`. */
    players?: readonly string[];
    /** Who the new section is for, as a condition. Default: the limits of the old section. */
    limits?: string;
  };
  /**
   * Moves a player to another section. A player who has been paired is withdrawn from the old one, where their games
   * stay.
   */
  movePlayer: RedrawOptions & {
    /** The player's id. */
    player: string;
    /** The section that they go to. */
    to: string;
    /** The section that they leave, if they play in several. */
    section?: string;
    /**
     * The byes for the rounds that the new section has already paired, as in `addPlayer`. `'as-scored'` turns the
     * player's results into byes of the same value. Default: no points, except for the byes that the player requested.
     */
    missedRounds?: EntryOptions['missedRounds'] | 'as-scored';
  };
}

function refuse(problem: string): never {
  throw new TournamentError('not-allowed', problem);
}

/** Refuses a later stage, whose players are decided by earlier results. */
function enteredSection(state: CompetitionState, id: string): State {
  const { stage, state: section } = sectionOf(state, id);
  return stage === undefined ? section : refuse(`${quote(id)} is a later stage, whose players qualify for it.`);
}

function unstartedSection(state: CompetitionState, id: string): State {
  const section = enteredSection(state, id);
  if (section.rounds.length === 0) return section;
  throw new TournamentError(
    'not-allowed',
    `The section ${quote(id)} has started.`,
    use('movePlayer', 'for single players'),
  );
}

/** Clears the schedules of these sections, since other players or another system give different matches. */
function dropSchedules(draft: Draft, sections: readonly string[], { discardSchedule }: RedrawOptions): void {
  for (const section of sections) {
    const { state } = sectionOf(draft.state, section);
    if (state.rounds.length > 0 || state.bookings.size === 0) continue;
    const booked = listMatches(state).filter(({ place, start }) => place ?? start);
    if (booked.length === 0) continue;
    if (!discardSchedule) {
      const problem = `The section ${quote(section)} would have different matches, so the places and times that are planned would be lost.`;
      throw new TournamentError('not-allowed', problem, {
        remedyFields: { discardSchedule: true },
        advice: 'Pass { discardSchedule: true } to go ahead anyway, and plan them again.',
      });
    }
    const cleared = { place: null, start: null, minutes: null, pinned: false };
    draft.run(section, { type: 'scheduleMatches', matches: booked.map(({ id }) => ({ match: id, ...cleared })) });
  }
}

export function addSection(draft: Draft, { id, tournament, limits }: SectionCommands['addSection']): void {
  const { state } = openSection(draft.state, id, { tournament });
  checkSamePeople(draft.state, state.players.values());
  draft.add(id, { state, limits: limits === undefined ? undefined : asLimits(limits, state, draft.state.details) });
}

export function setLimits(draft: Draft, { section, limits }: SectionCommands['setLimits']): void {
  const before = sectionOf(draft.state, section);
  if (limits === before.limits) return;
  draft.setLimits(section, limits === undefined ? undefined : asLimits(limits, before.state, draft.state.details));
}

/** Returns the players who were removed with the section. */
export function removeSection(draft: Draft, { section, discardResults }: SectionCommands['removeSection']): Player[] {
  const { players } = enteredSection(draft.state, section);
  checkNothingFollows(draft.state, [section]);
  if (!discardResults) checkUnplayed(draft.state, section, 'removeSection');
  draft.remove(section);
  return [...players.values()];
}

/** Copies every decision about `players` from `from` to `to`, in which they are already entered. */
function carryAll(draft: Draft, from: State, to: string, players: ReadonlySet<string>): void {
  const target = sectionOf(draft.state, to).state;
  const commands = [carriedDecisions, carriedScores].flatMap((part) => part(from, target, players));
  for (const command of [...commands, ...withdrawals(from, target, players)]) draft.run(to, command);
}

/** Returns the ids of the players who moved. */
export function mergeSections(draft: Draft, command: SectionCommands['mergeSections']): string[] {
  const { section, to } = command;
  const { state } = draft;
  if (section === to) refuse(`The section ${quote(to)} cannot be merged with itself.`);
  const from = unstartedSection(state, section);
  const target = unstartedSection(state, to);
  checkNothingFollows(state, [section]);
  if (from.settings.prizes) {
    const problem = `The section ${quote(section)} has prizes, which would be lost. Move them to ${quote(to)} as a category, or remove them.`;
    throw new TournamentError('not-allowed', problem, use('setPrizes', 'first'));
  }
  dropSchedules(draft, [section, to], command);
  const entrants = [...entrantsOf(viewOf(state, section)).values()];
  const { limits } = sectionOf(state, to);
  if (limits !== undefined && !entrants.every(withinLimits(limits, viewOf(state, to)))) draft.setLimits(to, undefined);
  // If a player is in both sections, the entry that has not withdrawn counts.
  const coming = entrants.filter(({ id }) => !target.players.has(id) || !isWithdrawn(from, id));
  for (const player of coming) {
    if (!target.players.has(player.id)) draft.run(to, { type: 'addPlayer', player });
    else if (isWithdrawn(target, player.id)) draft.run(to, { type: 'rejoin', player: player.id });
  }
  carryAll(draft, from, to, new Set(coming.map(({ id }) => id)));
  draft.remove(section);
  checkTables(draft.state);
  return [...from.players.keys()];
}

/**
 * A new section for some of the players of `model`, in the same order and with the same settings, except for `changes`.
 */
function sectionLike(model: Tournament, players: Player[], changes: Partial<TournamentSnapshot> = {}): State {
  const { numbers, customAcceleration } = inside.stateOf(model);
  const { details, ...settings } = model.settings;
  const saved = model.toJSON();
  const ids = new Set(players.map(({ id }) => id));
  const theirs = (list: readonly string[]): string[] => list.filter((id) => ids.has(id));
  const snapshot = compact({
    ...settings,
    // The prizes stay with the old section, so that they are not paid twice.
    prizes: undefined,
    version: SNAPSHOT_VERSION,
    system: saved.system,
    details: compact({ ...details, name: undefined }),
    virtualPoints: saved.virtualPoints?.map((it) => ({ ...it, players: theirs(it.players) })),
    rounds: settings.rounds ?? 0,
    openLength: settings.rounds === undefined || undefined,
    players,
    numbers: theirs(numbers),
    currentRound: 0,
    games: [],
    roundPairings: {},
    ...changes,
  });
  const system = changes.system ? pairingSystemById(changes.system) : model.system;
  return inside.stateOf(Tournament.fromJSON(snapshot, system, snapshot.acceleration && customAcceleration));
}

/** Returns the ids of the players who moved. */
export function splitSection(draft: Draft, command: SectionCommands['splitSection']): string[] {
  const { section, to, players, limits } = command;
  const { state } = draft;
  const from = unstartedSection(state, section);
  const model = viewOf(state, section);
  if (players === undefined && limits === undefined) {
    throw new TournamentError('invalid-argument', 'Say who goes to the new section, by players or by limits.');
  }
  const within = limits === undefined ? undefined : withinLimits(asLimits(limits, from, state.details), model);
  const ids = new Set(
    players?.map((id) => idOf(from, id)) ?? model.players.filter((it) => within?.(it)).map(({ id }) => id),
  );
  if (Math.min(ids.size, from.players.size - ids.size) < 2) {
    const problem = `That would move ${ids.size} of the ${from.players.size} players, but each section needs two.`;
    throw new TournamentError('too-few-players', problem);
  }
  dropSchedules(draft, [section], command);
  const going = [...entrantsOf(model).values()].filter(({ id }) => ids.has(id));
  const index = [...state.sections.keys()].indexOf(section) + 1;
  draft.add(to, { state: sectionLike(model, going), limits: limits ?? sectionOf(state, section).limits }, index);
  carryAll(draft, from, to, ids);
  for (const player of ids) draft.run(section, { type: 'removePlayer', player });
  return [...ids];
}

/** The scoring under a system whose defaults are `usual`. What came with the old system goes, and the event's own stays. */
function scoringUnder(model: Tournament, usual: Scoring = {}): Scoring {
  const { scoring } = model.settings;
  if (model.scoring.match?.between === 'teams') return scoring;
  const old = model.system.traits?.scoring ?? {};
  const ownPart = <Part extends object>(part: Part, defaults: Partial<Part> = {}): Partial<Part> =>
    Object.fromEntries(
      Object.entries(part).filter(([key, value]) => !same(value, defaults[key as keyof Part])),
    ) as Partial<Part>;
  const ownMatch = ownPart(scoring.match ?? {}, old.match);
  const match = same(ownMatch, {}) ? undefined : { ...ownMatch, between: 'players' as const };
  return mergeScoring(usual, compact({ ...ownPart(scoring, old), match }));
}

export function setSystem(draft: Draft, command: SectionCommands['setSystem']): void {
  const { section, system } = command;
  const { state } = draft;
  const from = unstartedSection(state, section);
  const model = viewOf(state, section);
  const { traits } = pairingSystemById(system);
  const format = traits?.format ?? 'swiss';
  const usual = tiebreaksForSystem(traits, format, model.scoring.match?.between === 'teams' ? 'teams' : 'players');
  const ofFormat = {
    format,
    rounds: 0,
    openLength: true as const,
    tiebreaks: [...usual],
    acceleration: undefined,
    virtualPoints: undefined,
  };
  const { details, prizes } = from.settings;
  // Tie-breaks that came with a federation's system are replaced along with it.
  const changesRules = !same(traits?.conventions, model.system.traits?.conventions);
  const hadUsual = same(from.settings.tiebreaks, tiebreaksForSystem(model.system.traits, model.format, 'players'));
  const changes: Partial<TournamentSnapshot> = {
    system,
    details,
    prizes,
    scoring: scoringUnder(model, traits?.scoring),
  };
  if (changesRules && hadUsual) changes.tiebreaks = [...usual];
  if (format !== model.format) Object.assign(changes, ofFormat);
  const index = [...state.sections.keys()].indexOf(section);
  const replacement = sectionLike(model, [...entrantsOf(model).values()], changes);
  dropSchedules(draft, [section], command);
  draft.remove(section);
  draft.add(section, { state: replacement, limits: sectionOf(state, section).limits }, index);
  carryAll(draft, from, section, new Set(from.players.keys()));
}

type MissedBye = 'zero-bye' | 'half-bye' | 'full-bye';

/** A bye for each of the first `count` rounds, worth the result that the player had in it. */
function byesAsScored(source: Tournament, id: string, count: number): MissedBye[] {
  const entries = source.history().byId.get(id)?.entries ?? [];
  return Array.from({ length: count }, (_, index) => {
    const { kind, result = 0 } = entries[index] ?? {};
    if (kind === 'pending' || kind === 'adjourned') {
      throw new TournamentError(
        'results-missing',
        (name) => `${name(id)} has no result in round ${index + 1} yet. Enter that first.`,
        {
          players: [id],
          round: index + 1,
        },
      );
    }
    return kindFor('zero-bye', result) as MissedBye;
  });
}

/** The byes that a player asked for in the first `count` rounds, if any, with zero-point byes for the other rounds. */
function byesAsAsked({ rounds, requests }: State, id: string, count: number): MissedBye[] | undefined {
  const asked = Array.from({ length: count }, (_, index) => {
    const kind = (rounds[index]?.byes ?? requests[index])?.get(id);
    return kind === 'half-bye' || kind === 'full-bye' ? kind : 'zero-bye';
  });
  return asked.some((kind) => kind !== 'zero-bye') ? asked : undefined;
}

/** Brings a player back to a section that they left. They get a bye only in rounds where they have no board or bye. */
function rejoinSection(draft: Draft, to: string, player: string, byes: readonly ByeKind[], reason: string): void {
  draft.run(to, { type: 'rejoin', player, reason });
  byes.forEach((kind, index) => {
    const round = sectionOf(draft.state, to).state.rounds[index];
    if (round?.tables.has(player) || round?.byes.has(player)) return;
    const result = RESULT_OF_KIND[kind];
    draft.run(to, { type: 'updateResult', round: index + 1, white: player, black: '', kind, result, reason });
  });
}

/** Returns the id of the section that the player left. */
export function movePlayer(draft: Draft, command: SectionCommands['movePlayer'] & Reasoned): string {
  const { state } = draft;
  const { player, to } = command;
  const target = enteredSection(state, to);
  if (target.players.has(player) && !isWithdrawn(target, player)) {
    throw new TournamentError('not-allowed', (name) => `${name(player)} is in ${quote(to)} already.`, {
      players: [player],
    });
  }
  const section = command.section ?? sectionOfPlayers(state, [player]);
  const from = enteredSection(state, section);
  if (section === to) {
    const wayOut = { players: [player], ...use('rejoin') };
    throw new TournamentError('not-allowed', (name) => `${name(player)} has withdrawn from ${quote(to)}.`, wayOut);
  }
  const source = viewOf(state, section);
  const entrant = entrantsOf(source).get(idOf(from, player)) as Player;
  if (from.statuses.get(player)?.expelled) {
    const wayOut = { players: [player], ...use('rejoin', 'first') };
    throw new TournamentError('not-allowed', (name) => `${name(player)} was expelled from ${quote(section)}.`, wayOut);
  }
  dropSchedules(draft, [section, to], command);
  const missed = target.rounds.length;
  const { missedRounds: choice = byesAsAsked(from, player, missed) } = command;
  const missedRounds = choice === 'as-scored' ? byesAsScored(source, player, missed) : choice;
  const reason = `moved from ${section} to ${to}${command.reason === undefined ? '' : `: ${command.reason}`}`;

  if (target.players.has(player)) rejoinSection(draft, to, player, missedByes(missedRounds, missed), reason);
  else draft.run(to, { type: 'addPlayer', player: entrant, missedRounds, reason });
  const moving = new Set([player]);
  const { allocatedBye } = rulesOf(from);
  const wasPaired = from.rounds.some(({ tables, byes }) => tables.has(player) || byes.get(player) === allocatedBye);
  const parts = wasPaired ? [carriedDecisions] : [carriedDecisions, carriedScores];
  for (const it of parts.flatMap((part) => part(from, target, moving))) draft.run(to, it);
  draft.run(
    section,
    wasPaired ? { type: 'withdraw', player, movedTo: to, reason } : { type: 'removePlayer', player, reason },
  );
  checkTables(draft.state);
  return section;
}
