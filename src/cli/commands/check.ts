import { audit, type Finding } from '../../audit/index.js';
import { formatRules, type Tournament } from '../../core/index.js';
import type { Report, Row } from '../../reports/index.js';
import type { Command } from '../command.js';
import { EXIT } from '../failure.js';
import { chosenRound, INPUT_OPTIONS, openInput } from '../open.js';
import { renderReport, TABLE_FORMATS } from '../output.js';
import {
  agrees,
  checkPairings,
  checkStandings,
  type Line,
  type RoundCheck,
  type StandingDifference,
} from '../replay.js';
import { systemsHelp } from '../systems.js';
import { lines } from '../terminal.js';
import { chosenTiebreaks, TIEBREAK_OPTIONS } from '../tiebreaks.js';

/** What `--format json` prints. */
interface Verdict {
  ok: boolean;
  roundsChecked: number;
  /** Only the rounds that differ. */
  rounds: RoundCheck[];
  /** The players whose points or rank the file states. */
  standingsChecked: number;
  standings: StandingDifference[];
  /** Of the audit. They have no bearing on `ok`. */
  findings: Finding[];
}

const describe = (line: Line | undefined): string | undefined => line && `${line.white} - ${line.black ?? 'bye'}`;

function roundRows({ round, byHand, unpairable, expected, found }: RoundCheck): Row[] {
  const where = `Round ${round}${byHand ? ', paired by hand' : ''}`;
  if (unpairable) return [{ where, expected: 'no legal pairing', found: 'paired' }];
  return Array.from({ length: Math.max(expected.length, found.length) }, (_, index) => ({
    where,
    expected: describe(expected[index]),
    found: describe(found[index]),
  }));
}

function verdicts({ roundsChecked, rounds, standingsChecked, standings }: Verdict): string[] {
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
  const names = new Map(tournament.players.map(({ id, name }) => [id, name ? `${id} (${name})` : id]));
  return {
    title: verdict.ok ? 'No differences' : 'Differences',
    event: tournament.details.name,
    columns: [
      { key: 'where', heading: 'Where', type: 'text' },
      { key: 'expected', heading: 'By the rules', type: 'text' },
      { key: 'found', heading: 'In the file', type: 'text' },
    ],
    rows: [
      ...verdict.rounds.flatMap(roundRows),
      ...verdict.standings.map(({ player, what, expected, found }) => ({
        where: `${what === 'rank' ? 'Rank' : 'Points'} of ${names.get(player) ?? player}`,
        expected: String(expected),
        found: String(found),
      })),
    ],
    notes: [...verdicts(verdict), ...findingLines(verdict)],
  };
}

/** `wallchart check`. */
export const command: Command = {
  summary: 'Pair and rank again, say what differs from the file, and print the findings',
  usage: '[FILE] [options]',
  maxPositionals: 1,
  formats: TABLE_FORMATS,
  options: {
    round: { value: 'N', short: 'r', help: "only this round's pairings" },
    ...TIEBREAK_OPTIONS,
    ...INPUT_OPTIONS,
  },
  details: `The exit code is 1 if anything differs; findings do not change it.\nA JSON snapshot has no standings to compare.\n\n${systemsHelp()}`,
  examples: ['wallchart check open.trf', 'wallchart check open.trf --round 5 --format json'],
  async run(args) {
    const [{ format = 'table' }, round] = [args, chosenRound(args)];
    const opened = await openInput(args, { claims: true });
    const { tournament, trf } = opened;
    const stated =
      trf && round === undefined ? trf.stated.filter(({ rank, score }) => (rank ?? score) !== undefined) : [];
    const tiebreaks = stated.some(({ rank }) => rank !== undefined) ? chosenTiebreaks(args, tournament) : [];
    const standings = trf ? checkStandings(tournament.standings(), trf.ranking(tiebreaks), stated) : [];
    // A bracket leaves nothing to choose: the library seats no match that the results do not give.
    const checked = formatRules(tournament.format).eliminates ? [] : checkPairings(opened, round);
    const rounds = checked.filter((result) => !agrees(result));
    const ok = rounds.length + standings.length === 0;
    // Where every round agrees, the audit need not pair them all again.
    const audited = audit(tournament, { imported: rounds.length > 0 });
    const findings = audited.filter((finding) => round === undefined || finding.round === round);
    const verdict = { ok, roundsChecked: checked.length, rounds, standingsChecked: stated.length, standings, findings };
    if (ok && format === 'table') {
      return { output: lines([`No differences. ${verdicts(verdict).join(' ')}`, ...findingLines(verdict)]) };
    }
    return {
      output: renderReport(toReport(tournament, verdict), format, () => verdict),
      exitCode: ok ? EXIT.ok : EXIT.differences,
    };
  },
};
