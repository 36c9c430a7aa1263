// Changes to how the event is set up.
import { readCondition } from '../../text/conditions.js';
import { teamField } from '../../text/fields.js';
import { detailsOf } from '../copies.js';
import { TournamentError, use } from '../errors.js';
import { checkSetting, drafted, readEdit, seededOrder } from '../facts/index.js';
import { fixtureOf, lengthOf, rulesOf } from '../formats.js';
import { checkAcceleration } from '../next-round/acceleration.js';
import { boardsOfMatch, checkEnteredDates, checkPrizes, checkUnfinished, mergeScoring } from '../rules/index.js';
import { boardsIn, pairedRound, pairingOf, playerOf, type Placed, type Proposal, type State } from '../state/index.js';
import type {
  BoardEdit,
  Edit,
  EventDetails,
  FieldChanges,
  Prizes,
  Reasoned,
  SavedPrizeCategory,
  SettingEdit,
  Settings,
  SettingsChanges,
} from '../types/index.js';
import { compact, same } from '../values/index.js';
import { changed, CHANGES, maybe, REMOVALS, type Field, type Table } from './fields.js';
import { rescored } from './results.js';

/** The commands that change how the event is set up. */
export interface SettingCommands {
  /** Changes the event's name, place and so on, and removes the fields that `remove` names. */
  updateDetails: FieldChanges<EventDetails>;
  /** Changes the rounds, the tie-breaks, the scoring, the first colour or the half-point byes allowed. */
  updateSettings: Omit<SettingsChanges, 'rounds' | 'halfByes'> & {
    /** Never fewer than are paired. `null` leaves the length open. */
    rounds?: number | null;
    /** How many half-point byes a player may have. `null` removes the limit. */
    halfByes?: number | null;
  };
  /** Saves the event's prizes, in place of any that it has. */
  setPrizes: {
    /** `null`, or an empty list of categories, removes the prizes. */
    prizes: Prizes | null;
  };
  /** Makes the current round the last. The event is complete once its results are in. */
  finish: Reasoned;
}

const settingEdit = (state: State, key: keyof Settings, value: unknown): SettingEdit =>
  readEdit(state, { type: 'setting', key, value }) as SettingEdit;

function updateDetails(state: State, command: SettingCommands['updateDetails']): Proposal | undefined {
  const before = state.settings.details;
  const edit = settingEdit(state, 'details', changed(before, command));
  checkEnteredDates(edit.value as EventDetails, before);
  return same(before, edit.value) ? undefined : { edits: [edit], before, after: edit.value, routine: true };
}

/** Refuses a prize category that could not be awarded. Any column is accepted while the event has no entries. */
function checkFitsEntries(state: State, { only, teams }: SavedPrizeCategory): void {
  const players = [...state.players.values(), ...(state.surroundings?.players() ?? [])];
  const event = { settings: state.settings, details: detailsOf(state), players };
  for (const text of [only ?? [], teams?.quotas?.map(({ condition }) => condition) ?? []].flat()) {
    const condition = readCondition(text, event);
    if (players.length > 0) condition.checkColumns(players);
  }
  if (teams) teamField(players, teams.by);
}

function setPrizes(state: State, { prizes }: SettingCommands['setPrizes']): Proposal | undefined {
  const before = state.settings.prizes;
  const after = prizes?.categories.length ? prizes : undefined;
  for (const category of after?.categories ?? []) {
    // An existing category that no longer fits the entries must not block a change to the others.
    if (!before?.categories.some((it) => same(it, category))) checkFitsEntries(state, category);
  }
  return same(before, after) ? undefined : { edits: [settingEdit(state, 'prizes', after)], before, after };
}

function checkRounds(state: State, rounds: unknown): unknown {
  const paired = state.rounds.length;
  if (rounds === null) return undefined;
  if (typeof rounds === 'number' && rounds >= 1 && rounds < paired) {
    throw new TournamentError(
      'not-allowed',
      `${paired} rounds are already paired, so the event cannot be shortened to ${rounds}.`,
      use('unpairRound', 'first'),
    );
  }
  const table =
    rulesOf(state).tableIsFixed && paired > 0 ? state.system.traits?.rounds?.(state.players.size) : undefined;
  if (table !== undefined && typeof rounds === 'number' && rounds > table) {
    throw new TournamentError('not-allowed', `The table for ${state.players.size} players has only ${table} rounds.`);
  }
  return rounds;
}

/** The boards whose content changes under the scoring of `after`. It refuses if a result would become invalid. */
function rescoredBoards(before: State, after: State): (BoardEdit & Placed)[] {
  const old = before.settings.scoring;
  const next = after.settings.scoring;
  if (same(old.match, next.match) && same(old.scored, next.scored)) return [];
  return before.rounds.flatMap((_, index) =>
    boardsIn(before, index + 1).flatMap(({ round, board, value: was }): (BoardEdit & Placed)[] => {
      if (was.unfinished) checkUnfinished(was.unfinished, fixtureOf(after, round, was));
      const value = compact({
        ...was,
        game: rescored(after, round, was.game),
        ratedAs: rescored(after, round, was.ratedAs),
      });
      return same(was, value) ? [] : [{ type: 'board', round, board, value }];
    }),
  );
}

/** The edits that delete bye requests for rounds that the event no longer has. */
const lapsedRequests = ({ requests, settings }: State): Edit[] =>
  requests.flatMap((byPlayer, index) =>
    index < (settings.rounds ?? Infinity)
      ? []
      : [...(byPlayer?.keys() ?? [])].map((player) => ({ type: 'request', round: index + 1, player })),
  );

/** Reseeds the teams if the number of boards changes before round 1, since a team's rating depends on that number. */
function reseeded(before: State, after: State): Edit[] {
  const { seeding, scoring } = after.settings;
  const sameBoards = boardsOfMatch(scoring.match) === boardsOfMatch(before.settings.scoring.match);
  if (!seeding.endsWith('roster') || sameBoards || after.rounds.length > 0) return [];
  return seededOrder(after).map((id, place) => ({
    type: 'player',
    player: id,
    value: playerOf(after, id),
    number: place + 1,
  }));
}

function updateSettings(state: State, command: SettingCommands['updateSettings']): Proposal | undefined {
  const { rounds, tiebreaks, scoring, initialColor, halfByes } = command;
  const settings = [
    rounds === undefined ? [] : settingEdit(state, 'rounds', checkRounds(state, rounds)),
    tiebreaks ? settingEdit(state, 'tiebreaks', tiebreaks) : [],
    scoring ? settingEdit(state, 'scoring', mergeScoring(state.settings.scoring, scoring)) : [],
    initialColor ? settingEdit(state, 'initialColor', initialColor) : [],
    halfByes === undefined ? [] : settingEdit(state, 'halfByes', halfByes ?? undefined),
  ]
    .flat()
    .filter(({ key, value }) => !same(value, state.settings[key]));
  if (settings.length === 0) return undefined;
  let boards: (BoardEdit & Placed)[] = [];
  const edits = drafted(state, (draft, make) => {
    make(settings);
    checkAcceleration(draft);
    make(lapsedRequests(draft));
    make(reseeded(state, draft));
    boards = rescoredBoards(state, draft);
  });
  // Results are checked against the scoring, so boards whose results change are emptied until the new scoring is set.
  const emptied = boards.map((edit) => ({ ...edit, value: pairingOf(edit.value) }));
  const shown = (valueOf: (edit: SettingEdit) => unknown): object =>
    Object.fromEntries(settings.map((edit) => [edit.key, valueOf(edit) ?? null]));
  return {
    edits: [...emptied, ...edits, ...boards],
    before: shown(({ key }) => state.settings[key]),
    after: shown(({ value }) => value),
  };
}

function finish(state: State): Proposal | undefined {
  const rounds = pairedRound(state, state.rounds.length);
  return rounds === lengthOf(state) ? undefined : updateSettings(state, { rounds });
}

const SETTING: Field = maybe((value, name) => checkSetting(name as keyof Settings, value));

export const SETTING_COMMANDS: Table<SettingCommands> = {
  updateDetails: { effect: 'details', fields: { changes: CHANGES, remove: REMOVALS }, propose: updateDetails },
  updateSettings: {
    effect: 'settings',
    fields: {
      // JSON has no Infinity.
      rounds: (rounds) => (rounds === Infinity || rounds === null ? null : checkSetting('rounds', rounds)),
      tiebreaks: SETTING,
      scoring: SETTING,
      initialColor: SETTING,
      halfByes: (limit, ...rest) => (limit === null ? null : SETTING(limit, ...rest)),
    },
    propose: updateSettings,
  },
  setPrizes: {
    effect: 'details',
    fields: { prizes: (prizes) => (prizes === null ? null : checkPrizes(prizes)) },
    propose: setPrizes,
  },
  finish: { effect: 'settings', fields: {}, propose: finish },
};
