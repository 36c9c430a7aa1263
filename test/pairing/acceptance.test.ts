// Our own random events, with the verdicts of bbpPairings and Gacrux frozen by checks/acceptance/freeze.mjs.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { dutch } from 'wallchart/pairing';
import { tiebreaksOf } from 'wallchart/tiebreaks';
import { fromTRF } from 'wallchart/trf';
import { asText } from '../support/simulate.js';

const lines = readFileSync(new URL('../fixtures/acceptance.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const boardsOf = (round) => asText(round).split(' ').sort();

it.each(lines.map((line) => JSON.parse(line)))(
  'pairs and ranks event $seed as the peers do',
  ({ trf, pairedAlikeBy, table }) => {
    const tournament = fromTRF(trf);
    expect(pairedAlikeBy).toEqual({ bbp: true, gacrux: true });
    for (const [round, confirmed] of Object.entries(tournament.toJSON().roundPairings)) {
      const { players, games, context } = tournament.pairingInput(Number(round));
      expect(boardsOf(dutch(players, games, context))).toEqual(boardsOf(confirmed));
    }

    const rows = new Map(tournament.standings(tiebreaksOf(tournament)).map((row) => [Number(row.player), row]));
    expect(table).toHaveLength(rows.size);
    for (const [number, rank, score, ...values] of table) {
      expect(rows.get(number)).toMatchObject({ rank, score });
      // Gacrux has a number of its own for direct encounter, and prints two decimals.
      tournament.tiebreaks.forEach((code, at) => {
        if (code !== 'DE') expect(Math.abs(rows.get(number).tiebreaks[at] - values[at])).toBeLessThan(0.0051);
      });
    }
  },
);
