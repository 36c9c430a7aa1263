import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { createKnockout, createRoundRobin, doubleSwiss, dutch } from 'wallchart/pairing';
import { readPGN, recordPGN, toPGN } from 'wallchart/pgn';
import { refusal, teamMatch } from '../ratings/events.js';
import { field, pick, seeded } from '../support/simulate.js';

const PLAYERS = [
  { id: 'a', name: 'Alder, Ann Marie', rating: 2410, title: 'IM', fideId: 101 },
  { id: 'b', name: 'Müller, Björn', rating: 2300, fideId: '202' },
  { id: 'c', name: 'Cedar, Carl' },
  { id: 'd', name: 'Cedar, Cora' },
];
const BOARDS = [
  { white: 'a', black: 'c' },
  { white: 'd', black: 'b' },
];

function paired(options = {}) {
  const tournament = new Tournament({ pairingSystem: dutch, players: PLAYERS, rounds: 3, ...options });
  tournament.pairRound({ pairings: BOARDS });
  return tournament;
}
const game = (white, black, result, tags = {}, moves = `1. e4 e5 ${result}`) =>
  `${Object.entries({ White: white, Black: black, Result: result, ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves}\n\n`;
const first = (result, tags?, moves?) => game('Alder, Ann Marie', 'Cedar, Carl', result, tags, moves);
const statuses = (tournament, text, options?) => readPGN(tournament, text, options).map(({ status }) => status);
const results = (tournament) => tournament.boards().map((board) => board.game?.result);

describe('toPGN', () => {
  it('writes the seven tags in their order, then the others in ASCII order', () => {
    const details = { name: 'The "Big" \\ Open\n2026', city: 'Oslo', federation: 'NOR', startDate: '2026/03/14' };
    const tournament = paired({ details });
    tournament.recordResult({ white: 'a', black: 'c', result: 0.5 });
    expect(toPGN(tournament).split(/(?=\[Event )/)[0]).toBe(String.raw`[Event "The \"Big\" \\ Open 2026"]
[Site "Oslo NOR"]
[Date "2026.03.14"]
[Round "1.1"]
[White "Alder, Ann Marie"]
[Black "Cedar, Carl"]
[Result "1/2-1/2"]
[Board "1"]
[EventDate "2026.03.14"]
[WhiteElo "2410"]
[WhiteFideId "101"]
[WhiteTitle "IM"]

1/2-1/2

`);
  });

  it('marks what it does not know, and cuts a string at 255', () => {
    expect(toPGN(paired())).toMatch(/^\[Event "\?"]\n\[Site "\?"]\n\[Date "\?{4}\.\?\?\.\?\?"]/);
    expect(toPGN(paired({ details: { name: '"'.repeat(300) } }))).toContain(`[Event "${'\\"'.repeat(255)}"]`);
    expect(() => toPGN(paired(), { round: 2 })).toThrow(refusal('unknown-round', /./));
  });

  it.each([
    [{ startDate: '03/04/2026' }, '2026.??.??'],
    [{ startDate: '14 to 16 March 2026' }, '2026.??.??'],
    [{ startDate: '14/03/26' }, '????.??.??'],
    [{ roundDates: ['26/04/03'] }, '2026.04.03'],
    [{ roundDates: ['14/03/26'] }, '????.??.??'],
    [{ startDate: '2026-03-13', roundDates: ['14/03/26'] }, '2026.03.14'],
    [{ startDate: '2014-03-25', roundDates: ['14/03/26'] }, '2014.03.26'],
  ])('writes only what is certain of the saved dates %j', (details, date) => {
    expect(toPGN(Tournament.fromJSON({ ...paired().toJSON(), details }, dutch))).toContain(`[Date "${date}"]`);
  });

  it('never writes an id in place of an erased name', () => {
    const players = [...PLAYERS, { id: 'elm@example.org', name: 'Elm' }];
    const tournament = new Tournament({ pairingSystem: dutch, players, rounds: 1 });
    tournament.pairRound({ pairings: [BOARDS[0], { white: 'elm@example.org', black: 'b' }], byes: [{ player: 'd' }] });
    tournament.erasePlayer('elm@example.org');
    expect(toPGN(tournament)).toContain('[White "Anonymous"]');
    expect(toPGN(tournament)).not.toMatch(/elm/i);
  });

  it("gives a team's games their own colours", () => {
    const tournament = teamMatch();
    expect(toPGN(tournament)).toContain('[Round "1.1.2"]\n[White "?"]');
    tournament.recordResult({
      white: 'A',
      black: 'B',
      boards: [
        { white: '1', result: 1, kind: 'forfeit-win' },
        { white: '3', black: '2', result: 1 },
      ],
    });
    const text = toPGN(tournament);
    expect(text).toContain('[Round "1.1.2"]\n[White "B2son, Pat"]\n[Black "A3son, Pat"]\n[Result "0-1"]');
    expect(text).toMatch(/BlackTeam "Team A".*Board "2".*WhiteTeam "Team B"/s);
    expect(text).not.toContain('1.1.1');
  });
});

describe('files as programs write them', () => {
  const LICHESS = `[Event "Open"]\n[Site "https://lichess.org/broadcast/x"]\n[Round "1.1"]\n[White "Alder A"]\n[Black "Carl Cedar"]\n[Result "0-1"]\n[WhiteFideId "101"] [Variant "Standard"]\n\n1. e4 { [%eval 0.2] [%clk 1:30:54] } 1... c5?! { (0.2 → 0.9) Inaccuracy. } (1... e5 2. Nf3 1-0) 2. O-O 0-1\n\n\n`;
  const CHESSBASE = `\uFEFF[Event "The "Big" Open"]\r\n[Site "C:\\"]\r\n[Round "?"]\r\n[White "Alder,A"]\r\n[Black "Cedar,Carl"]\r\n[Result "0-1"]\r\n[PlyCount "4"]\r\n\r\n{[%evp 0,4,19] Compare\r\n[Result "1-0"] ; of last year} 1. f3 $2 e5 (1... d5 (1... c5) *) 2. g4 {[#]} Qh4#\r\n0-1\r\n\x1a`;
  const DGT = `% LiveChess\n[Event "Open"]\n[Round "01.7"]\n[White "ALDER, Ann Marie"]\n[Black "Cedar, Carl"]\n[Result "*"]\n[WhiteFideID "0"]\n[WhiteClock "01:03:52"]\n\n1. e4 {[%clk\n1:59:59]} ; 1-0 {\n1... e5 0-0 0-1\n\n[Event "Open"]\n[White "?"]\n[Black "?"]\n[Result "*"]\n\n*\n`;

  it.each([LICHESS, CHESSBASE, DGT, CHESSBASE.replaceAll('\n', ''), first('0 - 1', {}, '')])('%#', (text) => {
    const tournament = paired();
    expect(recordPGN(tournament, text)[0]).toMatchObject({ status: 'new', round: 1, board: 1 });
    expect(tournament.games).toEqual([[{ white: 'a', black: 'c', result: 0 }]]);
  });

  it('tells games apart that have no moves', () => {
    const tournament = paired();
    recordPGN(
      tournament,
      first('½-½', {}, '') + game('Cedar, Cora', 'Mueller, Bjoern', '1-0', {}, '') + game('Elm', 'BYE', '1-0'),
    );
    expect(results(tournament)).toEqual([0.5, 1]);
  });

  it.each([
    ['+/-', {}, { result: 1, kind: 'forfeit-win' }],
    ['-:+', {}, { result: 0, kind: 'forfeit-loss' }],
    ['0-0', {}, { result: 0, kind: 'forfeit-loss', blackResult: 0 }],
    ['1-0', { Termination: 'Unplayed' }, { result: 1, kind: 'forfeit-win' }],
    ['1-0', { Termination: 'time forfeit' }, { result: 1 }],
    ['1/2-0', {}, { result: 0.5, blackResult: 0 }],
  ])('reads %s with %j', (result, tags, outcome) => {
    const tournament = paired();
    recordPGN(tournament, first(result, tags, ''));
    expect(tournament.games[0]).toEqual([{ ...BOARDS[0], ...outcome }]);
  });

  it.each([
    ['1-0', { Termination: 'Unplayed' }, '1. d4 1-0', { result: 1, kind: 'forfeit-win' }],
    ['1-0', {}, '1.d4 {[%clk 1:30:00]} (1. e4 e5) 1-0', { result: 1, kind: 'forfeit-win' }],
    ['-/+', {}, '1. d4', { result: 0, kind: 'forfeit-loss' }],
    ['1/2-1/2', {}, '1. d4 1/2-1/2', { result: 0.5, unrated: true }],
    ['1-0', { Termination: 'Unplayed' }, '1. d4 d5 1-0', { result: 1 }],
    ['0-1', { SetUp: '1' }, '23... Qh4# 0-1', { result: 0 }],
    ['WHITEWIN', {}, '1. d4 d5', { result: 1 }],
    ['BLACKWIN', {}, '', { result: 0 }],
    ['DRAW', {}, '', { result: 0.5 }],
  ])('reads %s with %j and the moves %j', (result, tags, moves, outcome) => {
    const tournament = paired();
    recordPGN(tournament, first(result, tags, moves));
    expect(tournament.games[0]).toEqual([{ ...BOARDS[0], ...outcome }]);
    expect(statuses(tournament, first(result, tags, moves))).toEqual(['known']);
  });

  it.each(['?', '', '-', '(Bye)', 'Freilos', 'N.N.', 'Bye 1', 'Half-point bye'])(
    'passes over a bye against %j',
    (nobody) => {
      const text = game('Elm', nobody, '1-0', {}, '1-0') + game(nobody, 'Fir', '0-1', {}, '0-1');
      expect(recordPGN(paired(), text).map(({ status }) => status)).toEqual(['no-result', 'no-result']);
    },
  );

  it.each([
    [`${first('1-0')}[White "Cedar`, /Line 7.*not a tag/],
    [first('1-0', {}, '1. e4 { cut'), /Line 5.*never closed/],
    [first('1-0', {}, '1. e4 { cut') + first('1-0', {}, '{ a } 1-0'), /never closed/],
    ['1. e4 e5 1-0', /no tag/],
    [[...first('1-0')].join('\0'), /UTF-16/],
  ])('refuses a damaged one, %#', (text, words) => {
    expect(() => readPGN(paired(), text)).toThrow(refusal('invalid-pgn', words));
  });
});

describe('matching', () => {
  it.each([
    ['new', game('Somebody Else', 'Cedar, C.', '1-0', { WhiteFideId: '101' })],
    ['new', game('IM Ann Marie Alder', 'Cedar', '1-0')],
    ['unmatched', first('1-0', { WhiteFideId: '999' })],
    ['unmatched', game('Alder, Ann Marie', 'Cedar, Cora', '1-0')],
    ['unmatched', game('Alder, Beth', 'Cedar, Carl', '1-0')],
    ['unmatched', first('1-0', { Round: '2' })],
    ['contradiction', game('Cedar, Carl', 'Alder, Ann Marie', '1-0')],
    ['contradiction', first('1-0', {}, '1. e4 0-1')],
    ['contradiction', first('2-0')],
    ['no-result', first('*')],
  ])('gives %s, %#', (status, text) => {
    expect(statuses(paired(), text)).toEqual([status]);
  });

  it('enters all of a file or none, and a second time nothing', () => {
    const tournament = paired();
    const stranger = game('Elm', 'Fir', '1-0');
    expect(() => recordPGN(tournament, first('1-0') + stranger)).toThrow(
      refusal('not-paired', /Line 7.*No player is named "Elm"/),
    );
    expect(() => recordPGN(tournament, first('1-0') + first('0-1'), { skipUnmatched: true })).toThrow(
      refusal('invalid-result', /earlier game/),
    );
    expect(results(tournament)).toEqual([undefined, undefined]);
    recordPGN(tournament, first('1-0') + first('1-0') + stranger, { skipUnmatched: true });
    const { revision } = tournament;
    expect(recordPGN(tournament, first('1-0'))).toMatchObject([{ status: 'known' }]);
    expect(tournament.revision).toBe(revision);
    expect(readPGN(tournament, first('0-1'))[0].problem).toBe('The board has the result 1-0.');
    expect(statuses(tournament, first('+/-', {}, ''))).toEqual(['contradiction']);
  });

  it('takes the round from the tag or the caller, where two meet again', () => {
    const tournament = new Tournament({
      pairingSystem: createRoundRobin({ cycles: 4 }),
      players: [PLAYERS[0], PLAYERS[2]],
      rounds: 4,
    });
    tournament.pairAll();
    expect(readPGN(tournament, first('1-0'))[0].problem).toMatch(/round 1 on board 1 and in round 3/);
    expect(readPGN(tournament, first('1-0', { Round: '3' }))[0].round).toBe(3);
    expect(readPGN(tournament, first('1-0', { Round: '9' }), { round: 3 })[0].round).toBe(3);
    expect(statuses(tournament, first('1-0', { Round: '1' }), { round: 3 })).toEqual(['unmatched']);
  });

  it("enters a team's games board by board, once the line-ups are known", () => {
    const tournament = teamMatch();
    const [top, second] = [game('A1son', 'B1son', '1/2-1/2'), game('B2son', 'A3son', '0-1')];
    expect(readPGN(tournament, top)[0].problem).toMatch(/line-up/);
    tournament.setLineUp(1, 'A', ['1', '3']);
    tournament.setLineUp(1, 'B', ['1', '2']);
    recordPGN(tournament, second);
    recordPGN(tournament, top + second);
    expect(tournament.games[0][0]).toMatchObject({ result: 1, scored: { white: 1.5, black: 0.5 } });
  });
});

it.each([dutch, doubleSwiss])('reads back what it writes, %#', (pairingSystem) => {
  for (let seed = 0; seed < 10; seed++) {
    const random = seeded(seed);
    const players = field(9).map((player) => ({
      ...player,
      name: pick(random, ['', `"Q" \\ {${player.id}`, `李 ${player.id}`]),
    }));
    const tournament = new Tournament({ pairingSystem, players, rounds: 3 });
    while (!tournament.isComplete) {
      const { pairings } = tournament.pairRound();
      const copy = tournament.clone();
      for (const board of pairings) {
        const outcome = () =>
          pick(random, [{ result: 0 }, { result: 0.5 }, { result: 1 }, { result: 1, kind: 'forfeit-win' }]);
        tournament.recordResult({
          ...board,
          ...(pairingSystem === dutch ? outcome() : { boards: [outcome(), outcome()] }),
        });
      }
      recordPGN(copy, toPGN(tournament));
      expect(copy.games).toEqual(tournament.games);
    }
  }
});

it('answers any damage with a result or a refusal', () => {
  const random = seeded(1);
  const clean = first('1-0', { Round: '1.1', WhiteFideId: '101' }, '1. e4 {a} (1. d4) e5 1-0') + toPGN(paired());
  for (let trial = 0; trial < 300; trial++) {
    const characters = [...clean];
    for (let hit = 0; hit < 4; hit++)
      characters[Math.floor(random() * clean.length)] = pick(random, [...'[]{}()"\\;%\n\r0.', '']);
    const tournament = paired();
    try {
      recordPGN(tournament, characters.join(''));
      expect([1, undefined]).toContain(results(tournament)[0]);
    } catch (error) {
      expect(error.name).toBe('TournamentError');
      expect(results(tournament)).toEqual([undefined, undefined]);
    }
  }
});

describe('the games of a match', () => {
  const [ann, bo, carl, cora] = PLAYERS.map(({ name }) => name);
  const played = (text) =>
    [...text.matchAll(/White "(.*)"]\n\[Black "(.*)"]\n\[Result "([01-]+)"/g)].map((tags) => tags.slice(1));

  it.each([
    [11, 12, 13, 14],
    [11, 12, 21, 22],
    [1, 2, 3, 4],
    [3, 4, 1, 2],
    [1, 3, 2, 4],
    [1, 2, 1, 2],
    [1, 1, 2, 2],
  ])('are entered in order, and only once, when they are numbered %i, %i and %i, %i', (...numbers) => {
    const tournament = new Tournament({
      pairingSystem: createKnockout({ ladder: [{ games: 2 }, { games: 2, repeat: true }] }),
      players: PLAYERS,
    });
    tournament.pairRound();
    const [a, b, c, d] = numbers.map((number) => ({ Round: `1.${number}` }));
    const games = [
      game(ann, cora, '1-0', a),
      game(cora, ann, '1-0', b),
      game(bo, carl, '0-1', c),
      game(carl, bo, '0-1', d),
    ];
    const text = (numbers[0] === numbers[1] ? games : games.toReversed()).join('');
    recordPGN(tournament, text);
    expect(played(toPGN(tournament))).toEqual([
      [ann, cora, '1-0'],
      [cora, ann, '1-0'],
      [bo, carl, '0-1'],
      [carl, bo, '0-1'],
    ]);
    expect(statuses(tournament, text)).toEqual(Array(4).fill('known'));
  });

  it('go by the order of their numbers where the colours do not tell', () => {
    const tournament = paired({ scoring: { match: { games: 4, between: 'players' } } });
    const late = game(ann, carl, '0-1', { Round: '1.13' });
    recordPGN(
      tournament,
      late + game(carl, ann, '1/2-1/2', { Round: '1.12' }) + first('1-0', { Round: '1.11' }).repeat(2),
    );
    expect(
      tournament
        .boards()[0]
        .unfinished.slice(0, 3)
        .map(({ result }) => result),
    ).toEqual([1, 0.5, 0]);
  });
});

it('refuses an unknown option, and names the nearest', () => {
  const calls = [
    (options) => toPGN(paired(), options),
    ...[readPGN, recordPGN].map((read) => (options) => read(paired(), '', options)),
  ];
  for (const call of calls) expect(() => call({ rounds: 1 })).toThrow(refusal('invalid-argument', /"rounds".*"round"/));
});
