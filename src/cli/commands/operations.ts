// The table of simple subcommands. Each row turns a command line into library commands, and a new operation needs only
// a row.
import { sectionsOf, type AnyEvent } from '../../competition/event.js';
import type { Section } from '../../competition/index.js';
import { quote, type Command, type Erased, type Player, type Tournament } from '../../core/index.js';
import { runOn } from '../../desk/changes.js';
import { describeErasure } from '../../desk/describe.js';
import { groupsSharing, hasGroupsSharing } from '../../desk/fields.js';
import { findField } from '../../text/fields.js';
import { everyoneIn, findIn, findMember, namesIn, newPerson, playerFinder } from '../../desk/people.js';
import { byeCommand, memberCommand, valuesCommand } from '../../desk/requests.js';
import { findPlace } from '../../desk/results.js';
import { toNumber, toRounds, type Arguments, type Subcommand, type Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeEvent, changeWhole, runAll } from '../change.js';
import { Failure } from '../failure.js';
import { givenPerson, PERSON_OPTIONS, PLAYER_HELP, roundOption } from '../options.js';
import { sectionsGiven } from '../scope.js';
import { lines } from '../terminal.js';

/** The input from which a row builds its commands. */
interface Request {
  args: Arguments;
  tournament: Tournament;
  /** The competition that the tournament is a section of, or else the tournament. */
  event: AnyEvent;
  /** Finds a player's id from a typed number, id or name. */
  find: (text: string) => string;
  /** Finds the id of the player whom the positional argument at `index` names. */
  player: (index: number) => string;
}

interface Operation extends Omit<Subcommand, 'run'> {
  /** The operation concerns a person, so it applies in all of their sections unless `--section` is given. */
  isPersonal?: true;
  commands: (request: Request) => Command | Command[];
}

const MAX_POINTS = 9999;

function toPoints(name: string, text: string): number {
  const size = toNumber(name, text.replace(/^[-+]/, ''), 0, MAX_POINTS, false);
  return text.startsWith('-') ? -size : size;
}

const teamOf = ({ tournament, player }: Request): Player => tournament.card(player(1)).player;

function banCommands({ args, tournament, find }: Request): Command[] {
  if (args.has('lift')) args.forbid(['rounds', 'avoid'], 'with --lift');
  if (!args.has('avoid')) args.forbid(['max-gap'], 'without --avoid');
  const field = args.text('same');
  const named = args.positionals.slice(1);
  if (field === undefined ? named.length < 2 : named.length > 0) {
    throw new Failure('Name two or more players, or give --same.');
  }
  const gap = args.text('max-gap');
  const maxScoreGap = gap === undefined ? undefined : toNumber('--max-gap', gap, 0, Infinity, false);
  const rounds = args.has('rounds') ? toRounds('--rounds', args.all('rounds')) : undefined;
  return (field === undefined ? [named.map(find)] : groupsSharing(tournament, field)).map((players) => {
    if (args.has('lift')) return { type: 'allowPairing', players };
    return args.has('avoid')
      ? { type: 'avoidPairing', players, rounds, maxScoreGap }
      : { type: 'forbidPairing', players, rounds };
  });
}

const OPERATIONS: Readonly<Record<string, Operation>> = {
  finish: {
    group: 'Run an event',
    summary: 'End the event after the current round',
    usage: 'FILE',
    examples: ['finish club.json'],
    remedies: { finish: '' },
    covers: ({ tournament }) => !tournament.isComplete,
    commands: () => ({ type: 'finish' }),
  },
  edit: {
    group: 'Players',
    summary: "Correct a player's name, rating or other data",
    usage: 'FILE PLAYER',
    options: {
      name: { value: 'NAME', help: 'the name, such as "Alder, Ann"' },
      member: { value: 'MEMBER', help: 'edit this member of the team, given by roster position or name' },
      ...PERSON_OPTIONS,
    },
    details: 'An empty value removes a field.',
    examples: ['edit open.json Birch --rating 1875', 'edit open.json 12 --fixed-board 1'],
    remedies: { updatePlayer: 'PLAYER' },
    isPersonal: true,
    commands(request) {
      const team = teamOf(request);
      const changes = givenPerson(request.args);
      const member = request.args.text('member');
      if (Object.keys(changes).length === 0) throw new Failure('Say what to correct, as in --rating 1875.');
      if (member === undefined) return { type: 'updatePlayer', player: team.id, changes };
      return memberCommand(team, findMember(team, member), changes);
    },
  },
  bye: {
    group: 'Players',
    summary: 'Give a player a bye',
    usage: 'FILE PLAYER [ROUND...]',
    options: {
      kind: { value: 'KIND', help: 'half (default), zero, full, or pairing for the allocated bye' },
      round: roundOption('the same as ROUND'),
      cancel: { help: 'cancel a bye in a round that is not paired yet' },
    },
    details:
      'The default is the next round.\nIn a round that is already paired, it changes the bye of a player who has no board.',
    examples: ['bye open.json Birch 3', 'bye open.json 12 4-5 --kind zero'],
    remedies: { requestBye: 'PLAYER', cancelBye: 'PLAYER --cancel' },
    commands({ args, tournament, player }) {
      const kind = args.choice('kind', ['half', 'zero', 'full', 'pairing'] as const) ?? 'half';
      const rounds = toRounds('ROUND', [...args.positionals.slice(2), ...args.all('round')]);
      return (rounds.length > 0 ? rounds : [tournament.currentRound + 1]).map((round) =>
        args.has('cancel')
          ? { type: 'cancelBye', player: player(1), round }
          : byeCommand(tournament, player(1), round, `${kind}-bye`),
      );
    },
  },
  withdraw: {
    group: 'Players',
    summary: 'Withdraw a player from the next round on',
    usage: 'FILE PLAYER',
    options: {
      'fifty-percent': {
        help: 'in a round robin, annul the results of a player who has played under half of the games',
      },
    },
    details: 'If the player has a game in the current round, it still needs a result.',
    examples: ['withdraw open.json Birch'],
    remedies: { withdraw: 'PLAYER' },
    commands: ({ args, player }) => ({
      type: 'withdraw',
      player: player(1),
      fiftyPercentRule: args.flag('fifty-percent'),
    }),
  },
  reenter: {
    group: 'Players',
    summary: 'Let a player give up their score and start again',
    usage: 'FILE PLAYER',
    options: {
      missed: { value: 'KIND', help: 'the bye for each round that is already paired: half (default) or zero' },
    },
    details:
      "The old entry keeps its games and wins no prize. The new entry is not paired against the old one's opponents.",
    examples: ['reenter open.json Birch'],
    remedies: { reenter: 'PLAYER' },
    commands({ args, player }) {
      const missed = args.choice('missed', ['zero', 'half'] as const);
      return { type: 'reenter', player: player(1), missedRounds: missed && `${missed}-bye` };
    },
  },
  rejoin: {
    group: 'Players',
    summary: 'Bring a withdrawn player back into the pairings',
    usage: 'FILE PLAYER',
    examples: ['rejoin open.json Birch'],
    remedies: { rejoin: 'PLAYER' },
    commands: ({ player }) => ({ type: 'rejoin', player: player(1) }),
  },
  ban: {
    group: 'Players',
    summary: 'Keep players from being paired with each other',
    usage: 'FILE PLAYER PLAYER...',
    options: {
      same: { value: 'FIELD', help: 'instead of naming players: keep apart all who share this field, such as club' },
      rounds: { value: 'LIST', help: 'the rounds, such as 1-3 or 1,5; default all remaining rounds' },
      avoid: { help: 'let them meet if the round cannot be paired otherwise' },
      'max-gap': {
        value: 'POINTS',
        help: 'with --avoid: also let them meet if scores on a board would otherwise differ by more',
      },
      lift: { help: 'lift the ban on exactly these players' },
    },
    examples: ['ban open.json Alder Birch', 'ban school.json --same club --avoid --rounds 1-3'],
    remedies: {
      forbidPairing: 'PLAYER PLAYER',
      avoidPairing: 'PLAYER PLAYER --avoid',
      allowPairing: 'PLAYER PLAYER --lift',
    },
    covers: ({ tournament }, args) => !tournament.isComplete && hasGroupsSharing(tournament, args.text('same') ?? ''),
    commands: banCommands,
  },
  adjust: {
    group: 'Players',
    summary: 'Give a player a bonus or a penalty',
    usage: 'FILE PLAYER POINTS --reason TEXT',
    options: {
      round: roundOption('the first round whose standings include it; default the round in play'),
      secondary: { value: 'POINTS', help: 'points to add to the secondary score of a match event' },
      'standings-only': { help: 'count the points in the standings, but not for pairing' },
    },
    details: 'The points count in the standings, and for pairing from the next round on.',
    examples: ['adjust open.json Birch -0.5 --reason "late twice"'],
    remedies: { adjustScore: 'PLAYER POINTS --reason TEXT' },
    commands({ args, player }) {
      const reason = args.text('reason');
      const secondary = args.text('secondary');
      if (reason === undefined) throw new Failure('Say why with --reason. It is printed below the standings.');
      return {
        type: 'adjustScore',
        player: player(1),
        points: toPoints('POINTS', args.required(2)),
        reason,
        round: args.round,
        secondaryPoints: secondary === undefined ? undefined : toPoints('--secondary', secondary),
        standingsOnly: args.flag('standings-only'),
      };
    },
  },
  expel: {
    group: 'Players',
    summary: 'Take a player out of the pairings, the standings and the prizes',
    usage: 'FILE PLAYER',
    details: 'The opponents keep their results against the player.',
    examples: ['expel open.json Birch --reason "phone in the hall"'],
    commands: ({ player }) => ({ type: 'expel', player: player(1) }),
  },
  replace: {
    group: 'Players',
    summary: 'Replace a player with a newcomer, who takes over the start number and results',
    usage: 'FILE PLAYER NAME',
    options: PERSON_OPTIONS,
    examples: ['replace league.json Birch "Elm, Di" --rating 1900'],
    remedies: { replacePlayer: 'PLAYER NAME' },
    commands: ({ args, event, player }) => ({
      type: 'replacePlayer',
      player: player(1),
      replacement: newPerson(event, args.required(2), givenPerson(args)),
    }),
  },
  renumber: {
    group: 'Players',
    summary: 'Exchange the start numbers of two players of equal rating',
    usage: 'FILE PLAYER PLAYER',
    examples: ['renumber open.json 7 8'],
    remedies: { exchangeNumbers: 'PLAYER PLAYER' },
    commands: ({ player }) => ({ type: 'exchangeNumbers', players: [player(1), player(2)] }),
  },
  remove: {
    group: 'Players',
    summary: 'Delete a player who was never paired',
    usage: 'FILE PLAYER',
    examples: ['remove open.json Birch'],
    remedies: { removePlayer: 'PLAYER' },
    commands: ({ player }) => ({ type: 'removePlayer', player: player(1) }),
  },
  lineup: {
    group: 'Players',
    summary: 'Say who plays for a team in a round',
    usage: 'FILE TEAM MEMBER...',
    options: { round: roundOption('the round; default the round in play') },
    details: 'List the members in board order, by roster position or by name. Type none for an empty board.',
    examples: ['lineup league.json North 1 2 4 5'],
    remedies: { setLineUp: 'TEAM MEMBER...' },
    commands(request) {
      const { args, tournament } = request;
      const team = teamOf(request);
      const members = args.rest(2).map((text) => (text === 'none' ? null : findMember(team, text).id));
      return { type: 'setLineUp', round: args.round ?? tournament.roundInPlay, player: team.id, members };
    },
  },
  lots: {
    group: 'Players',
    summary: 'Draw lots for the tie-break LOTS, or enter lots that were drawn',
    usage: 'FILE [PLAYER...]',
    details: 'If you name players, they rank in that order, best first. Otherwise the lots are drawn at random.',
    examples: ['lots open.json', 'lots open.json Birch Alder'],
    remedies: { drawLots: '' },
    covers: ({ tournament }) => tournament.tiebreaks.includes('LOTS'),
    commands({ args, tournament, find }) {
      const values = args.positionals.slice(1).map((text, place, all) => [find(text), all.length - place] as const);
      return values.length === 0 ? { type: 'drawLots' } : valuesCommand(tournament, 'LOTS', values);
    },
  },
  values: {
    group: 'Players',
    summary: 'Enter your own values for the tie-break EXT:NAME',
    usage: 'FILE NAME PLAYER=VALUE...',
    details: 'Higher values rank first.',
    examples: ['values open.json blitz Alder=2 Birch=1.5'],
    remedies: { setTiebreakValues: 'NAME PLAYER=VALUE...' },
    commands({ args, tournament, find }) {
      const name = args.required(1).replace(/^EXT:/i, '');
      const values = args.rest(2).map((text) => {
        const [, player, value] = /^(.+)=(-?\d+(?:\.\d+)?)$/.exec(text) ?? [];
        if (player === undefined) throw new Failure(`Give each value as in Alder=1.5, not ${quote(text)}.`);
        return [find(player), Number(value)] as const;
      });
      return valuesCommand(tournament, name, values);
    },
  },
  swap: {
    group: 'Boards, by hand',
    summary: 'Exchange the places of two players in the current round',
    usage: 'FILE PLAYER PLAYER',
    details: 'If the two players are opponents, they exchange colours.',
    examples: ['swap open.json Alder Birch --force'],
    remedies: { swapPlayers: 'PLAYER PLAYER' },
    commands: ({ player }) => ({ type: 'swapPlayers', players: [player(1), player(2)] }),
  },
  board: {
    group: 'Boards, by hand',
    summary: 'Add a board to the current round, or remove one',
    usage: 'FILE WHITE BLACK',
    options: {
      remove: { help: 'remove the board of these two players' },
      'discard-results': { help: 'remove the board even if it has a result' },
    },
    details: `${PLAYER_HELP} A new board replaces any bye that the two players have.`,
    examples: ['board open.json Alder Birch --force', 'board open.json 3 7 --remove --force'],
    remedies: { addBoard: 'WHITE BLACK', removeBoard: 'WHITE BLACK --remove' },
    commands({ args, player }) {
      const pair = { white: player(1), black: player(2) };
      if (!args.has('remove')) return { type: 'addBoard', ...pair };
      return { type: 'removeBoard', ...pair, discardResults: args.flag('discard-results') };
    },
  },
  reverse: {
    group: 'Boards, by hand',
    summary: 'Record that a game was played with the colours reversed',
    usage: 'FILE BOARD',
    options: { round: roundOption('the round; default the round in play') },
    details: 'A BOARD is its number, or part of the name of one of its players. Each player keeps their result.',
    examples: ['reverse open.json 3'],
    remedies: { reverseColors: 'BOARD' },
    commands({ args, tournament }) {
      const place = findPlace(tournament, args.required(1), args.round ?? tournament.roundInPlay);
      const { round, white, black } = place.board;
      return { type: 'reverseColors', round, white, black };
    },
  },
  unpair: {
    group: 'Boards, by hand',
    summary: "Take back the current round's pairings",
    usage: 'FILE',
    options: { 'discard-results': { help: 'go ahead even if the round has results' } },
    examples: ['unpair open.json'],
    remedies: { unpairRound: '' },
    commands: ({ args }) => ({ type: 'unpairRound', discardResults: args.flag('discard-results') }),
  },
};

/** The first section that contains the person whom `text` names. */
function firstSectionOf(args: Arguments, event: AnyEvent, text: string): Section {
  const given = sectionsGiven(args, event);
  return (given.length > 1 ? findIn(given, text).sections : given)[0] as Section;
}

function toSubcommand({ commands, isPersonal, ...row }: Operation): Subcommand {
  const details = [row.usage.includes('PLAYER') ? PLAYER_HELP : '', row.details ?? ''];
  const commandsIn = (args: Arguments, tournament: Tournament, event: AnyEvent): Command[] => {
    const find = playerFinder(tournament);
    const player = (index: number): string => find(args.required(index));
    return [commands({ args, tournament, event, find, player })].flat();
  };
  return {
    ...row,
    options: { ...row.options, ...CHANGE_OPTIONS },
    details: details.join('\n').trim(),
    run(args) {
      if (!isPersonal || args.has('section')) {
        return changeEvent(args, (tournament, _, event) => {
          runAll(tournament, commandsIn(args, tournament, event), args);
        });
      }
      return changeWhole(args, (event) => {
        runAll(event, commandsIn(args, firstSectionOf(args, event, args.required(1)).tournament, event), args);
      });
    },
  };
}

function erasureOf(args: Arguments, event: AnyEvent): Command<'erasePlayer'> {
  const text = args.required(1);
  const member = args.text('member');
  // Someone who was removed is no longer among the players, but is still in the log.
  const id = /^id:(.+)/.exec(text)?.[1] ?? playerFinder(firstSectionOf(args, event, text).tournament)(text);
  const people = sectionsOf(event).flatMap(({ tournament }) => everyoneIn(tournament));
  const fields = args.has('field') ? args.all('field').map((field) => findField(people, field) ?? field) : undefined;
  if (member === undefined) return { type: 'erasePlayer', player: id, fields };
  const teamOfId = (): Player => firstSectionOf(args, event, `id:${id}`).tournament.card(id).player;
  const player = /^id:(.+)/.exec(member)?.[1] ?? findMember(teamOfId(), member).id;
  return { type: 'erasePlayer', player, team: id, fields };
}

/** This is not a row of the table, because it takes no reason and reports what it erased. */
const erase: Subcommand = {
  group: 'Players',
  summary: "Erase a person's data everywhere in the file, and keep the results",
  usage: 'FILE PLAYER --force',
  options: {
    field: { value: 'FIELD', help: 'erase only this field; may be repeated' },
    member: { value: 'MEMBER', help: 'erase only this member of the team, given by roster position or name' },
    force: { help: 'required, because an erasure cannot be undone' },
  },
  details: `${PLAYER_HELP} For someone who was removed, give the id as id:p7.`,
  examples: ['erase open.json Birch --field E-mail --force'],
  run: (args) =>
    changeWhole(
      args,
      (event) => {
        const erased = runOn(event, erasureOf(args, event)) as Erased;
        if (args.has('force')) return erased;
        throw new Failure('An erasure cannot be undone, and nor can any command before it. To go ahead, add --force.');
      },
      ({ before, value }) => lines(describeErasure(value, namesIn(before))),
    ),
};

export const COMMANDS: Subcommands = {
  ...Object.fromEntries(Object.entries(OPERATIONS).map(([name, row]) => [name, toSubcommand(row)])),
  erase,
};
