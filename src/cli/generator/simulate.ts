import { bakuAcceleration, Tournament, type MatchGame, type Player, type RequestedByeKind } from '../../core/index.js';
import { expectedPercent } from '../../tiebreaks/rating-tables.js';
import { isRefusal } from '../failure.js';
import { withProgress } from '../terminal.js';
import { drawPlan, Random, type Plan, type Rates, type GeneratorOptions } from './plan.js';

/** A small field can run out of legal pairings. The event is then played again with other results. */
const ATTEMPTS = 20;

type Outcome = Pick<MatchGame, 'result' | 'blackResult' | 'kind' | 'unrated'>;

const ODD_RESULTS: [Outcome, ...Outcome[]] = [
  { result: 0, blackResult: 0 },
  { result: 0.5, blackResult: 0 },
  { result: 0, blackResult: 0.5 },
];

function forfeit({ doubleForfeits }: Rates, random: Random): Outcome {
  if (random.chance(doubleForfeits)) return { result: 0, blackResult: 0, kind: 'forfeit-loss' };
  return random.chance(0.5) ? { result: 1, kind: 'forfeit-win' } : { result: 0, kind: 'forfeit-loss' };
}

/** On average a player scores what FIDE's table expects, whatever the share of draws. */
function play(white: Player | undefined, black: Player | undefined, rates: Rates, random: Random): Outcome {
  if (random.chance(rates.forfeits)) return forfeit(rates, random);
  const unrated = random.chance(rates.unrated) && { unrated: true };
  if (random.chance(rates.oddResults)) return { ...random.pick(ODD_RESULTS), ...unrated };
  const lead = white?.rating && black?.rating ? white.rating - black.rating : 0;
  const expected = expectedPercent(lead) / 100;
  // With more draws than this, the weaker player would exceed the expected score even without winning a game.
  const draws = Math.min(rates.draws, 2 * Math.min(expected, 1 - expected));
  const luck = random.next();
  if (luck < expected - draws / 2) return { result: 1, ...unrated };
  return { result: luck < expected + draws / 2 ? 0.5 : 0, ...unrated };
}

function playRound(tournament: Tournament, { players, rates, games }: Plan, random: Random): void {
  const byId = new Map(players.map((player) => [player.id, player]));
  for (const pairing of tournament.pairRound().pairings) {
    const white = byId.get(pairing.white);
    const black = byId.get(pairing.black);
    const boards = Array.from({ length: games }, (_, board): MatchGame => {
      const first = white?.roster?.[board];
      const second = black?.roster?.[board];
      return { white: first?.id, black: second?.id, ...play(first ?? white, second ?? black, rates, random) };
    });
    tournament.recordResult({ ...pairing, ...(games > 0 ? { boards } : play(white, black, rates, random)) });
  }
}

/** Draws the byes and withdrawals of the next round, always leaving at least two players to pair. */
function drawAbsences(tournament: Tournament, present: Set<string>, { rounds, rates }: Plan, random: Random): void {
  const round = tournament.currentRound + 1;
  const kinds: RequestedByeKind[] = round < rounds ? ['half-bye', 'full-bye', 'zero-bye'] : ['zero-bye'];
  let playing = present.size;
  for (const id of present) {
    if (playing <= 2) return;
    const bye = kinds.find((kind) => random.chance(rates.byes[kind]));
    if (round > 1 && random.chance(rates.leavers)) {
      tournament.withdraw(id);
      present.delete(id);
    } else if (bye) tournament.requestBye(id, round, bye);
    else continue;
    playing--;
  }
}

function playEvent(tournament: Tournament, plan: Plan, random: Random): Tournament {
  const present = new Set(plan.players.map(({ id }) => id));
  withProgress((show) => {
    while (tournament.currentRound < plan.rounds) {
      show(`Playing round ${tournament.currentRound + 1} of ${plan.rounds}`);
      drawAbsences(tournament, present, plan, random);
      playRound(tournament, plan, random);
    }
  });
  return tournament;
}

/**
 * Plays a whole random tournament, whose name contains the seed. The same options and seed give the same tournament.
 * `validate` is called before the first round, so that an event which could not be written fails early.
 */
export function simulate(
  options: GeneratorOptions,
  seed: bigint,
  validate: (unplayed: Tournament) => unknown,
): Tournament {
  const random = new Random(seed);
  const plan = drawPlan(options, random);
  const { players, rounds, games, scoring } = plan;
  // The ratings are made up, so a TRF shows them all, however low.
  const details = { name: `Random tournament ${seed}`, trf: { ratingFloor: 1 } };
  const unplayed = new Tournament({
    pairingSystem: options.system,
    players,
    rounds,
    seeding: 'given',
    initialColor: random.chance(0.5) ? 'white' : 'black',
    scoring: { ...scoring, ...(games > 0 && { match: { ...scoring.match, games } }) },
    tiebreaks: plan.tiebreaks,
    acceleration: plan.baku ? bakuAcceleration(players) : undefined,
    details,
  });
  validate(unplayed);
  for (let attempt = 1; ; attempt++) {
    try {
      return playEvent(unplayed.clone(), plan, random);
    } catch (error) {
      if (attempt === ATTEMPTS || !isRefusal(error, 'no-legal-pairing')) throw error;
    }
  }
}
