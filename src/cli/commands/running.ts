// The commands of a round in play: where the event stands, its results, and undo.
import type { Finding } from '../../audit/index.js';
import { isCompetition, sectionsOf, type AnyEvent } from '../../competition/event.js';
import type { Competition, Section } from '../../competition/index.js';
import type { Board, Tournament } from '../../core/index.js';
import { describeTrial, undo } from '../../desk/changes.js';
import { checkInLines } from '../../desk/check-in.js';
import { byeName } from '../../desk/describe.js';
import { unconfirmedLine, unconfirmedMatches } from '../../desk/matches.js';
import { findPlayer, namesIn } from '../../desk/people.js';
import { noShows, readyMatches } from '../../desk/progress.js';
import {
  enterLines,
  findPlace,
  resultCommands,
  sectionOfBoard,
  teamsWithoutLineUp,
  type ResultEntryOptions,
} from '../../desk/results.js';
import { counted, listed } from '../../desk/words.js';
import type { Arguments, Subcommand, Subcommands } from '../arguments.js';
import { actorOf, CHANGE_OPTIONS, changeEvent, changeWhole, runAll, UPDATE_OPTIONS, updateEvent } from '../change.js';
import { Failure } from '../failure.js';
import { readText, STANDARD_STREAM } from '../files.js';
import { openEvent } from '../open.js';
import { roundOption } from '../options.js';
import { enterSection, inEach, scopeWith, sectionsGiven } from '../scope.js';
import { nextLine, nextLines, noShowLines, progressLine, stageLine } from '../status.js';
import { commandLine, json, lines, type Target } from '../terminal.js';

/** The most boards that `status` lists. A league that is paired in advance lacks hundreds of results. */
const LISTED_BOARDS = 30;

function statusLines(tournament: Tournament, target: Target): string[] {
  const name = namesIn(tournament);
  const missing = tournament.missingResults();
  const { byId } = tournament.history();
  const gone = tournament
    .standings([])
    .flatMap(({ player, withdrawn }) => (withdrawn ? { player, to: byId.get(player)?.status.movedTo } : []));
  const withdrawn = gone.filter(({ to }) => to === undefined).map(({ player }) => name(player));
  const moves = gone.flatMap(({ player, to }) => (to === undefined ? [] : `${name(player)} has moved to ${to}.`));
  const byes = tournament.requestedByes.filter(({ round }) => round > tournament.currentRound);
  const ready = readyMatches(tournament).map((number) => `m${number}`);
  const boards = missing.slice(0, LISTED_BOARDS).map(({ round, board, white, black, adjourned }) => {
    return `  Round ${round}, board ${board}: ${name(white)} - ${name(black)}${adjourned ? ', adjourned' : ''}`;
  });
  return [
    progressLine(tournament),
    ...(withdrawn.length > 0 ? [`Withdrawn: ${listed(withdrawn)}.`] : []),
    ...moves,
    ...byes.map(({ player, round, kind }) => `${name(player)} has ${byeName(tournament, kind)} in round ${round}.`),
    ...checkInLines(tournament),
    ...noShowLines(tournament, target),
    ...(missing.length > 0 ? ['Missing:', ...boards] : []),
    ...(missing.length > LISTED_BOARDS ? [`  and ${missing.length - LISTED_BOARDS} more`] : []),
    ...unconfirmedMatches(tournament).map((match) => `${unconfirmedLine(match, name)}.`),
    ...(ready.length > 0 ? [`Ready to start, and listed by "wallchart next": ${listed(ready)}.`] : []),
  ];
}

function statusData(tournament: Tournament, target: Target, findings: readonly Finding[]): object {
  const { currentRound, rounds, isComplete, playerCount, details } = tournament;
  const progress = { name: details.name, players: playerCount, currentRound, rounds, isComplete };
  return {
    ...progress,
    missing: tournament.missingResults(),
    unconfirmed: unconfirmedMatches(tournament),
    noShows: noShows(tournament),
    checkIn: tournament.checkInList,
    findings,
    next: nextLine(tournament, target),
  };
}

const auditLines = ({ length }: readonly Finding[], target: Target): string[] =>
  length > 0 ? [`The audit has ${counted(length, 'finding')}: ${commandLine('check', target)}`] : [];

/** `findingsIn` gives the findings of one section. */
function competitionStatus(
  args: Arguments,
  competition: Competition,
  findingsIn: (section: Section) => Finding[],
): string {
  const path = args.required(0);
  const { details, playerCount, isComplete, stages } = competition;
  const sections = sectionsGiven(args, competition);
  const next = nextLines(competition, path);
  if (args.format === 'json') {
    return json({
      name: details.name,
      players: playerCount,
      isComplete,
      sections: sections.map((section) => {
        const { id, limits, stage, tournament } = section;
        return { section: id, limits, stage, ...statusData(tournament, { path, section: id }, findingsIn(section)) };
      }),
      stages,
      next: next.join(' '),
    });
  }
  const sectionLines = sections.flatMap(({ id, tournament }) => {
    const [progress = '', ...rest] = statusLines(tournament, { path, section: id });
    return [`${id}: ${progress}`, ...rest.map((line) => `  ${line}`)];
  });
  const audited = auditLines(sections.flatMap(findingsIn), path);
  return lines([details.name ?? path, ...sectionLines, ...stages.map(stageLine), ...audited, ...next]);
}

const status: Subcommand = {
  group: 'Run an event',
  summary: 'Say where the event stands, what is missing and what to type next',
  usage: 'FILE',
  formats: ['table', 'json'],
  examples: ['status open.json'],
  async run(args) {
    const event = await openEvent(args);
    const { audit } = await import('../../audit/index.js');
    const shared = isCompetition(event) ? event.findings() : [];
    const findingsIn = ({ id, tournament }: Section): Finding[] => [
      ...audit(tournament, { imported: false }),
      ...shared.filter(({ section }) => section === id),
    ];
    const { sections, kind } = scopeWith(args, event, sectionsGiven(args, event));
    if (kind !== 'given' && isCompetition(event)) return competitionStatus(args, event, findingsIn);
    const section = sections[0] as Section;
    enterSection(args, event, section);
    const { tournament } = section;
    const { target } = args;
    const findings = findingsIn(section);
    if (args.format === 'json') return json(statusData(tournament, target, findings));
    return lines([
      tournament.details.name ?? args.required(0),
      ...statusLines(tournament, target),
      ...auditLines(findings, target),
      nextLine(tournament, target),
    ]);
  },
};

const FORMS_HELP = `A BOARD is a board number, or part of a player's name. In a RESULT, White comes first:
  1-0  0-1  1/2  ½-½  0.5-0.5  =   a game that was played
  +-  -+  --                       a forfeit: won by White, won by Black, lost by both
  0-0  ½-0  0-½                    an unusual result of a game that was played
  adj                              adjourned
  3-1  2.5-1.5  2-0-1              a score, where the game has one; a third number counts drawn games
  1-1w  1-1b                       a level score, won by the first or the second side
  1-1p4-3  "1-1 (4-3 pens)"        a score, and the shoot-out after it
  11-9,8-11,11-5                   the points of each game, as in table tennis
  1,=,0,+-                         the games of a match; BOARD 3.2 is the second game of match 3
A BOARD may also be an id from "matches", such as R2M3. The result then follows the order of that list.
In a knockout, m5 is match 5 of the bracket. In a match of several games, 1-0, 0-1 or = enters the next game.`;

const UNRATED_OPTION = { help: 'the game was played, but is not to be rated' };

const WHITE_OPTION = {
  value: 'PLAYER',
  help: 'the player who had White in this game of a match; a drawn Armageddon needs it',
};

const entryOptions = (args: Arguments): ResultEntryOptions => ({
  ratingOnly: args.flag('rating-only'),
  unrated: args.flag('unrated'),
  force: args.has('force'),
  reason: args.text('reason'),
});

/** The options for a result whose board the command line names. */
function boardOptions(args: Arguments, tournament: Tournament): ResultEntryOptions {
  const white = args.text('white');
  return { ...entryOptions(args), white: white === undefined ? undefined : findPlayer(tournament, white) };
}

/** The lines for the end of a round: the no-shows of these sections, and what to type next. */
function endOfRoundLines(event: AnyEvent, sections: readonly Section[], path: string): string[] {
  const targetOf = (section: string): Target => (sectionsOf(event).length > 1 ? { path, section } : path);
  return [
    ...sections.flatMap(({ id, tournament }) => noShowLines(tournament, targetOf(id))),
    ...nextLines(event, path),
  ];
}

async function askAtTerminal(args: Arguments): Promise<string> {
  args.forbid(['dry-run'], 'where each result is saved as it is typed');
  // Node's `readline` takes a while to load.
  const { askForResults } = await import('../prompt.js');
  const sections = sectionsGiven(args, await openEvent(args));
  await askForResults(sections, args.round, ({ section, round, white, black }, text, correct) =>
    changeWhole(args, (event) => {
      // The board is found by its players, so the result is refused if another terminal has changed the pairing.
      const { tournament } = sectionsOf(event).find(({ id }) => id === section.id) ?? {};
      const board = tournament?.boards(round).find((it) => it.white === white && it.black === black);
      if (!tournament || !board)
        throw new Failure('Someone else has changed this board. Stop with q, and start again.');
      runAll(tournament, resultCommands(tournament, { board }, text, { ...entryOptions(args), correct }), args);
    }),
  );
  const event = await openEvent(args);
  return lines(endOfRoundLines(event, sectionsGiven(args, event), args.required(0)));
}

/** Enters the result of the board that the command line names, and returns its section. */
function enterOne(args: Arguments, event: AnyEvent, where: string, text: string): readonly Section[] {
  const section = sectionOfBoard(sectionsGiven(args, event), where, args.round, true);
  inEach(args, event, scopeWith(args, event, [section], 'found'), ({ tournament }) => {
    const place = findPlace(tournament, where, args.round);
    runAll(tournament, resultCommands(tournament, place, text, boardOptions(args, tournament)), args);
  });
  return [section];
}

const result: Subcommand = {
  group: 'Run an event',
  summary: 'Enter one result, or those of a whole round',
  usage: 'FILE [BOARD RESULT]',
  options: {
    round: roundOption('the round; needed if several are open, or all were paired in advance'),
    unrated: UNRATED_OPTION,
    white: WHITE_OPTION,
    ...CHANGE_OPTIONS,
  },
  details: `${FORMS_HELP}

Without a board, it asks for each missing result. From a pipe it reads one line for each board:
RESULT, or BOARD RESULT, or an empty line to skip the board.`,
  examples: ['result open.json 3 1-0', 'result open.json', 'result open.json < round-2.txt'],
  remedies: { recordResult: '', recordBoard: 'BOARD.GAME RESULT', adjourn: 'BOARD adj' },
  async run(args) {
    const path = args.required(0);
    const where = args.positionals[1];
    if (where === undefined) args.forbid(['white'], 'without a board');
    if (where === undefined && process.stdin.isTTY) return askAtTerminal(args);
    // Standard input is read to its end first, so that a slow pipe does not hold the lock.
    const text = where === undefined ? await readText(STANDARD_STREAM, {}) : args.required(2);
    if (text.trim() === '')
      throw new Failure('No result was given. Name a board and its result, or pipe in a line for each.');
    const enter = (event: AnyEvent): readonly Section[] => {
      if (where !== undefined) return enterOne(args, event, where, text);
      const sections = sectionsGiven(args, event);
      enterLines(sections, text, args.round, entryOptions(args));
      return sections;
    };
    return changeWhole(args, enter, (trial) => {
      const { after, value: sections } = trial;
      const isOver = sections.every(({ tournament }) =>
        tournament.missingResults().every(({ adjourned }) => adjourned),
      );
      return lines([
        ...describeTrial(trial),
        ...(isOver || where === undefined ? endOfRoundLines(after, sections, path) : []),
      ]);
    });
  },
};

const correct: Subcommand = {
  group: 'Run an event',
  summary: 'Correct a result, or clear it',
  usage: 'FILE BOARD RESULT',
  options: {
    round: roundOption('the round; default the round in play'),
    'rating-only': { help: 'correct the result for the rating report only, and leave the standings as they are' },
    unrated: UNRATED_OPTION,
    white: WHITE_OPTION,
    ...CHANGE_OPTIONS,
  },
  details: `${FORMS_HELP}\nThe RESULT none clears the board's result. With a BOARD such as 3.2, it clears only that game.`,
  examples: ['correct open.json 3 0-1', 'correct open.json Birch 1/2 --round 2'],
  remedies: { updateResult: 'BOARD RESULT', updateBoard: 'BOARD.GAME RESULT', clearResult: 'BOARD none' },
  run(args) {
    const enter = (tournament: Tournament): Board => {
      const place = findPlace(tournament, args.required(1), args.round ?? tournament.roundInPlay);
      const commands = resultCommands(tournament, place, args.required(2), {
        ...boardOptions(args, tournament),
        correct: true,
      });
      runAll(tournament, commands, args);
      return place.board;
    };
    return changeEvent(args, enter, (trial) => {
      const { after, value: board } = trial;
      const lineUp = commandLine('lineup', args.target, `TEAM MEMBER... --round ${board.round}`);
      const teams = teamsWithoutLineUp(after, board).map(namesIn(after));
      const reminder =
        teams.length > 0 ? [`Say who played for ${listed(teams)}, or the games cannot be rated: ${lineUp}`] : [];
      return lines([...describeTrial(trial), ...reminder]);
    });
  },
};

const undoCommand: Subcommand = {
  group: 'Run an event',
  summary: 'Take back your last command that changed the file',
  usage: 'FILE',
  options: UPDATE_OPTIONS,
  details:
    'Repeat it to go further back. It never takes back a change that was made under another --actor.\nAll sections share one history. With --section, it refuses to undo a change in any other section.',
  examples: ['undo open.json'],
  remedies: { revert: '' },
  async run(args) {
    const undone = await updateEvent(args, (event, history) => {
      const sections = args.has('section') ? sectionsGiven(args, event).map(({ id }) => id) : undefined;
      return undo(event, history, { actor: actorOf(args), reason: args.text('reason'), sections });
    });
    return lines(undone.map((line) => `${args.has('dry-run') ? 'Would undo' : 'Undone'}: ${line}`));
  },
};

export const COMMANDS: Subcommands = { status, result, correct, undo: undoCommand };
