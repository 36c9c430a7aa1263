// What every Swiss system owes the tournament around it.
import { describe, expect, it } from 'vitest';
import { bakuAcceleration, Tournament } from 'wallchart';
import { memoryStore } from 'wallchart/store';
import { fromTRF, toTRF } from 'wallchart/trf';
import { asText, field, pick, playRound, seeded } from '../../support/simulate.js';
import { bye, position } from './position.js';

export function describeHandling(pairingSystem) {
  const match = pairingSystem.traits.scoring?.match;
  const start = (size, options = {}) =>
    new Tournament({
      pairingSystem,
      players: field(size),
      rounds: 9,
      scoring: match && { match: { games: 2 } },
      ...options,
    });

  function play(tournament, rounds) {
    const random = seeded(tournament.currentRound);
    const game = () => ({ result: pick(random, [0, 0.5, 1]) });
    const resultOf = ({ white, black }) => ({ white, black, ...(match ? { boards: [game(), game()] } : game()) });
    return Array.from({ length: rounds }, () => playRound(tournament, resultOf));
  }

  const seated = ({ pairings }) => pairings.flatMap(({ white, black }) => [white, black]);

  describe('within a tournament', () => {
    it('gives round 1 the initial colour, counting only those who are there (C.04.2 2.4)', () => {
      const tournament = start(10);
      tournament.requestBye('1', 1, 'half-bye');
      tournament.withdraw('3');
      expect(asText(tournament.pairRound())).toBe('2-7 8-4 5-9 10-6');
      expect(asText(start(5, { initialColor: 'black' }).pairRound())).toBe('3-1 2-4 5-0');
    });

    it("counts for that colour whoever has the allocated bye by the arbiter's choice", () => {
      const tournament = start(5);
      tournament.requestBye('1', 1, 'pairing-bye');
      expect(asText(tournament.pairRound())).toBe('4-2 3-5 1-0');
    });

    it('pairs an event of open length as one whose end is far off', () => {
      const [open, long] = [undefined, 999].map((rounds) => play(start(15, { rounds }), 6));
      expect(open).toEqual(long);
    });

    it('keeps avoided players apart as far as it can, and warns of the rest', () => {
      const tournament = start(12);
      tournament.avoidPairing(['1', '2', '3', '4', '5', '6', '7', '8']);
      const warned = play(tournament, 2).map(({ warnings }) => warnings.map(({ code }) => code));
      expect(warned).toEqual(Array(2).fill(['avoided-pair', 'avoided-pair']));
    });

    it('leaves out the absent, and takes in late entries and those who return', () => {
      const tournament = start(20);
      play(tournament, 5);
      tournament.withdraw('2');
      tournament.requestBye('7', 6, 'zero-bye');
      tournament.addPlayer({ id: 'late', rating: 2300 }, { missedRounds: 'half-bye' });
      tournament.addPlayer({ id: 'later', rating: 1500 });
      const [sixth] = play(tournament, 1);
      const watched = ['2', '7', 'late', 'later'];
      expect(watched.filter((id) => seated(sixth).includes(id))).toEqual(['late', 'later']);
      tournament.rejoin('2');
      expect(seated(tournament.pairRound())).toEqual(expect.arrayContaining(watched));
    });

    it('keeps a forbidden group apart, and repeats no pair and no bye', () => {
      const tournament = start(25);
      const club = ['1', '2', '3', '4', '13', '14'];
      tournament.forbidPairing(club);
      const rounds = play(tournament, 9);
      const pairs = rounds.flatMap(({ pairings }) => pairings.map(({ white, black }) => [white, black].sort()));
      expect(pairs.filter((pair) => pair.every((id) => club.includes(id)))).toEqual([]);
      expect(new Set(pairs.map(String)).size).toBe(9 * 12);
      expect(new Set(rounds.map(({ byes }) => byes[0].player)).size).toBe(9);
    });

    it('pairs again two who met only by forfeit (C.04.2 3.5)', () => {
      expect(position(pairingSystem, { size: 2, played: ['1+2'], rounds: 2 }).pairRound().pairings).toHaveLength(1);
    });

    it.each(['3U', '3F', '3+4'])('gives no bye after %s, even to the lowest score', (earlier) => {
      const tournament = position(pairingSystem, {
        size: 4,
        played: [`1=2 ${earlier}`],
        points: { 1: 5, 2: 6 },
        rounds: 2,
      });
      tournament.withdraw('4');
      expect(tournament.pairRound().byes).toEqual([{ player: '1' }]);
    });

    it('passes the bye on if the others could not be paired', () => {
      expect(bye(pairingSystem, { size: 3, apart: '1-2', rounds: 1 })).toBe(2);
    });

    it('pairs group A apart under Baku, and keeps its points out of the standings', () => {
      const tournament = start(12, { acceleration: bakuAcceleration(field(12)) });
      expect(asText(tournament.pairRound())).toBe('1-4 5-2 3-6 7-10 11-8 9-12');
      expect(tournament.standings().map(({ score }) => score)).toEqual(new Array(12).fill(0));
    });

    it('refuses a round that has no pairing, and changes nothing', () => {
      const tournament = position(pairingSystem, { size: 4, apart: '1-2 1-3 1-4', rounds: 1 });
      expect(() => tournament.pairRound()).toThrow(/Round 1 has no legal pairing: "1" can meet nobody/);
      expect(tournament.currentRound).toBe(0);
    });

    it('pairs alike when called directly, and after a trip through a store or TRF', async () => {
      const tournament = start(21);
      play(tournament, 5);
      const next = tournament.previewRound();
      expect(pairingSystem(tournament.players, tournament.games, { expectedRounds: 9 })).toEqual(next);
      const store = memoryStore();
      await store.create('event', tournament);
      expect((await store.load('event')).pairRound()).toEqual(next);
      expect(fromTRF(toTRF(tournament)).pairRound()).toEqual(next);
    });
  });
}
