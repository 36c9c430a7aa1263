import { describe, expect, it } from 'vitest';
import { gather } from '../../src/competition/index.js';
import { bakuAcceleration, Tournament, type Player } from '../../src/index.js';
import { dutch } from '../../src/pairing/index.js';

/** Players whose ids are bare numbers, as those of a TRF are. `gather` gives them other ids. */
const numbered = (count: number): Player[] =>
  Array.from({ length: count }, (_, index) => ({
    id: String(index + 1),
    name: `Player ${String.fromCharCode(65 + index)}`,
    rating: 2000 - 10 * index,
  }));

const namesOn = (tournament: Tournament): unknown[] =>
  tournament.boards().map(({ white, black }) => [white, black].map((id) => tournament.card(id).player.name));

describe('gather', () => {
  it('keeps Baku acceleration for the same players', () => {
    const players = numbered(12);
    const tournament = new Tournament({
      pairingSystem: dutch,
      players,
      rounds: 7,
      acceleration: bakuAcceleration(players),
    });
    for (const board of tournament.pairRound().pairings) tournament.recordResult({ ...board, result: 1 });
    const section = gather({ sections: [{ id: 'Open', tournament }] }).section('Open');
    tournament.pairRound();
    section.pairRound();
    expect(namesOn(section)).toEqual(namesOn(tournament));
  });

  it("leaves the application's data of a game as it is", () => {
    const tournament = new Tournament({ pairingSystem: dutch, players: numbered(2), rounds: 1 });
    const data = { id: '1', clocks: [{ white: '90', black: '85' }] };
    tournament.pairRound();
    tournament.recordResult({ white: '1', black: '2', result: 1, data });
    const section = gather({ sections: [{ id: 'Open', tournament }] }).section('Open');
    expect(section.boards()[0]?.game?.data).toEqual(data);
  });

  it.each([
    ['1990-05-17', '1990/00/00', 3],
    ['1990-05-17', '1990/05/00', 3],
    ['2001-05-17', '2000/00/00', 4],
    ['1990-05-17', '17.05.1990', 3],
    ['1990-05-17', '1990/05/17', 3, 'another id'],
    ['1990-05-17', '1990/00/00', 4, 'another id'],
  ])('compares the birth dates %s and %s only as far as both are known', (first, second, people, secondId = 'ann') => {
    const sectionOf = (id: string, birthDate: string, player: string) => ({
      id,
      tournament: new Tournament({
        pairingSystem: dutch,
        players: [
          { id: player, name: 'Alder, Ann', birthDate },
          { id, name: id },
        ],
      }),
    });
    const { sections } = gather({ sections: [sectionOf('Open', first, 'ann'), sectionOf('Blitz', second, secondId)] });
    expect(new Set(sections.flatMap(({ tournament }) => tournament.players.map(({ id }) => id))).size).toBe(people);
  });
});
