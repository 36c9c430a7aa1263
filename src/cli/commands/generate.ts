import { MAX_PLAYERS, MAX_ROUNDS } from '../../core/index.js';
import { pairingSystemById } from '../../pairing/index.js';
import { fideTiebreaks } from '../../tiebreaks/index.js';
import type { Command } from '../command.js';
import { seedFrom, simulate } from '../generator/index.js';
import { FILE_FORMATS, renderTournament } from '../output.js';
import { chosenSystem, DEFAULT_SYSTEM, systemsHelp } from '../systems.js';
import { givenCodes } from '../tiebreaks.js';

const MAX_BOARDS = 20;

/** `wallchart generate`. */
export const command: Command = {
  summary: 'Play a random tournament, with forfeits and byes',
  usage: '[options]',
  maxPositionals: 0,
  formats: FILE_FORMATS,
  options: {
    seed: { value: 'N', short: 's', help: "the same seed gives the same tournament; it stands in the event's name" },
    players: { value: 'N', help: 'the number of players or teams' },
    rounds: { value: 'N', help: 'the number of rounds' },
    system: { value: 'ID', help: `the pairing system; default ${DEFAULT_SYSTEM}` },
    baku: { help: 'use Baku acceleration' },
    boards: { value: 'N', help: 'teams with this many boards; default 4 under a team system' },
    tiebreaks: { value: 'CODES', short: 't', help: 'the tie-breaks that rank the field, such as BH/C1,SB' },
    draws: { value: 'PERCENT', help: 'of the games played' },
    forfeits: { value: 'PERCENT', help: 'of the boards' },
    'half-byes': { value: 'PERCENT', help: 'of the players take a half-point bye' },
    'zero-byes': { value: 'PERCENT', help: 'of the players miss a round' },
    withdrawals: { value: 'PERCENT', help: 'of the players leave early' },
  },
  details: `The seed decides the numbers that you leave out.\n\n${systemsHelp()}`,
  examples: [
    'wallchart generate --players 40 --rounds 7 --seed 1 -o open.trf',
    'wallchart generate --baku --tiebreaks BH/C1,SB | wallchart check',
  ],
  run(args) {
    const [{ format }, tiebreaks] = [args, givenCodes(args)];
    // An unknown code is refused before the games are played, and also where the output would not need it.
    const ranking = fideTiebreaks(tiebreaks ?? []);
    const system = chosenSystem(args) ?? pairingSystemById(DEFAULT_SYSTEM);
    if (system.traits?.scoring?.match?.between === 'players') args.forbid(['boards'], 'where two players play a match');
    if (system.traits?.format === 'round-robin') args.forbid(['half-byes', 'zero-byes'], 'in a round robin');
    const wishes = {
      system,
      players: args.integer('players', 2, MAX_PLAYERS),
      rounds: args.integer('rounds', 1, MAX_ROUNDS),
      boards: args.integer('boards', 1, MAX_BOARDS),
      baku: args.has('baku'),
      tiebreaks,
      draws: args.fraction('draws'),
      forfeits: args.fraction('forfeits'),
      halfByes: args.fraction('half-byes'),
      zeroByes: args.fraction('zero-byes'),
      withdrawals: args.fraction('withdrawals'),
    };
    const tournament = simulate(wishes, seedFrom(args.text('seed')));
    // So is one that does not suit this kind of event, which the TRF writer would pass over.
    tournament.standings(ranking);
    return { output: renderTournament(tournament, format) };
  },
};
