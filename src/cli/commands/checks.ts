// The commands that check and explain an event: `check`, `explain` and `log`.
import type { Line } from '../../audit/rounds.js';
import { isCompetition, sectionsOf, type AnyEvent } from '../../competition/event.js';
import type { CompetitionChange } from '../../competition/index.js';
import { type Change, type Namer, type Tournament } from '../../core/index.js';
import { checkEvent, type RoundVerdict, type Verdict } from '../../desk/check.js';
import { describeIn } from '../../desk/describe-event.js';
import { findIn, findPlayer, namesIn } from '../../desk/people.js';
import { roundToExplain } from '../../desk/explain.js';
import { explainKeizer } from '../../games/index.js';
import { explainPair, explainPlayer, explainRound } from '../../pairing/index.js';
import type { Report, Row } from '../../reports/index.js';
import { explainTiebreak } from '../../tiebreaks/index.js';
import type { Arguments, Subcommands } from '../arguments.js';
import { EXIT, Failure, toFailure } from '../failure.js';
import { reader, systemsHelp } from '../open.js';
import { givenCodes, givenTiebreaks, PLAYER_HELP, roundOption, TIEBREAK_OPTIONS, tiebreakOptions } from '../options.js';
import { renderReport } from '../output.js';
import { isInPlay } from '../scope.js';
import { complain, json, lines, printableLines, withProgress } from '../terminal.js';

function roundRows({ round, byHand, unpairable, expected, found }: RoundVerdict, name: Namer): Row[] {
  const where = `Round ${round}${byHand ? ', paired by hand' : ''}`;
  if (unpairable) return [{ where, expected: 'no legal pairing', found: 'paired' }];
  const shown = (line: Line | undefined): string | undefined =>
    line && `${name(line.white)} - ${line.black ? name(line.black) : 'bye'}`;
  return Array.from({ length: Math.max(expected.length, found.length) }, (_, index) => ({
    where,
    expected: shown(expected[index]),
    found: shown(found[index]),
  }));
}

function summaryLines({ roundsChecked, rounds, standingsChecked, standings }: Verdict): string[] {
  const differing = new Set(standings.map(({ player }) => player)).size;
  return [
    roundsChecked > 0
      ? `Pairings: ${roundsChecked - rounds.length} of ${roundsChecked} rounds agree.`
      : 'Pairings: not compared.',
    standingsChecked > 0
      ? `Standings: ${standingsChecked - differing} of ${standingsChecked} lines agree.`
      : 'Standings: not compared.',
  ];
}

const findingLines = ({ findings }: Verdict): string[] => findings.map(({ message }) => `Finding: ${message}`);

function toReport(tournament: Tournament, verdict: Verdict): Report {
  const name = namesIn(tournament);
  return {
    title: verdict.ok ? 'No differences' : 'Differences',
    event: tournament.details.name,
    columns: [
      { key: 'where', heading: 'Where', type: 'text' },
      { key: 'expected', heading: 'By the rules', type: 'text' },
      { key: 'found', heading: 'In the file', type: 'text' },
    ],
    rows: [
      ...verdict.rounds.flatMap((round) => roundRows(round, name)),
      ...verdict.standings.map(({ player, what, expected, found }) => ({
        where: `${what === 'rank' ? 'Rank' : 'Points'} of ${name(player)}`,
        expected: String(expected),
        found: String(found),
      })),
    ],
    notes: [...summaryLines(verdict), ...findingLines(verdict)],
  };
}

const check = reader({
  summary: 'Recompute the pairings and standings, and list differences and broken rules',
  options: {
    round: roundOption('check only the pairings of this round'),
    ...TIEBREAK_OPTIONS,
  },
  details: `The exit code is 1 if anything differs. Findings of the audit do not affect it.\nA JSON file stores no standings, so only its pairings are compared.\n\n${systemsHelp()}`,
  examples: ['check open.trf', 'check open.trf --round 5 --format json'],
  claims: true,
  everyRound: true,
  run(args, opened) {
    const { format = 'table', round } = args;
    const { tournament, event, section } = opened;
    const own = withProgress((show) =>
      checkEvent(opened, {
        round,
        tiebreaks: () => givenTiebreaks(args, tournament),
        onRound(checked) {
          show(`Checking round ${checked} of ${tournament.currentRound}`);
        },
      }),
    );
    const shared = isCompetition(event) && round === undefined ? event.findings() : [];
    const verdict = { ...own, findings: [...own.findings, ...shared.filter((found) => found.section === section)] };
    const { ok } = verdict;
    if (ok && format === 'table') {
      return lines([`No differences. ${summaryLines(verdict).join(' ')}`, ...findingLines(verdict)]);
    }
    return {
      output: renderReport(toReport(tournament, verdict), format, () => verdict),
      exitCode: ok ? EXIT.ok : EXIT.differences,
    };
  },
});

interface Explanation {
  text: string;
}

const pairingRound = (tournament: Tournament, args: Arguments): number | undefined =>
  args.round ?? roundToExplain(tournament);

function explainTiebreaks(tournament: Tournament, player: string, args: Arguments): Explanation[] {
  const { round } = args;
  const codes = givenCodes(args) ?? tournament.tiebreaks;
  if (codes.length === 0) throw new Failure('Name some tie-breaks, as in --tiebreaks BH/C1,SB.');
  return codes.map((code) =>
    explainTiebreak(tournament, player, code, { ...tiebreakOptions(args), round, tiebreaks: codes }),
  );
}

/** Explains a player's pairing and then their tie-breaks, unless an option asks for only one of the two. */
function explainOne(tournament: Tournament, player: string, args: Arguments): Explanation | Explanation[] {
  const { round } = args;
  if (args.has('pairing')) args.forbid(['tiebreaks'], 'with --pairing');
  if (args.has('tiebreaks')) return explainTiebreaks(tournament, player, args);
  const isAhead = (round ?? 0) > tournament.currentRound;
  const hasOwnScore = tournament.system.traits?.ownScore;
  const hasTiebreaks = tournament.tiebreaks.length > 0;
  const isRanked = (): boolean => tournament.standings([], { round }).some((row) => row.player === player);
  if (args.has('pairing') || isAhead || !(hasTiebreaks || hasOwnScore) || !isRanked())
    return explainPlayer(tournament, player, pairingRound(tournament, args));
  const tiebreaks = [
    ...(hasOwnScore ? [explainKeizer(tournament, player, { round })] : []),
    ...(hasTiebreaks ? explainTiebreaks(tournament, player, args) : []),
  ];
  // Programs read the JSON as a list of tie-breaks.
  if (args.format === 'json' || (round ?? tournament.currentRound) === 0) return tiebreaks;
  return [...pairingOf(tournament, player, pairingRound(tournament, args)), ...tiebreaks];
}

/** Gives nothing if the pairing cannot be explained, as under a custom system, so that the tie-breaks still can be. */
function pairingOf(tournament: Tournament, player: string, round: number | undefined): Explanation[] {
  try {
    return [explainPlayer(tournament, player, round)];
  } catch (error) {
    complain(`The pairing cannot be explained. ${toFailure(error, namesIn(tournament)).message}`);
    return [];
  }
}

function explanationOf(tournament: Tournament, args: Arguments): Explanation | Explanation[] {
  const [player, other] = args.positionals.slice(1).map((text) => findPlayer(tournament, text));
  const bye = args.has('bye');
  if (bye && (player === undefined || other !== undefined)) throw new Failure('--bye needs exactly one player.');
  if (player !== undefined && other === undefined && !bye) return explainOne(tournament, player, args);
  if (args.has('tiebreaks'))
    throw new Failure('--tiebreaks needs exactly one player, and cannot be combined with --bye.');
  const round = pairingRound(tournament, args);
  return player === undefined ? explainRound(tournament, round) : explainPair(tournament, player, other ?? '', round);
}

const explain = reader({
  summary: "Explain a player's pairing and tie-breaks, a round, or why two players do not meet",
  usage: '[FILE [PLAYER [PLAYER]]]',
  formats: ['table', 'json'],
  options: {
    round: roundOption('the round to explain; default the round in play'),
    pairing: { help: "explain only the player's pairing, not the tie-breaks" },
    bye: { help: 'say why the player does not have the bye' },
    ...TIEBREAK_OPTIONS,
  },
  details: PLAYER_HELP,
  covers: isInPlay,
  everyRound: true,
  examples: [
    'explain open.json Birch',
    'explain open.trf --round 4',
    'explain open.trf 3 7',
    'explain open.trf 3 --bye',
    'explain open.trf 3 --tiebreaks BH/C1',
  ],
  run(args, { tournament }) {
    const { format } = args;
    const explanation = explanationOf(tournament, args);
    const texts = [explanation].flat().map(({ text }) => `${printableLines(text).trimEnd()}\n`);
    if (format === 'json') return json(explanation);
    // The library's text mentions edited boards only at its end, where the reader could miss it.
    const round = pairingRound(tournament, args) ?? tournament.currentRound;
    const isEdited = round >= 1 && round <= tournament.currentRound && tournament.originOf(round).edited;
    const changed = isEdited ? [`Boards of round ${round} were changed by hand.\n`] : [];
    return [...changed, ...texts].join('\n');
  },
});

function logOf(args: Arguments, event: AnyEvent): string {
  const wanted = args.text('player');
  const names = namesIn(event);
  const find = (text: string): string =>
    isCompetition(event) ? findIn(sectionsOf(event), text).id : findPlayer(event, text);
  const id = wanted === undefined ? undefined : find(wanted);
  const all: readonly (Change | CompetitionChange)[] = event.log;
  const changes = all.filter(({ players }) => id === undefined || players.includes(id));
  const report: Report = {
    title: 'Log',
    event: event.details.name,
    columns: [
      { key: 'revision', heading: 'Change', type: 'integer' },
      { key: 'round', heading: 'Round', type: 'integer' },
      { key: 'what', heading: 'What', type: 'text' },
    ],
    rows: changes.map((change) => ({
      revision: change.revision,
      round: change.round,
      what: describeIn(event, change, names),
    })),
    notes: changes.length === 0 ? ['Nothing but pairings and results so far.'] : [],
  };
  return renderReport(report, args.format, () => changes);
}

const log = reader({
  summary: 'List the corrections and other interventions, oldest first',
  options: { player: { value: 'PLAYER', help: 'only the entries about this player' } },
  examples: ['log open.json'],
  whole: logOf,
  run: (args, { tournament }) => logOf(args, tournament),
});

export const COMMANDS: Subcommands = { check, explain, log };
