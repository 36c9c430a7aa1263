import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { dutch } from 'wallchart/pairing';
import { applyFideDifferences, compareWithFideList, searchFideList } from 'wallchart/ratings';
import { refusal } from './events.js';
import { COMBINED, LIST, listOf, SINGLE } from './list.js';

const ANN = {
  fideId: '101',
  name: 'Alder, Ann',
  federation: 'NOR',
  sex: 'w',
  title: 'FM',
  womenTitle: 'WGM',
  birthYear: 1999,
  standard: { rating: 2310, k: 20 },
  rapid: { rating: 2250, k: 40 },
};
const ids = async (query, options?, list = LIST) =>
  (await searchFideList(list, query, options)).entries.map(({ fideId }) => fideId);
const inPieces = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, 'g'));

describe('a search', () => {
  it('reads every field of a line', async () => {
    expect(await searchFideList(LIST, '101')).toEqual({ entries: [ANN], total: 1 });
    expect((await searchFideList(LIST, 'annika')).entries[0]).toMatchObject({ title: 'WIM', inactive: true });
  });

  it.each([
    ['ann ALDER', ['101', '1010']],
    ['ald', ['1010', '101']],
    ['Bjørn Sørensen', ['202']],
    ['O’Elm', ['303']],
    ['oelm c', ['303']],
    ['lder', []],
    ['NOR', []],
  ])('for %s finds %j', async (query, found) => {
    expect(await ids(query)).toEqual(found);
  });

  it('keeps the best of many, and counts them all', async () => {
    const many = listOf(
      Array.from({ length: 500 }, (_, i) => ({
        ID: i + 1,
        Name: 'Müller, Max',
        Fed: i % 2 ? 'GER' : 'AUT',
        Sex: 'M',
        SRtng: 1500 + ((i * 7) % 500),
      })),
    );
    const { entries, total } = await searchFideList(many, 'muller', { limit: 2, federation: 'ger' });
    expect([total, entries.map(({ standard }) => standard.rating)]).toEqual([250, [1999, 1997]]);
  });

  it('gives the same for any pieces and line ends', async () => {
    const forms = [
      ...[1, 7, 163, 164].map((size) => inPieces(LIST, size)),
      Readable.from(inPieces(LIST, 50)),
      LIST.replace(/ *\r\n/g, '\n').trimEnd(),
      `\uFEFF${LIST}`,
      `ï»¿${LIST}`,
      `Downloaded today\n\n${LIST.replaceAll('\r\n', '\r\n\r\n')}`,
    ];
    const clean = await searchFideList(LIST, 'a');
    for (const form of forms) expect(await searchFideList(form, 'a')).toEqual(clean);
  });

  it('takes the columns from the heading', async () => {
    const row = { ID: 7, Name: 'Yew, Di', Fed: 'ENG', Sex: 'F', Tit: 'wg' };
    const single = await searchFideList(listOf([{ ...row, JAN26: 2200, K: 20 }], SINGLE), 'yew', { rate: 'blitz' });
    expect(single.entries).toMatchObject([{ title: 'WGM', blitz: { rating: 2200, k: 20 } }]);
    const legacy = await searchFideList(listOf([{ ...row, SRtng: 2200 }], COMBINED.replace('FOA ', '')), 'yew');
    expect(legacy.entries[0].standard).toEqual({ rating: 2200 });
  });

  it.each([
    ['PK\x03\x04' + 'x'.repeat(5000), /Unpack/],
    ['<?xml version="1.0"?>\n<playerslist>', /TXT/],
    [[...LIST].join('\0'), /UTF-16/],
    ['', /ID Number/],
    [LIST.replace('Alder, Ann ', 'Alder, Ann'), /Line 2.*shifted/],
    [LIST.slice(0, COMBINED.length + 40), /Line 2.*cut off/],
  ])('refuses a file that is no list, %#', async (text, words) => {
    await expect(searchFideList(text, 'alder')).rejects.toEqual(refusal('invalid-rating-list', words));
  });

  it('refuses bytes, lines without their ends and an empty query', async () => {
    await expect(searchFideList([Buffer.from(LIST)], 'a')).rejects.toEqual(refusal('invalid-argument', /encoding/));
    await expect(searchFideList(LIST.split('\r\n'), 'a')).rejects.toEqual(refusal('invalid-rating-list', /line feeds/));
    await expect(searchFideList(LIST, ' ,')).rejects.toEqual(refusal('invalid-argument', /a name or/));
  });
});

describe('a comparison', () => {
  const players = [
    { id: 'a', fideId: '00101', email: 'kept' },
    {
      id: 'b',
      fideId: 202,
      name: 'Sørensen, Bjørn',
      sex: 'M',
      rating: 1500,
      birthDate: '2001/02/03',
      federation: 'DEN',
    },
    { id: 'c', fideId: 303, name: 'Hazel, Tom', rating: 1700 },
    { id: 'd', fideId: 404 },
    { id: 'e', fideId: 0 },
  ];

  it('says what differs and whom it left alone', async () => {
    const { differences, unmatched, players: filled } = await compareWithFideList(players, LIST);
    expect(differences.filter(({ player }) => player === 'b')).toEqual([{ player: 'b', field: 'rating', own: 1500 }]);
    expect(unmatched).toEqual([
      { player: 'c', reason: 'other-name', listedName: "O'Elm, Carl" },
      { player: 'd', reason: 'not-listed' },
      { player: 'e', reason: 'no-fide-id' },
    ]);
    const listed = {
      name: 'Alder, Ann',
      federation: 'NOR',
      sex: 'w',
      title: 'FM',
      womenTitle: 'WGM',
      birthDate: '1999',
    };
    expect(filled[0]).toEqual({ ...players[0], ...listed, rating: 2310, k: 20 });
    expect(filled.slice(2)).toEqual(players.slice(2));
  });

  it('for rapid falls back on the standard rating', async () => {
    const { players: filled } = await compareWithFideList(
      [
        { id: 'a', fideId: 101 },
        { id: 'c', fideId: 303 },
      ],
      LIST,
      { rate: 'rapid' },
    );
    expect(filled.map(({ rating, k }) => [rating, k])).toEqual([
      [2250, 40],
      [1900, undefined],
    ]);
  });

  it('is applied to players and to members, all or not at all', async () => {
    for (const entrants of [
      players,
      [
        { id: 'team', roster: players },
        { id: 'other', roster: [] },
      ],
    ]) {
      const tournament = new Tournament({ pairingSystem: dutch, players: entrants, rounds: 3 });
      const { differences, players: filled } = await compareWithFideList(tournament.players, LIST);
      const stale = [...differences, { ...differences[0], player: 'gone' }];
      expect(() => applyFideDifferences(tournament, stale)).toThrow(refusal('unknown-player', /gone/));
      expect(tournament.revision).toBe(0);
      applyFideDifferences(tournament, differences);
      expect(tournament.players).toEqual(filled);
      expect((await compareWithFideList(tournament.players, LIST)).differences).toEqual([]);
    }
  });
});
