// The list of matches, and the results that their players report.
import type { Command, Tournament } from '../../core/index.js';
import { findPlayer } from '../../desk/people.js';
import { typedResult } from '../../desk/results.js';
import { chosenMatches, matchList } from '../../reports/matches.js';
import type { Arguments, Subcommand, Subcommands } from '../arguments.js';
import { CHANGE_OPTIONS, changeEvent, runAll } from '../change.js';
import { reader } from '../open.js';
import { roundOption } from '../options.js';
import { renderReport } from '../output.js';

const matches = reader({
  summary: 'List the matches and their ids, including those whose players are not known yet',
  options: {
    round: roundOption('only this round'),
    player: { value: 'PLAYER', help: "only this player's matches" },
    open: { help: 'only the matches that have no result yet' },
  },
  details:
    '"result" and "correct" take an id in place of a board. Type the result with the sides in the order shown here.',
  examples: ['matches cup.json', 'matches league.json --player Birch --open'],
  covers: ({ tournament }, args) => !args.has('open') || !tournament.isComplete,
  run(args, { tournament }) {
    const player = args.text('player');
    const options = { round: args.round, player: player && findPlayer(tournament, player), open: args.has('open') };
    return renderReport(matchList(tournament, options), args.format, () => chosenMatches(tournament, options));
  },
});

const ORDER_HELP =
  'MATCH is an id from "matches". Type a RESULT with the sides in the order of that list, whoever PLAYER is.';

/** Runs the command that a player sends, with the result if one was typed. */
function send(args: Arguments, type: 'reportResult' | 'confirmResult' | 'disputeResult'): Promise<string> {
  const match = args.required(1);
  const who = args.required(2);
  const text = type === 'reportResult' ? args.required(3) : args.positionals[3];
  const commandFor = (tournament: Tournament): Command => {
    const sender = { match, player: findPlayer(tournament, who) };
    if (text === undefined || type === 'disputeResult') return { type, ...sender };
    return { type, ...sender, ...typedResult(tournament, text, args.has('force')) } as Command;
  };
  return changeEvent(args, (tournament) => {
    runAll(tournament, [commandFor(tournament)], args);
  });
}

const reportResult: Subcommand = {
  group: 'Run an event',
  summary: "Record one side's report of a result; it counts once the other side agrees",
  usage: 'FILE MATCH PLAYER RESULT',
  options: CHANGE_OPTIONS,
  details: `${ORDER_HELP}\nIf the other side has reported the same result, it is entered. If the two differ, the match is disputed.`,
  examples: ['report-result league.json R1-2-3 Birch 3-1'],
  remedies: { reportResult: 'MATCH PLAYER RESULT' },
  run: (args) => send(args, 'reportResult'),
};

const confirm: Subcommand = {
  group: 'Run an event',
  summary: 'Confirm a result that the other side has reported',
  usage: 'FILE MATCH PLAYER [RESULT]',
  options: CHANGE_OPTIONS,
  details: `PLAYER is the one who agrees. If you give a RESULT, it must match the report.\n${ORDER_HELP}`,
  examples: ['confirm league.json R1-2-3 Cedar'],
  remedies: { confirmResult: 'MATCH PLAYER' },
  run: (args) => send(args, 'confirmResult'),
};

const dispute: Subcommand = {
  group: 'Run an event',
  summary: 'Dispute a result that the other side has reported',
  usage: 'FILE MATCH PLAYER',
  options: CHANGE_OPTIONS,
  details:
    'PLAYER is the one who disagrees. Settle it with "result", or drop the report with "correct FILE MATCH none".',
  examples: ['dispute league.json R1-2-3 Cedar --reason "It was 2-1"'],
  remedies: { disputeResult: 'MATCH PLAYER' },
  run: (args) => send(args, 'disputeResult'),
};

export const COMMANDS: Subcommands = { matches, 'report-result': reportResult, confirm, dispute };
