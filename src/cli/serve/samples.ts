// Events to try the app with. Every name is invented.
import type { Sample } from '../../app/hall-types.js';
import { sectionsOf, type AnyEvent } from '../../competition/event.js';
import type { Player } from '../../core/index.js';
import type { NewEvent } from '../../desk/action-types.js';
import { performAtDesk } from '../../desk/actions.js';
import { makeEvent } from '../../desk/new-event.js';
import { matchesOf } from '../../pairing/matches.js';
import type { AnySnapshot } from '../../store/events.js';
import { Random } from '../generator/plan.js';

const GIVEN_NAMES = 'Ada Bruno Chiara Dev Elif Farid Greta Hugo Ines Jonas Keiko Luca Maya'.split(' ');
const FAMILY_STARTS = 'Alder Birch Cedar Elm Fern Hazel Larch Maple Rowan Thorn Willow'.split(' ');
const FAMILY_ENDS = 'brook combe gate mere wick'.split(' ');
const TOWNS = 'Eastmere Foxhollow Highcombe Larkfield Oakhaven Westbrook'.split(' ');

const cycling = (words: readonly string[], index: number): string => words[index % words.length] ?? '';

/** The strongest first. The lists' lengths share no factor, so the first 55 all have different family names. */
const people = (count: number): Player[] =>
  Array.from({ length: count }, (_, index) => ({
    id: `p${index + 1}`,
    name: `${cycling(FAMILY_STARTS, 4 * index)}${cycling(FAMILY_ENDS, index)}, ${cycling(GIVEN_NAMES, 5 * index)}`,
    rating: 2280 - Math.round((index * 860) / count),
    club: cycling(TOWNS, index),
  }));

/** An event, and how far it has been played. */
interface Recipe {
  event: () => NewEvent;
  /** How many rounds are paired. Only half of the last round has results. */
  roundsPaired: number;
  /** The results to pick from, each with the higher seed's score first. */
  results: readonly [string, ...string[]];
}

const CHESS = ['1-0', '1-0', '1-0', '1/2-1/2', '0-1'] as const;

const RECIPES: Record<Sample, Recipe> = {
  open: {
    event: () => ({ name: 'Sample Open', rounds: 5, players: people(25) }),
    roundsPaired: 3,
    results: CHESS,
  },
  congress: {
    event: () => ({
      name: 'Sample Congress',
      rounds: 5,
      players: people(48),
      sections: [{ id: 'Open' }, { id: 'Major', limits: 'rating<2000' }, { id: 'Minor', limits: 'rating<1700' }],
    }),
    roundsPaired: 2,
    results: CHESS,
  },
  league: {
    event: () => ({
      name: 'Sample League',
      game: 'football',
      system: 'round-robin',
      players: TOWNS.map((town) => ({ id: town.toLowerCase(), name: `${town} Rovers` })),
    }),
    roundsPaired: 3,
    results: ['1-0', '2-1', '3-1', '1-1', '0-0', '0-2', '1-2'],
  },
  cup: {
    event: () => ({ name: 'Sample Cup', system: 'knockout', players: people(16) }),
    roundsPaired: 2,
    results: ['1-0', '1-0', '0-1'],
  },
};

export const SAMPLES = Object.keys(RECIPES) as Sample[];

function playRound(event: AnyEvent, round: number, share: number, result: () => string): void {
  for (const { id, tournament } of sectionsOf(event)) {
    if (tournament.currentRound < round) tournament.pairRound();
    const open = matchesOf(tournament).filter((match) => match.round === round && match.state === 'ready');
    for (const match of open.slice(0, Math.floor(open.length * share))) {
      const [first = 0, second = 0] = match.sides.map(({ player }) =>
        tournament.players.findIndex((it) => it.id === player),
      );
      const text = first < second ? result() : result().split('-').reverse().join('-');
      performAtDesk(event, 'enterResult', { ...(id && { section: id }), match: match.id, text });
    }
  }
}

/** Builds a sample event, which is the same each time. */
export function sampleEvent(sample: Sample): AnySnapshot {
  const { event: choices, roundsPaired, results } = RECIPES[sample];
  const { event } = makeEvent({ ...choices() });
  const random = new Random(1n);
  for (let round = 1; round <= roundsPaired; round++) {
    playRound(event, round, round < roundsPaired ? 1 : 1 / 2, () => random.pick(results));
  }
  return event.toJSON();
}
