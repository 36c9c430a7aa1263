import { searchFideList, type FideSearch } from '../../ratings/index.js';
import type { Report } from '../../reports/index.js';
import type { Command } from '../command.js';

import { renderReport, TABLE_FORMATS } from '../output.js';
import { chosenRate, listText, rateOption } from '../rating-list.js';

function tableOf({ entries, total }: FideSearch): Report {
  return {
    title: `Found in FIDE's list: ${total}`,
    columns: [
      { key: 'fideId', heading: 'FIDE id', type: 'text' },
      { key: 'title', heading: 'Title', type: 'text' },
      { key: 'name', heading: 'Name', type: 'text', role: 'label' },
      { key: 'federation', heading: 'Fed', type: 'text' },
      { key: 'born', heading: 'Born', type: 'integer' },
      { key: 'standard', heading: 'Standard', type: 'integer' },
      { key: 'rapid', heading: 'Rapid', type: 'integer' },
      { key: 'blitz', heading: 'Blitz', type: 'integer' },
    ],
    rows: entries.map(({ fideId, title, name, federation, birthYear, standard, rapid, blitz }) => ({
      ...{ fideId, title, name, federation, born: birthYear },
      ...{ standard: standard?.rating, rapid: rapid?.rating, blitz: blitz?.rating },
    })),
    notes: total > entries.length ? ['For the others, give more of the name, --federation or --limit.'] : [],
  };
}

/** `wallchart fide-search`. */
export const command: Command = {
  summary: "Find players in FIDE's rating list",
  usage: 'LIST NAME... [options]',
  maxPositionals: Infinity,
  formats: TABLE_FORMATS,
  options: {
    federation: { value: 'CODE', help: 'only the players of this federation' },
    limit: { value: 'N', help: 'show this many; default 20' },
    rate: rateOption('which rating a list of one has; default standard'),
  },
  details: "LIST is FIDE's list in TXT format, downloaded and unpacked. NAME is words of a name, or a FIDE id.",
  examples: ['wallchart fide-search players_list_foa.txt alder ann --federation NOR'],
  async run(args) {
    const path = args.required(0, 'LIST');
    const query = [args.required(1, 'NAME'), ...args.positionals.slice(2)].join(' ');
    const options = {
      federation: args.text('federation'),
      limit: args.integer('limit', 1, 10_000),
      rate: chosenRate(args),
    };
    const { format } = args;
    const found = await searchFideList(listText(path), query, options);
    return { output: renderReport(tableOf(found), format, () => found) };
  },
};
