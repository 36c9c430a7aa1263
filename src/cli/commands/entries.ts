import type { Player } from '../../core/index.js';
import type { Column, Row } from '../../reports/index.js';
import type { Command } from '../command.js';
import { describeColumns, ENTRY_OPTIONS, FIELDS_HELP, readEntryList } from '../entry-list.js';
import { renderReport, TABLE_FORMATS } from '../output.js';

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
];

const rowsOf = ({ roster, ...player }: Omit<Player, 'noHalfByes'>): Row[] =>
  roster ? roster.flatMap(rowsOf).map((member) => ({ ...member, team: player.name })) : [player];

/** `wallchart entries`. */
export const command: Command = {
  summary: 'Show how a list of entries is read, without making an event',
  usage: 'LIST [options]',
  maxPositionals: 1,
  formats: TABLE_FORMATS,
  options: { teams: { help: 'gather the rows into teams' }, ...ENTRY_OPTIONS },
  details: FIELDS_HELP,
  examples: ['wallchart entries entries.csv', 'wallchart entries entries.csv --column rating=Blitz --dates day-first'],
  async run(args) {
    const { format } = args;
    const list = (await readEntryList(args.required(0, 'LIST'), args))({ teams: args.has('teams') });
    const rows = list.players.flatMap(rowsOf);
    const columns = COLUMNS.filter(({ key }) => rows.some((row) => key in row));
    return {
      output: renderReport({ title: 'Entries', columns, rows, notes: describeColumns(list) }, format, () => list),
    };
  },
};
