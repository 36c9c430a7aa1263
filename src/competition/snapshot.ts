// A competition from its options or its snapshot, and back to a snapshot.
import {
  asChoice,
  asInteger,
  asList,
  asOptions,
  asRecord,
  asSnapshot,
  asText,
  checkDetails,
  checkEnteredDates,
  compact,
  copy,
  fork,
  inside,
  optional,
  refuse,
  SNAPSHOT_VERSION,
  systemIdOf,
  Tournament,
  TournamentError,
  unlessEmpty,
  type Given,
  type PairingSystem,
  type State,
} from '../core/index.js';
import { pairingSystemById } from '../pairing/registry.js';
import { isTournament } from '../stages/stage.js';
import { readSectionChange, replay } from './changes.js';
import { asCompetitionAction } from './commands.js';
import { openSection, savedSection } from './draft.js';
import { checkStages, readPlan } from './plans.js';
import { checkTables } from './stages.js';
import {
  asId,
  asLimits,
  checkIdIsFree,
  checkSamePeople,
  checkSectionCount,
  type CompetitionState,
  type SectionState,
} from './state.js';
import type { CompetitionSnapshot, SectionOpener } from './types.js';

/** Opens a section with the one of `systems` that it was saved with, or else with a built-in one. */
export const openerFor =
  (systems: readonly PairingSystem[]): SectionOpener =>
  (snapshot) => {
    const own = systems.find(({ traits }) => traits?.id === systemIdOf(snapshot));
    return Tournament.fromJSON(snapshot, own ?? pairingSystemById(snapshot.system));
  };

/**
 * Sets up the state for both the constructor and `fromJSON`. `read` reads one section, given the sections before it.
 */
function setUp(
  given: Given,
  open: SectionOpener,
  read: (state: CompetitionState, id: string, item: Given) => SectionState,
): CompetitionState {
  const sections = new Map<string, SectionState>();
  const stages = asList(given.stages ?? [], 'stages').map(readPlan);
  const state = {
    revision: 0,
    details: checkDetails(given.details ?? {}),
    sections,
    stages,
    log: [],
    spentIds: new Map<string, number>(),
    open,
  };
  const items = asList(given.sections, 'sections');
  checkSectionCount(items.length);
  for (const value of items) {
    const item = asRecord(value, 'Each of sections');
    const id = asId(item.id, "A section's id");
    checkIdIsFree(id, sections.keys());
    sections.set(id, read(state, id, item));
  }
  checkStages(state);
  return state;
}

function copyOf(tournament: unknown): State {
  if (!isTournament(tournament)) return refuse(tournament, "A section's tournament", 'a Tournament');
  // The ESM and CJS builds each have their own class, and neither can read the other's private fields.
  const isOurs: boolean = tournament instanceof Tournament;
  const own = isOurs ? tournament : Tournament.fromJSON(tournament.toJSON(), tournament.system);
  return { ...fork(inside.stateOf(own)), surroundings: undefined };
}

export function newCompetition(options: unknown): CompetitionState {
  const given = asOptions(asRecord(options, 'The options'), 'Competition', ['details', 'sections', 'stages']);
  const systems: PairingSystem[] = [];
  const competition = setUp(given, openerFor(systems), (before, _, item) => {
    asOptions(item, 'A section', ['id', 'tournament', 'limits', 'stage']);
    const state = copyOf(item.tournament);
    checkSamePeople(before, state.players.values());
    systems.push(state.system);
    return {
      state,
      limits: optional(item.limits, (it) => asLimits(it, state, before.details)),
      stage: optional(item.stage, (it) => asText(it, 'stage')),
    };
  });
  checkEnteredDates(competition.details);
  checkTables(competition);
  return competition;
}

function readChecked(snapshot: Given, open: SectionOpener): CompetitionState {
  asChoice(snapshot.version, 'version', [SNAPSHOT_VERSION]);
  const revision = asInteger(snapshot.revision, 'revision', 0, Number.MAX_SAFE_INTEGER);
  const log = asList(snapshot.log ?? [], 'log').map((item) => readSectionChange(asRecord(item, 'Each of log')));
  log.forEach((change, index) => {
    asCompetitionAction(change.action);
    asInteger(change.revision, 'revision', (log[index - 1]?.revision ?? 0) + 1, revision);
  });
  const spent = Object.entries(asRecord(asRecord(snapshot.past ?? {}, 'past').spentIds ?? {}, 'spentIds'));
  const spentIds = new Map(
    spent.map(([id, count]) => [id, asInteger(count, 'Each of spentIds', 1, Number.MAX_SAFE_INTEGER)]),
  );
  let state: CompetitionState = { ...setUp(snapshot, open, openSection), revision, log, spentIds };
  // An event file holds the changes that were stored after its snapshot was written.
  for (const update of asList(snapshot.wallchartHistory ?? [], 'wallchartHistory')) {
    for (const item of asList(asRecord(update, 'Each of wallchartHistory').changes ?? [], 'changes')) {
      const patch = asRecord(item, 'A patch');
      if (!((patch.revision as number) <= revision)) ({ state } = replay(state, patch));
    }
  }
  return state;
}

export function readCompetition(value: unknown, open: SectionOpener): CompetitionState {
  const snapshot = asSnapshot(value);
  if ('roundPairings' in snapshot) {
    throw new TournamentError('invalid-snapshot', 'This is the snapshot of a lone tournament.', {
      advice: 'Open it with Tournament.fromJSON.',
    });
  }
  try {
    return readChecked(snapshot, open);
  } catch (error) {
    const kept = ['invalid-snapshot', 'limit-exceeded', 'unknown-system', 'unsupported-version'];
    if (!(error instanceof TournamentError) || kept.includes(error.code)) throw error;
    throw error.within(() => 'The snapshot cannot be opened. ', 'invalid-snapshot');
  }
}

export function writeCompetition(state: CompetitionState): CompetitionSnapshot {
  const { revision, details, sections, stages, log, spentIds } = state;
  return compact({
    version: SNAPSHOT_VERSION,
    revision,
    details: Object.keys(details).length > 0 ? copy(details) : undefined,
    sections: Array.from(sections, ([id, section]) => ({ id, ...savedSection(section) })),
    stages: copy(unlessEmpty([...stages])),
    log: copy(unlessEmpty([...log])),
    past: spentIds.size > 0 ? { spentIds: Object.fromEntries(spentIds) } : undefined,
  });
}
