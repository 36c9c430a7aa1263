// The commands that take late entries, and show how a list is read: `add` and `entries`.
import { isCompetition, type AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/index.js';
import { compact, type Player } from '../../core/index.js';
import { byesInBrief } from '../../desk/byes.js';
import { namesakeFindings } from '../../desk/create.js';
import { sectionOfPeople } from '../../desk/locate.js';
import { enterNewcomers, lateListOptions, newMemberCommand, type Newcomers } from '../../desk/newcomers.js';
import { findPlayer, namesIn, newPerson } from '../../desk/people.js';
import { findSection } from '../../desk/sections.js';
import type { EntryList } from '../../entries/index.js';
import type { Column, Row } from '../../reports/index.js';
import { TABLE_FORMATS, type Arguments, type Subcommand, type Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeWhole, demandForce, runAll } from '../change.js';
import { Failure } from '../failure.js';
import {
  accepted,
  checkOneSection,
  columnLines,
  ENTRY_OPTIONS,
  FIELDS_HELP,
  listReader,
  type ListReader,
} from '../lists.js';
import { givenPerson, PERSON_OPTIONS } from '../options.js';
import { sectionsGiven } from '../scope.js';
import { lines } from '../terminal.js';

/** Enters the newcomers, and returns a line for each with the start number. */
function enterAll(args: Arguments, event: AnyEvent, newcomers: Newcomers): string[] {
  demandForce(args, namesakeFindings(event, newcomers.players));
  const missed = args.choice('missed', ['zero', 'half'] as const);
  const arrivals = enterNewcomers(event, newcomers, {
    section: args.text('section'),
    missedRounds: missed && `${missed}-bye`,
    force: args.has('force'),
    reason: args.text('reason'),
  });
  return arrivals.flatMap(({ section: { id: section, tournament }, players, notes }) => {
    const { byId } = tournament.history({ round: 0 });
    const from = `from round ${tournament.currentRound + 1}`;
    const entered = players.map(
      ({ id, name = id }) => `${name} is entered as number ${byId.get(id)?.pairingNumber ?? ''}, ${from}.`,
    );
    return [...entered, ...notes].map((line) => (section === '' ? line : `${section}: ${line}`));
  });
}

function enterPerson(args: Arguments, event: AnyEvent): string[] {
  const sections = sectionsGiven(args, event);
  const person = newPerson(event, args.required(1), givenPerson(args));
  const team = args.text('team');
  if (team === undefined) return enterAll(args, event, { players: [person], byes: [] });
  if (sections.every(({ tournament }) => tournament.scoring.match?.between !== 'teams')) {
    throw new Failure('--team is for team events. Use --set team=NAME.');
  }
  const { tournament } = sections.length > 1 ? sectionOfPeople(event, sections, [team]) : (sections[0] as Section);
  const { id, roster = [] } = tournament.card(findPlayer(tournament, team)).player;
  runAll(tournament, [newMemberCommand(tournament, id, person)], args);
  return [`${person.name ?? ''} is member ${roster.length + 1} of ${namesIn(tournament)(id)}.`];
}

function enterList(args: Arguments, event: AnyEvent, read: ListReader): string[] {
  const sections = isCompetition(event) ? sectionsGiven(args, event) : [{ id: '', tournament: event }];
  const options = lateListOptions(event, sections);
  let lists: EntryList[];
  if (isCompetition(event)) {
    const isWanted = (name: string): boolean =>
      name === '' || sections.some(({ id }) => id === findSection(event, name).id);
    lists = read.bySection({ ...options, section: undefined }).filter(({ section }) => isWanted(section));
  } else {
    lists = [read.whole(options)];
  }
  const [first] = lists;
  if (!first) throw new Failure('The list has no entry for that section.');
  if (!isCompetition(event)) checkOneSection(args, first);
  const players = lists.flatMap((list) => accepted(args, list).players);
  const byes = lists.flatMap((list) => list.byes);
  return [...columnLines(first), ...enterAll(args, event, { players, byes })];
}

const add: Subcommand = {
  group: 'Players',
  summary: 'Enter a player, also after the event has begun',
  usage: 'FILE NAME',
  options: {
    missed: { value: 'KIND', help: 'give a bye for each round that is already paired: zero or half' },
    team: { value: 'TEAM', help: "add the player to the end of this team's roster" },
    ...PERSON_OPTIONS,
    players: { value: 'LIST', help: 'instead of NAME: enter everyone on this list of entries' },
    ...ENTRY_OPTIONS,
    section: {
      value: 'NAME',
      help: "the section to enter; default by the list's Section column or the sections' limits",
    },
    ...CHANGE_OPTIONS,
  },
  examples: ['add open.json "Elm, Di" --rating 1900 --missed half', 'add open.json --players late.csv'],
  remedies: { addPlayer: 'NAME' },
  async run(args) {
    const path = args.text('players');
    const say = ({ value }: { value: string[] }): string => lines(value);
    if (path === undefined) {
      const aboutList = Object.keys(ENTRY_OPTIONS).filter((option) => option !== 'section');
      args.forbid(aboutList, 'without --players');
      return changeWhole(args, (event) => enterPerson(args, event), say);
    }
    args.forbid(['team', ...Object.keys(PERSON_OPTIONS)], 'with --players');
    if (args.positionals.length > 1) throw new Failure('Give a NAME or --players, not both.');
    const read = await listReader(args, path);
    return changeWhole(args, (event) => enterList(args, event, read), say);
  },
};

const COLUMNS: Column[] = [
  { key: 'team', heading: 'Team', type: 'text' },
  { key: 'id', heading: 'Id', type: 'text' },
  { key: 'title', heading: 'Title', type: 'text' },
  { key: 'name', heading: 'Name', type: 'text' },
  { key: 'rating', heading: 'Rating', type: 'integer' },
  { key: 'nationalRating', heading: 'National', type: 'integer' },
  { key: 'federation', heading: 'Fed', type: 'text' },
  { key: 'club', heading: 'Club', type: 'text' },
  { key: 'sex', heading: 'Sex', type: 'text' },
  { key: 'birthDate', heading: 'Born', type: 'text' },
  { key: 'fideId', heading: 'FIDE id', type: 'text' },
  { key: 'section', heading: 'Section', type: 'text' },
  { key: 'byes', heading: 'Byes', type: 'text' },
];

const rowsOf = ({ roster, ...player }: Omit<Player, 'noHalfByes' | 'awayTimes' | 'housePlayer'>): Row[] =>
  roster ? roster.flatMap(rowsOf).map((member) => ({ ...member, team: player.name })) : [player];

const entries: Subcommand = {
  group: 'Other files',
  summary: 'Show how a list of entries is read, without making an event',
  usage: 'LIST',
  formats: TABLE_FORMATS,
  options: { teams: { help: 'group the rows into teams' }, ...ENTRY_OPTIONS },
  details: FIELDS_HELP,
  examples: ['entries entries.csv', 'entries entries.csv --column rating=Blitz --dates day-first'],
  async run(args) {
    const { format } = args;
    const list = (await listReader(args, args.required(0))).whole({ teams: args.has('teams') });
    const byes = byesInBrief(list);
    const rows = list.players.flatMap((player) => rowsOf(compact({ ...player, byes: byes.get(player.id) })));
    const columns = COLUMNS.filter(({ key }) => rows.some((row) => key in row));
    const { renderReport } = await import('../output.js');
    return renderReport({ title: 'Entries', columns, rows, notes: columnLines(list) }, format, () => list);
  },
};

export const COMMANDS: Subcommands = { add, entries };
