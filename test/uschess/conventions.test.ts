import { describe, expect, test } from 'vitest';
import { Tournament } from 'wallchart';
import { audit } from 'wallchart/audit';
import { categoryStandings, Competition, teamStandings } from 'wallchart/competition';
import { readEntries } from 'wallchart/entries';
import { quad, usChess } from 'wallchart/pairing';
import { awardPrizes } from 'wallchart/reports';
import { qualifiers } from 'wallchart/stages';
import { fideTiebreaks } from 'wallchart/tiebreaks';
import { fromTRF, toTRF } from 'wallchart/trf';
import { members, open, play } from './events.js';

const boards = ({ pairings }) => pairings.map(({ white, black }) => `${white}-${black}`).join(' ');
const seated = ({ pairings }) => pairings.flatMap(({ white, black }) => [white, black]);
const paid = (event, only) =>
  awardPrizes(event, { categories: [{ name: 'All', amounts: new Array(12).fill(10), only }] })
    .awards.map(({ player }) => player)
    .sort();
const viaTRF = (event) => fromTRF(toTRF(event));

describe('tie-breaks', () => {
  test('default to those of 34E and 34F, unless others are given', () => {
    expect(open(4, 3).tiebreaks).toEqual(['MMED', 'SOLK', 'CUM', 'OCUM']);
    expect(new Tournament({ pairingSystem: quad, players: members(4) }).tiebreaks).toEqual(['USSB', 'TIED']);
    const none = new Tournament({ pairingSystem: usChess, players: members(4), tiebreaks: [] });
    expect(Tournament.fromJSON(none.toJSON(), usChess).tiebreaks).toEqual([]);
  });

  // p1 beats p4 and p2, and loses to p3. p2 beats p3 and p4. p3 draws with p4. The scores are 2, 2, 1½ and ½.
  test.each([
    ['MED', [1.5, 1.5, 2, 2]],
    ['TIED', [1, -1, 0, 0]],
    ['KASH', [9, 9, 7, 4]],
    ['USSB', [2.5, 2, 2.25, 0.75]],
    ['OAVG', [1800, 5500 / 3, 5600 / 3, 1900]],
    ['OPERF', [1750, 1750, 1844.444, 1922.222]],
  ])('%s', (code, values) => {
    const results = [1, 1, 1, 0, 1, 0.5];
    const event = play(new Tournament({ pairingSystem: quad, players: members(4) }), 3, () => results.shift());
    const rows = event.standings(fideTiebreaks([code])).sort((a, b) => a.player.localeCompare(b.player));
    expect(rows.map(({ tiebreaks }) => tiebreaks[0])).toEqual(values.map((value) => expect.closeTo(value, 2)));
  });
});

test('a quad follows the table of 30G, also after a TRF', () => {
  const event = new Tournament({ pairingSystem: quad, players: members(4) });
  expect(fromTRF(toTRF(event)).system.traits.id).toBe('quad');
  expect(event.pairAll().map(boards)).toEqual(['p1-p4 p2-p3', 'p3-p1 p4-p2', 'p1-p2 p3-p4']);
  const tossed = new Tournament({ pairingSystem: quad, players: members(4), initialColor: 'black' });
  expect(tossed.pairAll().map(boards)).toEqual(['p1-p4 p2-p3', 'p3-p1 p4-p2', 'p2-p1 p4-p3']);
});

describe('a re-entry', () => {
  function reentered() {
    const event = play(open(8, 4), 1);
    event.requestBye('p5', 4, 'half-bye');
    event.forbidPairing(['p5', 'p8']);
    event.run({ type: 'reenter', player: 'p5' });
    return event;
  }
  const barredFor = (event, id) =>
    event.forbidden.flatMap(({ players }) => (players.includes(id) ? players.filter((it) => it !== id) : [])).sort();

  test('starts on byes, keeps requests and bans, and is barred from old opponents', () => {
    const event = reentered();
    expect(event.history().byId.get('p5-2')).toMatchObject({ score: 0.5, entries: [{ kind: 'half-bye' }] });
    expect(event.requestedByes).toEqual([{ player: 'p5-2', round: 4, kind: 'half-bye' }]);
    expect(barredFor(event, 'p5-2')).toEqual(['p1', 'p8']);
    expect(() => event.rejoin('p5')).toThrow('has re-entered');
    play(event, 3);
    expect(paid(event)).toEqual(['p1', 'p2', 'p3', 'p4', 'p5-2', 'p6', 'p7', 'p8']);
    expect(paid(viaTRF(event))).toHaveLength(8);
    expect(
      viaTRF(event)
        .history()
        .players.filter(({ status }) => status.reenteredAs),
    ).toHaveLength(1);
    expect(audit(event).filter(({ severity }) => severity !== 'warning')).toEqual([]);
  });

  test('may meet an old opponent who has re-entered too, and loses points only on request', () => {
    const event = reentered();
    expect(() => event.run({ type: 'reenter', player: 'p1' })).toThrow('has a score of 1, and would have only 0.5');
    event.run({ type: 'reenter', player: 'p1', missedRounds: 'half-bye' });
    expect(barredFor(event, 'p1-2')).toEqual([]);
  });

  test('is no double entry to the audit', () => {
    const event = play(
      open(
        0,
        3,
        members(4).map((player, index) => ({ ...player, fideId: `100000${index}` })),
      ),
      1,
    );
    event.run({ type: 'reenter', player: 'p4' });
    expect(audit(event)).toEqual([]);
  });

  test.each(['p5', 'p5-2'])('is erased as %s after it was removed or moved', (player) => {
    const lone = reentered();
    lone.removePlayer('p5-2');
    const sections = [
      { id: 'a', tournament: reentered() },
      { id: 'b', tournament: open(0, 3, members(4, 'q')) },
    ];
    const moved = new Competition({ sections });
    moved.run({ type: 'movePlayer', player: 'p5-2', to: 'b' });
    for (const event of [lone, moved]) {
      event.run({ type: 'erasePlayer', player });
      expect(JSON.stringify(event)).not.toMatch(/Ann p5|11200005/);
    }
    expect([moved.section('a').erased, moved.section('b').erased]).toEqual([
      expect.arrayContaining(['p5']),
      expect.arrayContaining(['p5-2']),
    ]);
  });

  test('is erased with its first entry, and can be taken back', () => {
    for (const player of ['p5', 'p5-2']) {
      const event = new Competition({ sections: [{ id: 'a', tournament: reentered() }] });
      event.run({ type: 'erasePlayer', player });
      expect(JSON.stringify(event)).not.toMatch(/Ann p5|11200005/);
    }
    const event = reentered();
    event.removePlayer('p5-2');
    event.rejoin('p5');
    expect(event.history().byId.get('p5').status).toEqual({});
  });
});

test('a house player plays only to make the field even, and wins nothing', () => {
  const event = open(0, 3, [...members(7), { ...members(1, 'h')[0], housePlayer: true }]);
  expect(seated(event.previewRound())).toContain('h1');
  play(event, 1);
  event.requestBye('p7', 2, 'half-bye');
  expect(event.previewRound().byes).toEqual([]);
  expect(seated(event.previewRound())).not.toContain('h1');
  const { pairings } = event.previewRound();
  const byHand = {
    pairings: [{ ...pairings[0], black: 'h1' }, ...pairings.slice(1)],
    byes: [{ player: pairings[0].black }],
  };
  expect(seated(event.clone().pairRound(byHand))).toContain('h1');
  play(event, 2);
  expect(paid(event)).toEqual(members(7).map(({ id }) => id));
  expect(viaTRF(event).players.filter(({ housePlayer }) => housePlayer)).toHaveLength(1);
});

test('a house player who can meet nobody leaves the bye to another, and does not qualify', () => {
  const house = { id: 'h1', rating: 2500, housePlayer: true };
  const event = play(open(0, 2, [...members(5), house]), 1);
  for (const { id } of members(5)) event.forbidPairing(['h1', id]);
  const { pairings, byes } = event.previewRound();
  expect([seated({ pairings }).includes('h1'), byes.length]).toEqual([false, 1]);
  const won = play(open(0, 3, [...members(3), house]), 3);
  expect([won.standings()[0].player, qualifiers(won, { top: 1 })[0].id]).toEqual(['h1', 'p1']);
});

test('assigned ratings count for pairing and for prizes, each alone', () => {
  const list = 'Name,Rating,Pairing rating,Prize rating\nA,2000,,\nB,1700,,1900\nC,1650,,\nD,1600,2100,';
  const event = open(0, 1, readEntries(list).players);
  expect(boards(event.previewRound())).toBe('p4-p2 p3-p1');
  play(event, 1);
  expect(paid(event, 'class=B')).toEqual(['p3', 'p4']);
  expect(paid(event, 'rating<1800')).toEqual(['p3', 'p4']);
  expect(categoryStandings(event, 'class=expert').map(({ player }) => player)).toEqual(['p1']);
  expect(() => event.updatePlayer('p1', { prizeRating: 1500 })).toThrow('at least the published rating of 2000');
});

test('someone who withdraws early wins no prize, but scores for a school, which needs two players', () => {
  const clubs = ['Hill', 'Vale', 'Hill', 'Vale', 'Vale', 'Lone'];
  const event = play(
    open(
      0,
      2,
      members(6).map((player, index) => ({ ...player, club: clubs[index] })),
    ),
    1,
  );
  event.withdraw('p1');
  play(event, 1);
  event.withdraw('p2');
  expect(paid(event)).toEqual(['p2', 'p3', 'p4', 'p5', 'p6']);
  const teams = teamStandings(event, { by: 'club' });
  expect(teams.map(({ name, members: { length } }) => `${name} ${length}`).sort()).toEqual(['Hill 2', 'Vale 3']);
  expect(Object.keys(teams[0].tiebreaks)).toEqual(['MMED', 'SOLK', 'USSB', 'CUM']);
});
