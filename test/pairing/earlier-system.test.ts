// A round is explained, audited and checked under the system that the event had when the round was paired.
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { audit } from 'wallchart/audit';
import {
  createKeizer,
  createRandomSwiss,
  createUSChess,
  dubov,
  dutch,
  explainPlayer,
  explainRound,
  lim,
  pairingSystemById,
} from 'wallchart/pairing';
import { fromTRF, toTRF } from 'wallchart/trf';
import { checkPairings } from '../../src/desk/check.js';
import { field, playRound, refusal } from '../support/simulate.js';

function played(pairingSystem, rounds = 3) {
  const tournament = new Tournament({ pairingSystem, players: field(21), rounds: 5 });
  for (let round = 0; round < rounds; round++) playRound(tournament);
  return tournament;
}

/** Changes the system, then saves the event and opens it again. */
function switchedTo(system, tournament) {
  const saved = JSON.parse(JSON.stringify(Tournament.fromJSON(tournament.toJSON(), system)));
  return Tournament.fromJSON(saved, pairingSystemById(saved.system));
}

/** Takes the latest round back, and plays it by hand with the colours of the top board reversed. */
function replayByHand(tournament) {
  tournament.unpairRound({ discardResults: true });
  const { pairings, byes } = tournament.previewRound();
  const boards = pairings.map(({ white, black }, at) => (at === 0 ? { white: black, black: white } : { white, black }));
  tournament.pairRound({ pairings: boards, byes });
  for (const board of boards) tournament.recordResult({ ...board, result: 1 });
  return tournament;
}

const title = (tournament, round) => explainRound(tournament, round).text.split('\n')[0];
const codes = (tournament) => audit(tournament).map(({ code }) => code);
const ofRounds = (tournament) => audit(tournament).filter(({ code }) => code !== 'settings-changed');
const differing = (tournament) =>
  checkPairings({ tournament }, {}).flatMap(({ round, found }) => (found.length > 0 ? round : []));

describe.each([
  ['US Chess with variations', () => createUSChess({ alternationLimit: 0, acceleration: 'added-score' })],
  ['a random Swiss', () => createRandomSwiss({ seed: 1 })],
  ['Keizer with options', () => createKeizer({ roundsBeforeRematch: 0, ownValue: false })],
  ['Dubov', () => dubov],
])('after a change from %s', (_name, create) => {
  const before = replayByHand(played(create()));
  const after = switchedTo(dutch, before);

  it('explains the earlier rounds as before', () => {
    for (const round of [1, 2, 3]) {
      expect(explainRound(after, round)).toEqual(explainRound(before, round));
      for (const { id } of before.players)
        expect(explainPlayer(after, id, round)).toEqual(explainPlayer(before, id, round));
    }
    expect(title(after, 4)).toContain('Dutch');
  });

  it('audits and checks them as before', () => {
    expect(ofRounds(after)).toEqual(ofRounds(before));
    expect(checkPairings({ tournament: after }, {})).toEqual(checkPairings({ tournament: before }, {}));
    expect(differing(after)).toEqual([3]);
  });

  it('names the old system in a TRF that ends before one of them, and otherwise warns', () => {
    expect(toTRF(after, { rounds: 1 })).toBe(toTRF(before, { rounds: 1 }));
    const warnings = [];
    const text = toTRF(after, { onWarning: (warning) => warnings.push(warning) });
    expect(fromTRF(text).system.traits.id).toBe('dutch');
    expect(warnings.filter(({ message }) => /change to the pairing system/.test(message))).toHaveLength(3);
  });
});

it('keeps the options of each period when a system comes back with others', () => {
  const first = played(createRandomSwiss({ seed: 1 }), 1);
  const second = switchedTo(dutch, first);
  playRound(second);
  const third = switchedTo(createRandomSwiss({ seed: 2 }), second);
  playRound(third);
  expect(differing(third)).toEqual([]);
  expect([1, 2, 3].map((round) => explainRound(third, round).departures)).toEqual([[], [], []]);
});

it('knows the system of an event that changed it after the last round', () => {
  const tournament = switchedTo(lim, played(dubov, 5));
  expect(title(tournament, 5)).toContain('Dubov');
  expect([differing(tournament), codes(tournament)]).toEqual([[], []]);
});

it('gives a round that was taken back to the system that paired it again', () => {
  const tournament = switchedTo(lim, played(dubov));
  tournament.unpairRound({ discardResults: true });
  expect(title(tournament, 3)).toContain('Lim');
  const patches = [];
  tournament.subscribe((patch) => patches.push(patch));
  const follower = tournament.clone();
  playRound(tournament);
  expect([2, 3].map((round) => /Dubov|Lim/.exec(title(tournament, round))[0])).toEqual(['Dubov', 'Lim']);
  expect(differing(tournament)).toEqual([]);
  follower.apply(JSON.parse(JSON.stringify(patches)));
  expect(follower.settings.switched).toEqual([{ round: 2, from: 'dubov', to: 'lim' }]);

  while (tournament.currentRound > 0) tournament.unpairRound({ discardResults: true });
  playRound(tournament);
  expect(tournament.settings.switched).toBeUndefined();
});

describe('where the old system cannot be made again', () => {
  function withoutOptions(tournament) {
    const snapshot = switchedTo(dutch, tournament).toJSON();
    const switched = snapshot.switched.map(({ round, from, to }) => ({ round, from, to }));
    return Tournament.fromJSON({ ...snapshot, switched }, dutch);
  }

  it('takes a draw whose seed was not saved as it was recorded', () => {
    const before = played(createRandomSwiss({ seed: 1 }));
    const after = withoutOptions(before);
    expect(explainPlayer(after, '1', 2).text).toBe(explainPlayer(before, '1', 2).text);
    expect(differing(after)).toEqual([]);
  });

  it('compares a round that was paired by hand with no fresh draw', () => {
    const after = withoutOptions(replayByHand(played(createRandomSwiss({ seed: 1 }))));
    expect(explainPlayer(after, '1', 3).text).not.toContain('random Swiss');
    expect(codes(after)).not.toContain('round-differs');
    expect(refusal(() => differing(after))).toBe('unsupported');
  });

  it("does not credit the new system with the rounds of the caller's own", () => {
    const own = Object.assign((...input) => dubov(...input), { traits: { id: 'club' } });
    const after = switchedTo(dutch, played(own));
    expect(explainPlayer(after, '1', 2).text).not.toContain('Dutch');
    expect(differing(after)).toEqual([]);
  });
});
