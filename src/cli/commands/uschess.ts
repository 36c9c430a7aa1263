// The command that writes the rating report of US Chess.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { AnyEvent } from '../../competition/event.js';
import { compact } from '../../core/index.js';
import { findSections } from '../../desk/sections.js';
import { replaceFiles } from '../../store/file/disk.js';
import { checkDBF, toDBF, type DbfOptions, type DbfSectionOptions } from '../../uschess/index.js';
import { toNumber, type Arguments, type Subcommand, type Subcommands } from '../arguments.js';
import { Failure } from '../failure.js';
import { isFile, withFileFailure } from '../files.js';
import { openEvent } from '../open.js';
import { complain, lines } from '../terminal.js';

/** The options that may be given for one section, as in `--grand-prix Open:10`, each with its parser. */
const OF_SECTIONS: Readonly<Record<string, (value: string) => DbfSectionOptions>> = {
  scholastic: (scholasticLevel) => ({ scholasticLevel }),
  'grand-prix': (value) => ({ grandPrixPoints: toNumber('--grand-prix', value, 0, 999) }),
  'section-director': (director) => ({ director }),
};

function sectionOptions(args: Arguments, event: AnyEvent): DbfOptions['sections'] {
  const sections = new Map<string, DbfSectionOptions>();
  const add = (name: string | undefined, options: DbfSectionOptions): void => {
    for (const { id } of findSections(event, name)) sections.set(id, { ...sections.get(id), ...options });
  };
  for (const [option, read] of Object.entries(OF_SECTIONS)) {
    for (const text of args.all(option)) {
      const [, name, value = ''] = /^(?:(.*):)?(.*)$/s.exec(text) ?? [];
      add(name, read(value));
    }
  }
  for (const name of args.all('fide')) add(name === 'all' ? undefined : name, { fide: true });
  return Object.fromEntries(sections);
}

const optionsOf = (args: Arguments, event: AnyEvent): DbfOptions =>
  compact({
    affiliate: args.text('affiliate'),
    director: args.text('director'),
    assistant: args.text('assistant'),
    otherDirectors: args.all('other-directors').flatMap((list) => list.split(',')),
    state: args.text('state'),
    zip: args.text('zip'),
    country: args.text('country'),
    sections: sectionOptions(args, event),
    shorten: args.has('shorten'),
  });

const HOW_TO_FIX = `Give the affiliate, director, state and ZIP code as options: see "wallchart dbf --help".
Correct the event's data with "wallchart settings", and a player's with "wallchart edit FILE PLAYER --set 'USCF ID=12345678'".`;

const dbf: Subcommand = {
  group: 'Other files',
  summary: 'Write the three files of a US Chess rating report',
  usage: 'FILE FOLDER',
  options: {
    affiliate: { value: 'ID', help: "the affiliate's id, such as A1234567" },
    director: { value: 'ID', help: "the chief director's member id" },
    assistant: { value: 'ID', help: "the assistant chief director's member id" },
    'other-directors': { value: 'IDS', help: "the other directors' member ids, separated by commas" },
    state: { value: 'CODE', help: 'the state where the event was played, such as TX' },
    zip: { value: 'CODE', help: "the site's ZIP code" },
    country: { value: 'NAME', help: 'the country; default USA' },
    'section-director': { value: 'NAME:ID', help: 'the chief director of one section' },
    scholastic: { value: 'LEVEL', help: "US Chess's letter for the scholastic level; NAME:LEVEL for one section" },
    'grand-prix': { value: 'POINTS', help: 'Grand Prix points; NAME:POINTS for one section' },
    fide: { value: 'NAME', help: 'a section that is also FIDE-rated, or all' },
    shorten: { help: 'truncate names that are too long, with a warning for each' },
  },
  details: `The report covers all sections. Anything that is missing or too long is listed, and nothing is written
until it is corrected. Member ids and states come from the entry list's columns "USCF ID" and "State".
The files have not been tested by an upload to US Chess.`,
  examples: ['dbf open.json report --affiliate A1234567 --director 12345678 --state TX --zip 78701'],
  async run(args) {
    const folder = args.required(1);
    if (!isFile(folder)) throw new Failure('The report is three files, so name a folder for them.');
    const event = await openEvent(args);
    const options = optionsOf(args, event);
    const findings = checkDBF(event, options);
    for (const { severity, message } of findings) complain(`${severity}: ${message}`);
    if (findings.some(({ severity }) => severity === 'error')) throw new Failure(`Nothing is written. ${HOW_TO_FIX}`);
    const files = toDBF(event, options).map(({ name, bytes }) => [join(folder, name), bytes] as const);
    await withFileFailure(`write ${folder}`, () => {
      mkdirSync(folder, { recursive: true });
      return replaceFiles(files);
    });
    return lines(files.map(([path]) => path));
  },
};

export const COMMANDS: Subcommands = { dbf };
