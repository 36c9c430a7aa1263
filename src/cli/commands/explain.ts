import type { Tournament } from '../../core/index.js';
import { explainPair, explainRound } from '../../pairing/index.js';
import { explainTiebreak } from '../../tiebreaks/index.js';
import type { Arguments, Command } from '../command.js';
import { Failure } from '../failure.js';
import { chosenRound, INPUT_OPTIONS, openInput } from '../open.js';
import { json } from '../output.js';
import { findPlayerIdFirst } from '../players.js';
import { printableLines } from '../terminal.js';
import { givenCodes, TIEBREAK_OPTIONS, tiebreakOptions } from '../tiebreaks.js';

interface Explanation {
  text: string;
}

function explainTiebreaks(tournament: Tournament, player: string, args: Arguments): Explanation[] {
  const round = chosenRound(args);
  const codes = givenCodes(args) ?? tournament.tiebreaks;
  if (codes.length === 0) throw new Failure('The file lists no tie-breaks. Name some, as in --tiebreaks BH/C1,SB.');
  return codes.map((code) =>
    explainTiebreak(tournament, player, code, { ...tiebreakOptions(args), round, tiebreaks: codes }),
  );
}

function explanationOf(tournament: Tournament, args: Arguments): Explanation | Explanation[] {
  const [player, other] = args.positionals.slice(1).map((text) => findPlayerIdFirst(tournament, text));
  const bye = args.has('bye');
  if (bye && (player === undefined || other !== undefined)) throw new Failure('--bye goes with one player.');
  if (player !== undefined && other === undefined && !bye) return explainTiebreaks(tournament, player, args);
  if (args.has('tiebreaks')) throw new Failure('--tiebreaks goes with one player, and without --bye.');
  const round = chosenRound(args);
  return player === undefined ? explainRound(tournament, round) : explainPair(tournament, player, other ?? '', round);
}

/** `wallchart explain`. */
export const command: Command = {
  summary: "Explain a Dutch round, why two players do not meet, or one player's tie-breaks",
  usage: '[FILE [PLAYER [PLAYER]]] [options]',
  maxPositionals: 3,
  formats: ['table', 'json'],
  options: {
    round: { value: 'N', short: 'r', help: 'this round; default the last one paired' },
    bye: { help: 'say why the player does not have the bye' },
    ...TIEBREAK_OPTIONS,
    ...INPUT_OPTIONS,
  },
  details: 'A PLAYER is an id or a name.',
  examples: [
    'wallchart explain open.trf --round 4',
    'wallchart explain open.trf 3 7',
    'wallchart explain open.trf 3 --bye',
    'wallchart explain open.trf 3 --tiebreaks BH/C1',
  ],
  async run(args) {
    const { format } = args;
    const { tournament } = await openInput(args);
    const explanation = explanationOf(tournament, args);
    const texts = [explanation].flat().map(({ text }) => `${printableLines(text).trimEnd()}\n`);
    return { output: format === 'json' ? json(explanation) : texts.join('\n') };
  },
};
