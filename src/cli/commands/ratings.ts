// The commands about FIDE's ratings, norms and list, and about PGN.
import { createReadStream } from 'node:fs';
import { sectionsOf, type AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/index.js';
import { quote, type Tournament } from '../../core/index.js';
import { findAmong, findPlayer } from '../../desk/people.js';
import { recordGames } from '../../desk/pgn.js';
import { toPGN, type PGNGame, type PGNStatus } from '../../pgn/index.js';
import {
  applyFideDifferences,
  compareWithFideList,
  ratingChanges,
  searchFideList,
  titleNorms,
  type FideComparison,
  type FideField,
  type FideSearch,
  type RatingBackground,
} from '../../ratings/index.js';
import { FIDE_FIELDS } from '../../ratings/list/compare.js';
import { NORM_EVENTS } from '../../ratings/norms/norms.js';
import { People } from '../../ratings/people.js';
import { rateOf, RATES, type Rate } from '../../ratings/time-control.js';
import { fideListReport, normReport, ratingReport, toText, type Report } from '../../reports/index.js';
import { TABLE_FORMATS, type Arguments, type Option, type Subcommand, type Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeEvent, changeWhole } from '../change.js';
import { Failure } from '../failure.js';
import { fileFailure, inputName, readText, STANDARD_STREAM } from '../files.js';
import { joined } from '../joined.js';
import { openEvent, reader } from '../open.js';
import { roundOption } from '../options.js';
import { renderReport } from '../output.js';
import { everySection, scopeOf, sectionsGiven } from '../scope.js';
import { lines } from '../terminal.js';

const rateOption = (help: string): Option => ({ value: 'LIST', help: `${RATES.join(', ')}; ${help}` });

const chosenRate = (args: Arguments): Rate | undefined => args.choice('rate', RATES);

/** The id of the player or team member whom `--player` names. */
function chosenPerson(args: Arguments, tournament: Tournament): string | undefined {
  const text = args.text('player');
  if (text === undefined) return undefined;
  const people = new People(tournament.history()).all;
  // Start numbers belong to entries, so they cannot identify a team's member or a player who was replaced.
  if (/^(no:)?\d+$/.test(text) && people.every(({ team }) => !team)) return findPlayer(tournament, text);
  return findAmong(
    people.map(({ player }) => player),
    text,
  ).id;
}

/** Streams FIDE's list, which is too large to read whole. It is read as Latin-1, so that each byte is one column. */
async function* listText(path: string): AsyncGenerator<string> {
  try {
    const stream = path === STANDARD_STREAM ? process.stdin : createReadStream(path);
    yield* stream.setEncoding('latin1') as AsyncIterable<string>;
  } catch (error) {
    throw fileFailure(`read ${inputName(path)}`, error);
  }
}

type Backgrounds = Record<string, RatingBackground>;

/** The ratings and K that FIDE's list has for the people who are on it. */
async function readBackgrounds(event: AnyEvent, path: string, rate: Rate): Promise<Backgrounds> {
  const entries = sectionsOf(event).flatMap(({ tournament }) => new People(tournament.history()).all);
  const people = new Map(entries.map(({ player }) => [player.id, player]));
  const { players, unmatched } = await compareWithFideList([...people.values()], listText(path), { rate });
  const absent = new Set(unmatched.map(({ player }) => player));
  return Object.fromEntries(
    players.filter(({ id }) => !absent.has(id)).map(({ id, rating = 0, k = 0 }) => [id, { rating, k }]),
  );
}

/** Caches the list for all sections of an event, because it takes seconds to read and a pipe can be read only once. */
const readings = new WeakMap<AnyEvent, Partial<Record<Rate, Backgrounds>>>();

/** The listed ratings and K of the people in one section. */
async function listedBackgrounds(
  event: AnyEvent,
  tournament: Tournament,
  path: string,
  rate: Rate,
): Promise<Backgrounds> {
  const all = readings.get(event)?.[rate] ?? (await readBackgrounds(event, path, rate));
  readings.set(event, { ...readings.get(event), [rate]: all });
  const own = new Set(new People(tournament.history()).all.map(({ player }) => player.id));
  return Object.fromEntries(Object.entries(all).filter(([id]) => own.has(id)));
}

const ratings = reader({
  group: 'Ratings and PGN',
  summary: 'Print the FIDE rating changes',
  options: {
    player: { value: 'PLAYER', help: "show this player's games one by one" },
    round: roundOption('as of this round; default the latest'),
    rate: rateOption("default by the event's time control"),
    list: { value: 'FILE', help: "take ratings and K from FIDE's list, not from the event" },
    'start-date': {
      value: 'DATE',
      help: "the date that selects the edition of the rules; default the event's start date",
    },
    'whole-matches': { help: 'also rate games that were played after the match was decided' },
  },
  examples: ['ratings open.json --player alder', 'ratings cup.json --rate rapid --list players_list_foa.txt'],
  async run(args, { event, tournament }) {
    const rate = chosenRate(args);
    const list = args.text('list');
    const player = chosenPerson(args, tournament);
    const options = {
      rate,
      round: args.round,
      startDate: args.text('start-date'),
      wholeMatches: args.has('whole-matches'),
      players:
        list === undefined
          ? undefined
          : await listedBackgrounds(event, tournament, list, rate ?? rateOf(tournament.details.timeControl)),
    };
    const data = (): unknown =>
      ratingChanges(tournament, options).filter((row) => row.player === (player ?? row.player));
    return renderReport(ratingReport(tournament, { ...options, player }), args.format, data);
  },
});

const norms = reader({
  group: 'Ratings and PGN',
  summary: 'Print the title norms that were earned, and what other players still need',
  options: {
    player: { value: 'PLAYER', help: "show this player's progress towards every title" },
    all: { help: 'list every missed norm, not only the near misses' },
    round: roundOption('as of this round; default the latest'),
    event: { value: 'KIND', help: 'a kind of event that has special norm rules; see below' },
    rate: rateOption('give standard if FIDE accepts a short time control for norms'),
  },
  details: `The kinds of event:\n${NORM_EVENTS.map((kind) => `  ${kind}`).join('\n')}\n\nThe verdicts are advice, not FIDE's certificate.`,
  examples: ['norms open.json', 'norms open.trf --round 8 --player alder'],
  run(args, { tournament }) {
    const player = chosenPerson(args, tournament);
    const options = { round: args.round, event: args.choice('event', NORM_EVENTS), rate: chosenRate(args) };
    const data = (): unknown => titleNorms(tournament, options).filter((row) => row.player === (player ?? row.player));
    return renderReport(normReport(tournament, { ...options, player, all: args.has('all') }), args.format, data);
  },
});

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
      fideId,
      title,
      name,
      federation,
      born: birthYear,
      standard: standard?.rating,
      rapid: rapid?.rating,
      blitz: blitz?.rating,
    })),
    notes:
      total > entries.length
        ? ['To see the others, raise --limit, or narrow the search with more of the name or --federation.']
        : [],
  };
}

const fideSearch: Subcommand = {
  group: 'Ratings and PGN',
  summary: "Find players in FIDE's rating list",
  usage: 'LIST NAME...',
  formats: TABLE_FORMATS,
  options: {
    federation: { value: 'CODE', help: 'only the players of this federation' },
    limit: { value: 'N', help: 'show this many; default 20' },
    rate: rateOption('which rating the file holds, if it has only one; default standard'),
  },
  details: "LIST is FIDE's list in TXT format, downloaded and unpacked. NAME is part of a name, or a FIDE id.",
  examples: ['fide-search players_list_foa.txt alder ann --federation NOR'],
  async run(args) {
    const path = args.required(0);
    const query = args.rest(1).join(' ');
    const options = {
      federation: args.text('federation'),
      limit: args.integer('limit', 1, 10_000),
      rate: chosenRate(args),
    };
    const { format } = args;
    const found = await searchFideList(listText(path), query, options);
    return renderReport(tableOf(found), format, () => found);
  },
};

function chosenFields(args: Arguments): readonly FideField[] {
  const fieldOf = (text: string): FideField => {
    const field = FIDE_FIELDS.find((known) => known.toLowerCase() === text.trim().toLowerCase());
    if (field) return field;
    throw new Failure(`--fields takes ${FIDE_FIELDS.join(', ')}, not ${quote(text)}.`);
  };
  return args.text('fields')?.split(',').map(fieldOf) ?? FIDE_FIELDS;
}

type Differences = Pick<FideComparison, 'differences' | 'unmatched'>;

/** How each section differs from the list, by its id. The list is read once for each rate of play. */
async function compare(args: Arguments, sections: readonly Section[], list: string): Promise<Map<string, Differences>> {
  const fields = chosenFields(args);
  const rateIn = ({ tournament }: Section): Rate => chosenRate(args) ?? rateOf(tournament.details.timeControl);
  const found = new Map<string, Differences>();
  for (const rate of new Set(sections.map(rateIn))) {
    const alike = sections.filter((section) => rateIn(section) === rate);
    const entrants = new Map(alike.flatMap(({ tournament }) => tournament.players.map((it) => [it.id, it] as const)));
    const { differences, unmatched } = await compareWithFideList([...entrants.values()], listText(list), { rate });
    for (const { id, tournament } of alike) {
      const own = new Set(tournament.players.map((player) => player.id));
      const isOwn = ({ player, team = player }: { player: string; team?: string }): boolean => own.has(team);
      found.set(id, {
        differences: differences.filter((it) => isOwn(it) && fields.includes(it.field)),
        unmatched: unmatched.filter(isOwn),
      });
    }
  }
  return found;
}

const fideUpdate: Subcommand = {
  group: 'Ratings and PGN',
  summary: "Compare the players with FIDE's rating list, and update their data",
  usage: 'FILE LIST',
  covers: everySection,
  options: {
    apply: { help: 'update the players; without this option nothing changes' },
    fields: { value: 'LIST', help: `compare only these fields: ${FIDE_FIELDS.join(',')}` },
    rate: rateOption("default by the event's time control"),
    ...CHANGE_OPTIONS,
  },
  details: "LIST is FIDE's list in TXT format, downloaded and unpacked. Players are found by their FIDE id.",
  examples: [
    'fide-update open.json players_list_foa.txt',
    'fide-update open.json players_list_foa.txt --apply --fields rating,k,title',
  ],
  async run(args) {
    // The list takes seconds to read, so the event is not locked meanwhile.
    const event = await openEvent(args);
    const scope = scopeOf(args, event, everySection);
    const found = await compare(args, scope.sections, args.required(1));
    const parts = scope.sections.map(({ id, tournament }) => ({
      section: id,
      name: tournament.details.name,
      output: toText(fideListReport(tournament, found.get(id) as Differences)),
    }));
    const table = joined(args, scope, parts);
    if ([...found.values()].every(({ differences }) => differences.length === 0)) return table;
    if (!args.has('apply')) return `${table}\nNothing was changed. To update the players, add --apply.\n`;
    await changeEvent(args, (tournament, { id }) => {
      applyFideDifferences(tournament, found.get(id)?.differences ?? [], { reason: args.text('reason') });
    });
    return table;
  },
};

const pgn = reader({
  group: 'Ratings and PGN',
  summary: "Write the games' headers as PGN, for a broadcast or electronic boards",
  formats: ['pgn'],
  options: {
    round: roundOption('only this round; default all'),
  },
  examples: ['pgn open.json --round 3 --output round3.pgn'],
  run(args, { tournament }) {
    return toPGN(tournament, { round: args.round });
  },
});

const COUNTED: readonly [PGNStatus, string][] = [
  ['new', 'new'],
  ['known', 'known already'],
  ['no-result', 'without a result'],
  ['unmatched', 'skipped'],
];

function summaryOf(games: readonly PGNGame[]): string {
  const counts = COUNTED.flatMap(([status, words]) => {
    const { length } = games.filter((game) => game.status === status);
    return length > 0 || status === 'new' ? `${length} ${words}` : [];
  });
  const remarks = games.flatMap(({ line, white, black, problem }) =>
    problem ? `Line ${line}, ${white} - ${black}: ${problem}` : [],
  );
  return lines([...remarks, `Games in the file: ${counts.join(', ')}.`]);
}

const pgnResults: Subcommand = {
  group: 'Ratings and PGN',
  summary: 'Enter the results from a PGN file',
  usage: 'FILE GAMES',
  options: {
    round: roundOption('the round of the games, if their Round tags are wrong'),
    'skip-unmatched': { help: 'skip the games that match no board' },
    encoding: { value: 'NAME', help: "the PGN's encoding, such as windows-1252; default utf-8" },
    ...CHANGE_OPTIONS,
  },
  details:
    'Games are matched by FIDE id, or else by name. If one game is refused, none is entered.\nReading the same file again changes nothing.',
  examples: ['pgn-results open.json games.pgn'],
  async run(args) {
    const path = args.required(1);
    const text = await readText(path, { encoding: args.text('encoding') });
    // The PGN standard allows a file without games, but here it most likely means that an export failed.
    if (text.trim() === '') throw new Failure(`${inputName(path)} is empty.`);
    const options = { round: args.round, skipUnmatched: args.has('skip-unmatched') };
    return changeWhole(
      args,
      (event) => recordGames(sectionsGiven(args, event), text, options),
      ({ value }) => summaryOf(value),
    );
  },
};

export const COMMANDS: Subcommands = {
  ratings,
  norms,
  'fide-search': fideSearch,
  'fide-update': fideUpdate,
  pgn,
  'pgn-results': pgnResults,
};
