// What a front end other than the command relies on. The command's tests cover the rest.
import { expect, it } from 'vitest';
import { Tournament, type TournamentError } from '../../src/core/index.js';
import { describeTrial, tryChange } from '../../src/desk/changes.js';
import { chooseRules, createEvent } from '../../src/desk/create.js';
import { describeChange } from '../../src/desk/describe.js';
import { findingsOf } from '../../src/desk/findings.js';
import { namesIn } from '../../src/desk/people.js';
import { nextStep } from '../../src/desk/progress.js';
import { findPlace, resultCommands } from '../../src/desk/results.js';

const players = ['Alder', 'Birch', 'Cedar', 'Elm'].map((name, index) => ({ id: name[0], name, rating: 2000 - index }));
const fresh = (): Tournament => createEvent(chooseRules({}), { players, rounds: 2 });

it('leads through an event by data alone', () => {
  const event = fresh();
  const steps = [];
  for (let step = nextStep(event); step.type !== 'complete'; step = nextStep(event)) {
    steps.push(step);
    const commands =
      step.type === 'enterResults'
        ? step.boards.flatMap((board) => resultCommands(event, findPlace(event, String(board), undefined), '1-0', {}))
        : [{ type: step.type }];
    for (const command of JSON.parse(JSON.stringify(commands))) event.run(command);
  }
  expect(steps).toEqual([
    { type: 'pairRound', mayFinish: false },
    { type: 'enterResults', round: 1, boards: [1, 2], needsRound: false },
    { type: 'pairRound', after: 1, mayFinish: false },
    { type: 'enterResults', round: 2, boards: [1, 2], needsRound: false },
  ]);
});

it('tries a command on a clone, for its words and its findings', () => {
  const event = fresh();
  event.run({ type: 'pairRound' });
  const trial = tryChange(event.clone(), (copy) => copy.run({ type: 'swapPlayers', players: ['C', 'B'] }));
  expect(describeTrial(trial)).toEqual(['Round 1: Cedar and Birch change places.']);
  expect(findingsOf(trial).map(({ code }) => code)).toContain('round-differs');
  expect(event.originOf(1).edited).toBe(false);
});

it('describes a command that has no sentence of its own', () => {
  const event = fresh();
  const change = {
    revision: 1,
    round: 0,
    players: ['B'],
    action: 'movePlayer',
    command: { type: 'movePlayer' },
    reason: 'rating',
  };
  expect(describeChange(change as never, event, namesIn(event))).toBe('Move player: Birch (rating).');
});

it('gives the way out of a refusal as data, and names no option of the command', () => {
  const event = createEvent(chooseRules({ game: 'scrabble' }), { players, rounds: 2 });
  event.run({ type: 'pairRound' });
  const enter = (force: boolean) => resultCommands(event, findPlace(event, 'birch', undefined), '1-0', { force });
  expect(() => enter(false)).toThrow(
    expect.objectContaining<Partial<TournamentError>>({
      remedyFields: { force: true },
      message: expect.not.stringContaining('--'),
    }),
  );
  expect(enter(true)).toMatchObject([{ type: 'recordResult', round: 1, scored: { white: 1, black: 0 } }]);
});

it('describes changed lists and records without JSON', () => {
  const event = fresh();
  const said = (command) => describeTrial(tryChange(event, (copy) => copy.run(command)));
  expect(said({ type: 'updateDetails', changes: { roundDates: ['2027-03-06', '2027-03-07'] } })).toEqual([
    'Details: round dates from none to "2027-03-06", "2027-03-07".',
  ]);
  event.updateSettings({ scoring: { win: 3 } });
  expect(said({ type: 'updateSettings', scoring: { draw: 1 } })[0]).toMatch(/^Settings: scoring \(draw from \S+ to 1/);
});
