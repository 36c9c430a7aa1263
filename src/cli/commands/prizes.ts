// The command that saves, shows and removes an event's prizes.
import type { AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/index.js';
import { SHARINGS } from '../../core/index.js';
import { editPrizes } from '../../desk/prizes.js';
import { mergedTables } from '../../desk/sections.js';
import { prizeFund } from '../../reports/index.js';
import { TABLE_FORMATS, type Arguments, type Option, type Subcommand, type Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeWhole } from '../change.js';
import { joined } from '../joined.js';
import { openEvent } from '../open.js';
import { renderReport } from '../output.js';
import { PRIZE_OPTIONS, PRIZES_HELP } from '../prizes.js';
import { scopeWith, sectionsGiven } from '../scope.js';
import { givenTeams, TEAM_OPTIONS } from '../teams.js';

const EDIT_OPTIONS: Record<string, Option> = {
  ...PRIZE_OPTIONS,
  prizes: { value: 'LIST', help: 'the same as a LIST after the file' },
  extra: { help: 'winners of these prizes may also win another prize' },
  ...TEAM_OPTIONS,
  'each-section': { help: 'give every section its own copy of these prizes' },
  remove: { value: 'NAME', help: 'remove this category; may be repeated' },
  clear: { help: 'remove all the prizes first' },
};

/** The prize funds of these sections. Sections that are ranked in one table share a fund, which is shown once. */
function funds(args: Arguments, event: AnyEvent, sections: readonly Section[]): string {
  const parts = mergedTables(event, sections, 'declared').map(({ id, first, stages }) => {
    const report = prizeFund(stages ?? first.tournament);
    return { section: id, name: report.event, output: renderReport(report, args.format) };
  });
  return joined(args, scopeWith(args, event, sections), parts);
}

async function showFunds(args: Arguments): Promise<string> {
  const event = await openEvent(args);
  const given = sectionsGiven(args, event);
  const paying = given.filter(({ tournament }) => tournament.prizes);
  return funds(args, event, paying.length > 0 ? paying : given);
}

const prizes: Subcommand = {
  group: 'Run an event',
  summary: 'Save prizes with the event, show them, or remove them',
  usage: 'FILE [LIST...]',
  formats: TABLE_FORMATS,
  options: { ...EDIT_OPTIONS, ...CHANGE_OPTIONS },
  details: `Each LIST adds a category, or replaces the one with the same name. "report --type prizes" says who wins.
Each section has its own prizes, so give --section or --each-section. Groups that lead to the same\nstage share their prizes.\n\n${PRIZES_HELP}`,
  examples: [
    'prizes open.json 500,300,200 "rating<1800:100,50" --currency EUR',
    'prizes open.json "Girls:sex=w,age<14 on 2027-01-01:3 trophies"',
    'prizes open.json "Best club::100,trophy" --teams club --best 4',
    'prizes open.json --remove Girls',
  ],
  remedies: { setPrizes: '500,300,200' },
  run(args) {
    if (args.has('section')) args.forbid(['each-section'], 'with --section');
    const lists = [...args.positionals.slice(1), ...args.all('prizes')];
    if (lists.length === 0)
      args.forbid(['extra', 'each-section', ...Object.keys(TEAM_OPTIONS)], 'without a list of prizes');
    if (lists.length === 0 && !Object.keys(EDIT_OPTIONS).some((option) => args.has(option))) return showFunds(args);
    const request = {
      lists,
      currency: args.text('currency'),
      sharing: args.choice('sharing', SHARINGS),
      extra: args.flag('extra'),
      teams: givenTeams(args),
      remove: args.all('remove'),
      clear: args.has('clear'),
      section: args.text('section'),
      eachSection: args.has('each-section'),
      reason: args.text('reason'),
    };
    return changeWhole(
      args,
      (event) => editPrizes(event, request),
      ({ after, value }) => funds(args, after, value),
    );
  },
};

export const COMMANDS: Subcommands = { prizes };
