// Each program's verdict on events. A verdict is undefined where there is no difference, else `{ text, why }`, in which
// `why` names a departure from the rule text that SPEC.md lists.
import { spawnSync } from 'node:child_process';
import { attempt } from '../../bench/support.mjs';
import { runGacrux } from '../peers.mjs';
import { differences, theirTables } from '../tiebreaks/compare.mjs';
import { drawnTiebreaks } from './generators.mjs';
import { departureOfBbp, departureOfGacrux } from './departures.mjs';

const linesOf = ({ pairings, byes }) => [
  ...pairings.map(({ white, black }) => `${white}-${black}`),
  ...byes.map(({ player }) => `${player}-0`),
];

/** The first round of the event that wallchart pairs otherwise, with the boards that only one of the two has. */
export function firstDifference(tournament) {
  const { roundPairings } = tournament.toJSON();
  for (let round = 1; round <= tournament.currentRound; round++) {
    const { players, games, context } = tournament.pairingInput(round);
    const ours = linesOf(attempt(() => tournament.system(players, games, context)) ?? { pairings: [], byes: [] });
    const theirs = linesOf(roundPairings[round]);
    const only = (a, b) => a.filter((line) => !b.includes(line));
    if (only(theirs, ours).length > 0) return { round, ours: only(ours, theirs), theirs: only(theirs, ours) };
  }
}

function verdict(tournament, difference, departureOf) {
  if (!difference) return undefined;
  const { round, ours, theirs } = difference;
  return {
    text: `round ${round}: we pair ${ours.join(' ')}, they ${theirs.join(' ')}`,
    why: departureOf(tournament, difference),
  };
}

export const byUs = (departureOf) => (events) =>
  events.map(({ tournament }) => verdict(tournament, firstDifference(tournament), departureOf));

/** Both peers print, under each round that differs, their own boards beside the file's. */
function differenceIn(report, heading) {
  const [, ...parts] = report.split(heading);
  for (let at = 0; at < parts.length; at += 2) {
    if (parts[at + 1].replace(/Check: \w+/, '').trim() === '') continue;
    const rows = parts[at + 1]
      .split('\n')
      .map((line) => [...line.matchAll(/(\d+) +- +(\d+)/g)].map(([, a, b]) => `${a}-${b}`));
    return {
      round: Number(parts[at]),
      theirs: rows.flatMap((row) => row[0] ?? []),
      ours: rows.flatMap((row) => row[1] ?? []),
    };
  }
}

/** A departure of bbpPairings' counts as the reason only if Gacrux pairs the whole event as we do. */
export const byBbp = (events, peers) =>
  events.map((event) => {
    const { file, tournament } = event;
    const { status, stdout, stderr } = spawnSync(peers.bbp, ['--dutch', file, '-c'], { encoding: 'utf8' });
    if (status !== 0 || !stdout.includes(`Round #${tournament.currentRound}`))
      return { text: `not checked: ${stderr.trim()}` };
    const found = verdict(tournament, differenceIn(stdout, /^.*Round #(\d+)\s*$/m), departureOfBbp);
    return found && byGacrux([event], peers)[0] ? { text: `${found.text}; Gacrux differs too` } : found;
  });

export function byGacrux(events, { gacrux }) {
  const reports = runGacrux(
    gacrux,
    'pairingchecker',
    events.map(({ file }) => ['-i', file, '-c', '-dT']),
  );
  return events.map(({ tournament }, index) => {
    if (reports[index].includes('Check: True')) return undefined;
    const difference = differenceIn(reports[index], /=+ Round #(\d+) =+/);
    return verdict(tournament, difference, departureOfGacrux) ?? { text: `not checked: ${reports[index].trim()}` };
  });
}

export const tiebreaksFor = ({ tournament, seed }) =>
  tournament.tiebreaks.length > 0 ? [...tournament.tiebreaks] : drawnTiebreaks(seed);

export const tablesByGacrux = (events, { gacrux }) =>
  theirTables(
    gacrux,
    events.map((event) => ({ file: event.file, swiss: true, list: tiebreaksFor(event) })),
  );

/** Every score, value and rank. */
export function tiebreaksByGacrux(events, peers) {
  const tables = tablesByGacrux(events, peers);
  return events.map((event, index) => {
    const found = differences(event.tournament, tiebreaksFor(event), tables[index]);
    return found.find(({ why }) => !why) ?? found[0];
  });
}
