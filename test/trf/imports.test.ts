// What the reader assumes, converts and warns of in other programs' files.
import { describe, expect, it } from 'vitest';
import { dutch } from 'wallchart/pairing';
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { fromTRF, readTRF, toTRF } from 'wallchart/trf';
import {
  columns,
  entrants,
  errorOf,
  file,
  linesOf,
  open,
  openWithWarnings,
  player,
  ROUND_ONE,
  sample,
  toPair,
} from './files.js';

const rated = (number, rating, rounds = []) => {
  const line = player(number, rounds).padEnd(52);
  return line.slice(0, 48) + rating + line.slice(52);
};

describe('a type that is no Swiss', () => {
  it.each(['Individual: Keizer system', 'Knock-Out', 'Scheveningen', 'K.O.-System', 'Match'])(
    '%s is not Dutch',
    (type) => {
      const text = sample('keizer').replace('Individual: Keizer system', type);
      const { event, warnings } = openWithWarnings(text);
      expect(warnings).toEqual(['2 pairing-system']);
      for (const version of [2016, 2026]) {
        const written = toTRF(event, { version });
        expect(written).not.toMatch(/DUTCH|SWISS/);
        expect(errorOf(() => fromTRF(written).pairRound()).code).toBe('unknown-system');
      }
      expect(linesOf(toTRF(fromTRF(text, { pairingSystem: dutch })), '192')).toEqual(['192 FIDE_DUTCH']);
    },
  );

  it('is still a Swiss if a play-off follows', () => {
    expect(open('092 Swiss, then knock-out', ROUND_ONE).toJSON().system).toBe('dutch');
  });
});

it('reads French titles', () => {
  expect(open(sample('french-titles')).players.map(({ title }) => title)).toEqual(['GM', 'WGM', 'WIM', 'WFM', 'WCM']);
  const titleOf = (text) => open(columns('001', { 8: '1', 10: text })).players[0].title;
  expect(['m MF', 'wwim', 'm 1N'].map(titleOf)).toEqual(['FM', 'WIM', '1N']);
});

it('realigns a line in which a wrong decoding joined two letters', () => {
  const bytes = Buffer.from(player(1, ['3 w 1'], { name: 'Tom\xe1\x9a', points: '1.0' }), 'latin1');
  expect(open(bytes.toString(), ROUND_ONE.slice(1)).games).toEqual(open(ROUND_ONE).games);
});

describe('numbers that do not follow the ratings', () => {
  const lines = ['XXR 5', rated(1, 2600), rated(2, 1818), rated(3, 1700), rated(4, 2571)];
  const numbered = (event) => event.history().players.map(({ id }) => id);

  it('give a warning, and stand', () => {
    const { event, warnings } = openWithWarnings(lines);
    expect([numbered(event), warnings]).toEqual([['1', '2', '3', '4'], ['5 assumption']]);
  });

  it('are given anew on request, to later entries too', () => {
    const event = fromTRF(file(lines), { seeding: 'rating', onWarning: () => expect.unreachable() });
    event.addPlayer({ id: 'late', rating: 2000 });
    expect(numbered(event)).toEqual(['1', '4', 'late', '2', '3']);
    expect(fromTRF(toTRF(event)).players.map(({ rating }) => rating)).toEqual([2600, 2571, 2000, 1818, 1700]);
  });

  it('give a warning for a late entry, but not once everyone has played', () => {
    const late = ['XXR 5', rated(1, 2000, ['2 w 1']), rated(2, 1900, ['1 b 0']), rated(3, 2500)];
    expect(openWithWarnings(late).warnings).toEqual(['4 assumption']);
    expect(openWithWarnings('XXR 5', rated(1, 1900, ['2 w 1']), rated(2, 2000, ['1 b 0'])).warnings).toEqual([]);
  });
});

it.each(['0000 w', '0000 -', '_ -', '0000 - -'])('warns that "%s" leaves a player out of the next round', (cell) => {
  const { event, warnings } = openWithWarnings('XXR 3', entrants(4), player(5, [cell]));
  expect([toPair(event), warnings]).toEqual([['1', '2', '3', '4'], ['6 assumption']]);
});

it.each([
  ['*', '*', ['1 ignored', '3 ignored']],
  ['x', '0', ['1 ignored']],
])('opens the results %s and %s as a missing one', (first, second, expected) => {
  const { event, warnings } = openWithWarnings(
    ROUND_ONE.with(0, player(1, [`3 w ${first}`])).with(2, player(3, [`1 b ${second}`])),
  );
  expect(event.missingResults()).toMatchObject([{ round: 1, white: '1', black: '3' }]);
  expect(warnings).toEqual(expected);
});

it('lists each default and each conversion', () => {
  const { notices } = readTRF(
    file(columns('001', { 8: '5', 10: 'f gf', 52: '0', 92: '0000 - +' }), player(6, ['0000 - =']), ROUND_ONE),
  );
  expect(notices.map(({ kind, lines, message }) => `${kind} ${lines} ${message}`)).toMatchInlineSnapshot(`
    [
      "conversion 1 The title "gf" is read as WGM.",
      "conversion 1 The sex "f" is read as "w".",
      "conversion 1 The rating 0 is read as unrated.",
      "default  The file does not state the points of a game (162): they are taken to be 1, ½ and 0.",
      "conversion 1 The result "+" without an opponent is read as the pairing-allocated bye.",
      "conversion 2 The result "=" without an opponent is read as a half-point bye.",
      "default  The file does not state the number of rounds (142): it is taken to be 1.",
      "default  The file does not state the pairing system (192): it is taken to be dutch.",
      "default  The file does not state the initial colour (152): round 1 shows it to be white.",
      "default  The file does not state the tie-breaks (202): there are none.",
    ]
  `);
  expect(readTRF(file('142 3', '152 W', '162  W 1.0', '192 FIDE_DUTCH', '202 SB', ROUND_ONE)).notices).toEqual([]);
});

describe('the ranking that a file states', () => {
  const ranks = (standings) => Object.fromEntries(standings.map(({ player, rank }) => [player, rank]));

  it('may leave out the round just paired', () => {
    expect(ranks(readTRF(sample('paired-round-ranks')).ranking())).toEqual({ 1: 1, 5: 1, 2: 3, 4: 3, 3: 5 });
  });

  it('counts every round that is finished', () => {
    const finished = sample('paired-round-ranks').replaceAll(/( [wb]) {2}$/gm, '$1 =');
    const { ranking, tournament } = readTRF(finished);
    expect([tournament.missingResults(), ranking()]).toEqual([[], tournament.standings()]);
  });

  it('is the whole list of record 212, which is written back', () => {
    const { event, warnings } = openWithWarnings(sample('wins-before-points'));
    expect([event.tiebreaks, warnings]).toEqual([['WON', 'PTS'], []]);
    expect(linesOf(toTRF(event), '2')).toEqual(['212 WON,PTS']);
    expect(ranks(event.standings(fideTiebreaks(event.tiebreaks)))).toEqual({ 1: 1, 3: 2, 2: 3 });
  });
});
