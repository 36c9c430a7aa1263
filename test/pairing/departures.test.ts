// The smallest event of each kind in which a peer of the acceptance test departs from the text. SPEC.md lists them.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { tiebreaksOf } from 'wallchart/tiebreaks';
import { fromTRF } from 'wallchart/trf';

const open = (name) => fromTRF(readFileSync(new URL(`../fixtures/departures/${name}.trf`, import.meta.url), 'utf8'));
const boardsOf = ({ pairings }) => pairings.map(({ white, black }) => `${white}-${black}`);

it('C.04.3 1.4.3: an allocated bye worth 0 is a downfloat', () => {
  // 4 or 6 must float down to 5 in round 3, and C16 spares 6, who had the bye in round 1.
  const event = open('bye-worth-0');
  event.unpairRound({ discardResults: true });
  expect(boardsOf(event.pairRound())).toEqual(['6-3', '2-1', '4-5']);
});

it('C.07 8.3: Fore Buchholz does not change the Buchholz that follows it', () => {
  // 1 has two forfeit wins, whose dummies are capped at the adjusted scores of 3 and 2, which are 1 and ½ (16.4.1).
  const event = open('buchholz-after-fore');
  expect(event.tiebreaks).toEqual(['FB', 'BH']);
  expect(event.standings(tiebreaksOf(event)).map(({ player, tiebreaks }) => [player, tiebreaks[1]])).toEqual([
    ['1', 1.5],
    ['3', 2],
    ['2', 0],
  ]);
});

it('C.04.6 4.3.1: a team that has not arrived does not count for odd and even', () => {
  // Without team 1, team 2 is the first, and has the colour that was drawn.
  expect(boardsOf(open('team-not-arrived').pairRound())).toEqual(['2-3']);
});
