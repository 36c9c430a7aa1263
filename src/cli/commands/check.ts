import type { Tournament } from '../../core/index.js';
import type { Report, Row } from '../../reports/index.js';
import type { Command } from '../command.js';
import { EXIT } from '../failure.js';
import { chosenRound, INPUT_OPTIONS, openInput, systemOf } from '../open.js';
import { renderReport, TABLE_FORMATS } from '../output.js';
import {
  agrees,
  checkPairings,
  checkStandings,
  type Line,
  type RoundCheck,
  type StandingDifference,
} from '../replay.js';
import { chosenSystem, systemsHelp } from '../systems.js';
import { chosenTiebreaks, TIEBREAK_OPTIONS } from '../tiebreaks.js';

/** What `--format json` prints. */
interface Findings {
  ok: boolean;
  roundsChecked: number;
  /** Only the rounds that differ. */
  rounds: RoundCheck[];
  /** The players whose points or rank the file states. */
  standingsChecked: number;
  standings: StandingDifference[];
}

const describe = (line: Line | undefined): string | undefined => line && `${line.white} - ${line.black ?? 'bye'}`;

function roundRows({ round, unpairable, expected, found }: RoundCheck): Row[] {
  const where = `Round ${round}`;
  if (unpairable) return [{ where, expected: 'no legal pairing', found: 'paired' }];
  return Array.from({ length: Math.max(expected.length, found.length) }, (_, index) => ({
    where,
    expected: describe(expected[index]),
    found: describe(found[index]),
  }));
}

function verdicts({ roundsChecked, rounds, standingsChecked, standings }: Findings): string[] {
  const differing = new Set(standings.map(({ player }) => player)).size;
  return [
    `Pairings: ${roundsChecked - rounds.length} of ${roundsChecked} rounds agree.`,
    standingsChecked > 0
      ? `Standings: ${standingsChecked - differing} of ${standingsChecked} lines agree.`
      : 'Standings: not compared.',
  ];
}

function toReport(tournament: Tournament, findings: Findings): Report {
  const names = new Map(tournament.players.map(({ id, name }) => [id, name ? `${id} (${name})` : id]));
  return {
    title: findings.ok ? 'No differences' : 'Differences',
    event: tournament.details.name,
    columns: [
      { key: 'where', heading: 'Where', type: 'text' },
      { key: 'expected', heading: 'By the rules', type: 'text' },
      { key: 'found', heading: 'In the file', type: 'text' },
    ],
    rows: [
      ...findings.rounds.flatMap(roundRows),
      ...findings.standings.map(({ player, what, expected, found }) => ({
        where: `${what === 'rank' ? 'Rank' : 'Points'} of ${names.get(player) ?? player}`,
        expected: String(expected),
        found: String(found),
      })),
    ],
    notes: verdicts(findings),
  };
}

/** `wallchart check`. */
export const command: Command = {
  summary: 'Pair every round again, rank the field, and say what differs from the file',
  usage: '[FILE] [options]',
  maxPositionals: 1,
  formats: TABLE_FORMATS,
  options: {
    round: { value: 'N', short: 'r', help: "only this round's pairings" },
    ...TIEBREAK_OPTIONS,
    ...INPUT_OPTIONS,
  },
  details: `The exit code is 1 if anything differs. A JSON snapshot has no standings to compare.\n\n${systemsHelp()}`,
  examples: ['wallchart check open.trf', 'wallchart check open.trf --round 5 --format json'],
  async run(args) {
    const [{ format = 'table' }, round] = [args, chosenRound(args)];
    const { tournament, stated, colorless } = await openInput(args);
    const claims = round === undefined ? stated.filter(({ rank, score }) => (rank ?? score) !== undefined) : [];
    const ranked = claims.some(({ rank }) => rank !== undefined);
    const standings = checkStandings(tournament.standings(ranked ? chosenTiebreaks(args, tournament) : []), claims);
    const checked = checkPairings(
      { tournament, colorless },
      chosenSystem(args) ?? systemOf(tournament.toJSON()),
      round,
    );
    const rounds = checked.filter((result) => !agrees(result));
    const ok = rounds.length + standings.length === 0;
    const findings = { ok, roundsChecked: checked.length, rounds, standingsChecked: claims.length, standings };
    const report = toReport(tournament, findings);
    if (ok && format === 'table') return { output: `No differences. ${report.notes.join(' ')}\n` };
    return { output: renderReport(report, format, () => findings), exitCode: ok ? EXIT.ok : EXIT.differences };
  },
};
