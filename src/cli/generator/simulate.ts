import { bakuAcceleration, Tournament } from '../../index.js';
import type { MatchGame, Player, RequestedByeKind } from '../../core/index.js';
import { isRefusal } from '../failure.js';
import { withProgress } from '../terminal.js';
import { drawPlan, type Plan, type Rates, type Wishes } from './plan.js';
import { Random } from './random.js';

/** A small field can run out of legal pairings; other results may not. */
const ATTEMPTS = 20;
const DOUBLE_FORFEITS = 0.1;

type Outcome = Pick<MatchGame, 'result' | 'blackResult' | 'kind' | 'unrated'>;

function forfeit(random: Random): Outcome {
  if (random.chance(DOUBLE_FORFEITS)) return { result: 0, blackResult: 0, kind: 'forfeit-loss' };
  return random.chance(0.5) ? { result: 1, kind: 'forfeit-win' } : { result: 0, kind: 'forfeit-loss' };
}

/** A decisive game goes by Elo's expected score. */
function play(white: Player | undefined, black: Player | undefined, rates: Rates, random: Random): Outcome {
  if (random.chance(rates.forfeits)) return forfeit(random);
  const unrated = random.chance(rates.unrated) && { unrated: true };
  if (random.chance(rates.draws)) return { result: 0.5, ...unrated };
  const lead = white?.rating && black?.rating ? white.rating - black.rating : 0;
  return { result: random.chance(1 / (1 + 10 ** (-lead / 400))) ? 1 : 0, ...unrated };
}

function playRound(tournament: Tournament, { players, rates, games }: Plan, random: Random): void {
  const byId = new Map(players.map((player) => [player.id, player]));
  for (const pairing of tournament.pairRound().pairings) {
    const [white, black] = [byId.get(pairing.white), byId.get(pairing.black)];
    const boards = Array.from({ length: games }, (_, board): MatchGame => {
      const [first, second] = [white?.roster?.[board], black?.roster?.[board]];
      return { white: first?.id, black: second?.id, ...play(first ?? white, second ?? black, rates, random) };
    });
    tournament.recordResult({ ...pairing, ...(games > 0 ? { boards } : play(white, black, rates, random)) });
  }
}

/** Who sits the coming round out. Two players always stay to be paired. */
function takeLeave(tournament: Tournament, present: Set<string>, { rounds, rates }: Plan, random: Random): void {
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

function playEvent(wishes: Wishes, plan: Plan, name: string, random: Random): Tournament {
  const { players, rounds, games } = plan;
  const tournament = new Tournament({
    pairingSystem: wishes.system,
    players,
    rounds,
    seeding: 'given',
    initialColor: random.chance(0.5) ? 'white' : 'black',
    scoring: { ...wishes.scoring, ...(games > 0 && { match: { ...wishes.scoring?.match, games } }) },
    tiebreaks: wishes.tiebreaks,
    acceleration: wishes.baku ? bakuAcceleration(players) : undefined,
    details: { name },
  });
  const present = new Set(players.map(({ id }) => id));
  withProgress((show) => {
    while (tournament.currentRound < rounds) {
      show(`Playing round ${tournament.currentRound + 1} of ${rounds}`);
      takeLeave(tournament, present, plan, random);
      playRound(tournament, plan, random);
    }
  });
  return tournament;
}

/** Plays a whole random tournament, whose name gives the seed. The same wishes and seed give the same tournament. */
export function simulate(wishes: Wishes, seed: bigint): Tournament {
  const random = new Random(seed);
  const plan = drawPlan(wishes, random);
  for (let attempt = 1; ; attempt++) {
    try {
      return playEvent(wishes, plan, `Random tournament ${seed}`, random);
    } catch (error) {
      if (attempt === ATTEMPTS || !isRefusal(error, 'no-legal-pairing')) throw error;
    }
  }
}
