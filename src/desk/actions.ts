// The table of the desk's commands: requests in an organiser's terms, each of which runs as commands of the event.
import type { CompetitionEffect } from '../competition/commands.js';
import { isCompetition, type AnyEvent } from '../competition/event.js';
import type { CompetitionCommand, Section } from '../competition/index.js';
import {
  asChoice,
  asFlag,
  asInteger,
  asList,
  asOptions,
  asRecord,
  asText,
  asTexts,
  checkPrizes,
  compact,
  MAX_ROUNDS,
  readFields,
  readMatchId,
  refuse,
  TournamentError,
  type Command,
  type Given,
  type Readers,
  type Reasoned,
  type TeamRules,
} from '../core/index.js';
import { readEntries } from '../entries/index.js';
import { readSectionLists } from '../entries/read.js';
import { planCommands, planSchedule } from '../schedule/index.js';
import { savedSettings, SETTINGS } from '../schedule/terms.js';
import type { DeskFields } from './action-types.js';
import { tournamentOf } from './assemble.js';
import { byesPastLimit } from './byes.js';
import { runOn } from './changes.js';
import { checkEntryList, namesakeFindings } from './create.js';
import { roundDateCommand } from './dates.js';
import { groupsSharing, hasGroupsSharing } from './fields.js';
import { SECTION_FIELDS, unchecked } from './new-event.js';
import { enterNewcomers, lateListOptions, newMemberCommand, type LateEntry, type Newcomers } from './newcomers.js';
import { namesIn, newPerson } from './people.js';
import { recordGames } from './pgn.js';
import { withGuesses } from './plain-list.js';
import { editPrizes } from './prizes.js';
import { byeCommand } from './requests.js';
import { enterLines, findPlace, resultCommands, sectionOfBoard } from './results.js';
import { pairWhereReady, startReadyStages } from './rounds.js';
import { describePlan, presentOfPlan, savingCommand } from './schedule.js';
import { enteredSections, findSection, findSections, inSection } from './sections.js';

type Request<Type extends keyof DeskFields> = DeskFields[Type] & Reasoned & { section?: string };

interface Row<Type extends keyof DeskFields> {
  /** The effect of the commands that it runs. */
  readonly effect: CompetitionEffect;
  readonly fields: Readers<DeskFields[Type]>;
  readonly needs?: readonly (keyof DeskFields[Type])[];
  perform(event: AnyEvent, request: Request<Type>): unknown;
}

const asRound = (value: unknown): number => asInteger(value, 'The round', 1, MAX_ROUNDS, 'unknown-round');

const runWith = (event: AnyEvent, command: CompetitionCommand, reason: string | undefined): unknown =>
  runOn(event, reason === undefined ? command : { ...command, reason });

function runIn({ id, tournament }: Section, commands: () => readonly Command[], { reason }: Reasoned): void {
  inSection(id, () => {
    for (const command of commands()) runWith(tournament, command, reason);
  });
}

/** The named section, or else every section except the later stages, which have their own settings. */
const sectionsToSetUp = (event: AnyEvent, section: string | undefined): readonly Section[] =>
  section === undefined ? enteredSections(event) : findSections(event, section);

/** The section that is named, or else the one in which a player is playing. */
export const homeOf = (event: AnyEvent, player: string, section?: string): Section =>
  isCompetition(event) ? findSection(event, section ?? event.sectionOf(player)) : { id: '', tournament: event };

function enterResult(event: AnyEvent, request: Request<'enterResult'>): void {
  const { match, board, round, first, text } = request;
  if ((match === undefined) === (board === undefined)) {
    throw new TournamentError('invalid-argument', 'A result is for a match or for a board. Name one of the two.');
  }
  const sections = findSections(event, request.section);
  const where = match ?? String(board);
  if (match !== undefined && !readMatchId(match.replace(/\.\d+$/, ''))) {
    refuse(match, 'match', "a match's id", 'unknown-match');
  }
  const section = sectionOfBoard(sections, where, round, !request.correct);
  const { tournament } = section;
  const commands = (): Command[] =>
    resultCommands(tournament, { ...findPlace(tournament, where, round), first }, text.trim(), request);
  runIn(section, commands, request);
}

function pairReady(event: AnyEvent, { section, relax, reason }: Request<'pairReady'>): unknown {
  const unstarted = isCompetition(event) && section === undefined ? startReadyStages(event, reason) : [];
  const all = findSections(event, section);
  const running = all.filter(({ tournament }) => !tournament.isComplete);
  const { done, left } = pairWhereReady(running.length + unstarted.length > 0 ? running : all, ({ id, tournament }) => {
    const { warnings = [] } = tournament.run({ type: 'pairRound', relax, reason });
    return { section: id, round: tournament.currentRound, warnings };
  });
  const [first] = [...unstarted, ...left];
  if (first && done.length === 0) throw first.id === '' ? first.why : first.why.within(() => `${first.id}: `);
  const name = namesIn(event);
  return {
    paired: done,
    left: [...unstarted, ...left].map(({ id, why }) => ({ section: id, code: why.code, detail: why.describe(name) })),
  };
}

function enterAll(event: AnyEvent, newcomers: Newcomers, request: LateEntry): string[] {
  const [namesake] = request.force ? [] : namesakeFindings(event, newcomers.players);
  if (namesake) throw new TournamentError('duplicate-player', namesake.message, { remedyFields: { force: true } });
  // This refuses an unknown section, even in a single tournament.
  findSections(event, request.section);
  return enterNewcomers(event, newcomers, request).flatMap(({ notes }) => notes);
}

function enterPlayer(event: AnyEvent, request: Request<'enterPlayer'>): unknown {
  const { name, fields = {}, team } = request;
  if (fields.roster !== undefined) refuse(fields.roster, "A person's roster", 'left out');
  const person = newPerson(event, name, fields);
  if (team === undefined) {
    enterAll(event, { players: [person], byes: [] }, request);
  } else {
    const section = homeOf(event, team, request.section);
    runIn(section, () => [newMemberCommand(section.tournament, team, person)], request);
  }
  return { player: person.id };
}

function enterList(event: AnyEvent, request: Request<'enterList'>): unknown {
  const { text, columns, rating, dates, headerLine, delimiter, force = false } = withGuesses(request);
  const options = {
    columns,
    rating,
    dates,
    headerLine,
    delimiter,
    ...lateListOptions(event, findSections(event, request.section)),
  };
  const lists = isCompetition(event) ? readSectionLists(text, options) : [readEntries(text, options)];
  for (const list of lists) checkEntryList(list, { repeats: force });
  const players = lists.flatMap((list) => list.players);
  const notes = enterAll(event, { players, byes: lists.flatMap((list) => list.byes) }, request);
  const warnings = new Set(lists.flatMap((list) => list.warnings.map(({ message }) => message)));
  return { players: players.map(({ id }) => id), notes: [...warnings, ...notes] };
}

function keepApart(event: AnyEvent, request: Request<'keepApart'>): void {
  const { column, forbid, maxScoreGap, rounds } = request;
  const all = sectionsToSetUp(event, request.section);
  const sharing = all.filter(({ tournament }) => hasGroupsSharing(tournament, column));
  const type = forbid ? 'forbidPairing' : 'avoidPairing';
  for (const section of sharing.length > 0 ? sharing : all) {
    runIn(
      section,
      () =>
        groupsSharing(section.tournament, column).map((players) => ({
          type,
          players,
          rounds,
          ...compact({ maxScoreGap }),
        })),
      request,
    );
  }
}

function plan(event: AnyEvent, { section, settings, now, keep, reason }: Request<'planSchedule'>): unknown {
  if (section !== undefined) refuse(section, 'section', 'left out, since all sections share the places');
  asOptions(settings, 'A schedule', SETTINGS);
  const before = event.clone();
  if (settings) runWith(event, savingCommand({ ...savedSettings(event), ...compact(settings) }), reason);
  const planned = planSchedule(event, { now: presentOfPlan(event, now, settings?.start !== undefined), keep });
  for (const command of planCommands(planned)) runWith(event, command, reason);
  return { plan: planned, notes: describePlan(before, event) };
}

function asTeams(value: unknown, name: string): TeamRules {
  const teams = asRecord(value, name);
  asText(teams.by, 'by');
  for (const quota of asList(teams.quotas ?? [], 'quotas')) asText(asRecord(quota, 'A quota').condition, 'condition');
  return teams as unknown as TeamRules;
}

const TYPED = { text: asText, round: asRound };
const LATE_ENTRY = { missedRounds: unchecked, force: asFlag } satisfies Partial<Readers<DeskFields['enterPlayer']>>;

const ACTIONS: { readonly [Type in keyof DeskFields]: Row<Type> } = {
  enterResult: {
    effect: 'result',
    fields: {
      match: asText,
      first: asText,
      white: asText,
      board: (it, name) => (typeof it === 'number' ? it : asText(it, name)),
      ...TYPED,
      correct: asFlag,
      ratingOnly: (it, name) => asFlag(it, name) || undefined,
      unrated: (it, name) => asFlag(it, name) || undefined,
      force: asFlag,
    },
    needs: ['text'],
    perform: enterResult,
  },
  enterResults: {
    effect: 'result',
    fields: { ...TYPED, force: asFlag },
    needs: ['text'],
    perform(event, { section, text, round, force, reason }) {
      enterLines(findSections(event, section), text, round, { force, reason });
    },
  },
  recordGames: {
    effect: 'result',
    fields: { ...TYPED, skipUnmatched: asFlag },
    needs: ['text'],
    perform(event, { section, text, round, skipUnmatched }) {
      recordGames(findSections(event, section), text, { round, skipUnmatched });
    },
  },
  pairReady: { effect: 'pairing', fields: { relax: (it, name) => asFlag(it, name) || undefined }, perform: pairReady },
  enterPlayer: {
    effect: 'entry',
    fields: { name: asText, fields: asRecord, team: asText, ...LATE_ENTRY },
    needs: ['name'],
    perform: enterPlayer,
  },
  enterList: {
    effect: 'entry',
    fields: {
      text: asText,
      columns: unchecked,
      rating: unchecked,
      dates: unchecked,
      headerLine: unchecked,
      delimiter: unchecked,
      guess: asFlag,
      ...LATE_ENTRY,
    },
    needs: ['text'],
    perform: enterList,
  },
  createSection: {
    effect: 'sections',
    fields: { ...SECTION_FIELDS, first: asText },
    needs: ['id'],
    perform(event, request) {
      const { id, limits, reason } = request;
      runOn(event, { type: 'addSection', id, limits, tournament: tournamentOf(request, []).toJSON(), reason });
    },
  },
  setBye: {
    effect: 'bye',
    fields: {
      player: asText,
      round: asRound,
      kind: (it, name) => asChoice(it, name, ['half-bye', 'zero-bye', 'full-bye', 'pairing-bye']),
    },
    needs: ['player', 'round', 'kind'],
    perform(event, request) {
      const { player, round, kind } = request;
      const section = homeOf(event, player, request.section);
      runIn(section, () => [byeCommand(section.tournament, player, round, kind)], request);
    },
  },
  limitHalfByes: {
    effect: 'settings',
    fields: { halfByes: unchecked },
    needs: ['halfByes'],
    perform(event, request) {
      for (const section of sectionsToSetUp(event, request.section)) {
        runIn(section, () => [{ type: 'updateSettings', halfByes: request.halfByes }], request);
        runIn(section, () => byesPastLimit(section.tournament), request);
      }
    },
  },
  keepApart: {
    effect: 'ban',
    fields: { column: asText, forbid: asFlag, maxScoreGap: unchecked, rounds: unchecked },
    needs: ['column'],
    perform: keepApart,
  },
  editPrizes: {
    effect: 'details',
    fields: {
      lists: asTexts,
      categories: (categories) => checkPrizes({ categories }).categories,
      currency: asText,
      sharing: unchecked,
      extra: (it, name) => asFlag(it, name) || undefined,
      teams: asTeams,
      remove: asTexts,
      clear: asFlag,
      eachSection: asFlag,
    },
    perform(event, request) {
      editPrizes(event, request);
    },
  },
  planSchedule: { effect: 'schedule', fields: { settings: asRecord, now: asText, keep: unchecked }, perform: plan },
  setRoundDate: {
    effect: 'details',
    fields: { round: asRound, text: asText, every: (it, name) => asInteger(it, name, 1, 366) },
    needs: ['round'],
    perform(event, request) {
      const { round, text, every } = request;
      for (const section of sectionsToSetUp(event, request.section)) {
        runIn(section, () => [roundDateCommand(section.tournament, round, text, every)], request);
      }
    },
  },
};

export const DESK_ACTIONS = Object.keys(ACTIONS) as (keyof DeskFields)[];

export const isDeskAction = (type: unknown): type is keyof DeskFields =>
  typeof type === 'string' && Object.hasOwn(ACTIONS, type);

export const deskEffectOf = (type: keyof DeskFields): CompetitionEffect => ACTIONS[type].effect;

/** The names of a desk command's fields. */
export const deskFieldsOf = (type: keyof DeskFields): string[] => [
  ...Object.keys(ACTIONS[type].fields),
  'section',
  'reason',
];

/** Runs a desk command. A refusal may leave part of it done, so pass a clone, or the event inside a store's update. */
export function performAtDesk(event: AnyEvent, type: keyof DeskFields, given: Given): unknown {
  const row = ACTIONS[type] as Row<'setBye'>;
  asOptions(given, type, ['type', ...deskFieldsOf(type)]);
  const lacking = row.needs?.find((name) => given[name] === undefined);
  if (lacking) throw new TournamentError('invalid-argument', `${type} needs ${lacking}.`);
  const request = readFields<Request<'setBye'>>({ ...row.fields, section: asText, reason: asText }, given);
  return row.perform(event, request as Request<'setBye'>);
}
