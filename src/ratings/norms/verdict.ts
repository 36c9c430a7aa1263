// B.01 1.4.1: the ways in which a player's games may be put forward, and the best of them.
import type { Candidate } from './candidates.js';
import {
  figuresOf,
  Misses,
  missesOf,
  missesOfMix,
  type NormGame,
  type NormTest,
  type TitleRules,
} from './conditions.js';
import { bestNorm, type Norm } from './search.js';
import type { NormDoubt, NormEvent, NormExemption, NormFigures, NormMiss, NormProvision } from './types.js';

const USUAL_GAMES = 9;
/** 1.7 */
const MAX_WORTH = 13;

/** What the event means for every norm in it. */
export interface Setting {
  readonly kind: NormEvent | undefined;
  readonly host: string | undefined;
  /** `Infinity` while the length is open. */
  readonly rounds: number;
  /** Whether the pairings were fixed in advance. */
  readonly roundRobin: boolean;
  readonly cycles: number;
  readonly largeSwiss: 'yes' | 'doubtful' | 'no';
  /** What rules out every norm, such as the time control. */
  readonly misses: readonly NormMiss[];
}

/** One player's claim to one title. */
export interface Claim {
  readonly candidate: Candidate;
  readonly title: TitleRules;
  readonly setting: Setting;
  readonly lenient: readonly NormDoubt[];
}

/** A norm, with the exemption and provision that it relies on. */
export interface Verdict extends Norm {
  readonly test: NormTest;
  readonly exemption: NormExemption | undefined;
  readonly provision: NormProvision | undefined;
}

/** The games that are put forward, and how many of them a norm needs. */
interface Basis {
  readonly games: readonly NormGame[];
  readonly fewestGames: number;
  readonly provision?: NormProvision;
}

/** 1.4.1 a and b */
function fewestGamesIn({ kind, rounds }: Setting): number {
  if (kind === 'team-championship' && rounds >= 7 && rounds <= 9) return 7;
  return kind === 'world-cup' ? 8 : USUAL_GAMES;
}

/**
 * The games that can be judged now. A game without a result can be ignored only along with all later games, and never
 * in a round robin.
 */
function settledGames({ candidate: { games, pending, unpaired }, setting }: Claim): readonly NormGame[] {
  if (setting.roundRobin) return pending.length + unpaired === 0 ? games : [];
  const [next] = pending;
  return next ? games.filter(({ place }) => place.round < next.place.round) : games;
}

/** 1.4.2 c and 1.4.1 c: the two ways to a norm for a player who is a game short. The second may be used only once. */
function provisionsOf({ candidate, setting }: Claim): Basis[] {
  const { games, pending, unpaired, forfeitWins, hadFreePoint } = candidate;
  const fewestGames = fewestGamesIn(setting);
  const bases: Basis[] = [];
  if (pending.length + unpaired > 0) return bases;
  const last = forfeitWins.at(-1);
  if (games.length === fewestGames - 1 && last?.place.round === setting.rounds) {
    bases.push({ games: [...games, last], fewestGames, provision: 'forfeit-as-loss' });
  }
  if (games.length === 8 && setting.rounds === 9 && hadFreePoint) {
    bases.push({ games, fewestGames: 8, provision: 'eight-games' });
  }
  return bases;
}

/** 1.4.3 a to d */
export function exemptionOf({
  candidate,
  setting: { kind, host, largeSwiss },
  lenient,
}: Claim): NormExemption | undefined {
  if (kind === 'zonal') return kind;
  const national = kind === 'national-championship' || kind === 'national-team-championship';
  if (national && candidate.federation === host) return kind;
  const large = largeSwiss === 'yes' || (largeSwiss === 'doubtful' && lenient.includes('forfeit-win-is-no-miss'));
  return large ? 'large-swiss' : undefined;
}

const testOf = ({ candidate, title, setting, lenient }: Claim, fewestGames: number, exempt: boolean): NormTest => ({
  title,
  federation: candidate.federation,
  fewestGames,
  exempt,
  cycles: setting.cycles,
  lenient,
});

/** 1.4.1 f: a round robin must have the mix as a whole. */
function mayIgnoreWins({ candidate: { field }, setting, lenient }: Claim, test: NormTest): boolean {
  if (!setting.roundRobin) return true;
  return lenient.includes('round-robin-wins') && missesOfMix(field, figuresOf(field, test), test).length === 0;
}

function search(
  claim: Claim,
  { games, fewestGames, provision }: Basis,
  exemption?: NormExemption,
): Verdict | undefined {
  const { setting, candidate } = claim;
  const test = testOf(claim, fewestGames, exemption !== undefined);
  const countsAsNine = provision === 'eight-games' || setting.kind === 'world-cup';
  const isLong = (setting.rounds > MAX_WORTH && setting.rounds < Infinity) || candidate.games.length > MAX_WORTH;
  const norm = bestNorm(games, test, {
    ignoresWins: mayIgnoreWins(claim, test),
    ignoresTail: !setting.roundRobin,
    worthOf: (count, spare) =>
      Math.min(Math.max(count, countsAsNine ? USUAL_GAMES : 0) + spare, isLong ? MAX_WORTH : Infinity),
  });
  return norm && { games: norm.games, worth: norm.worth, test, exemption, provision };
}

function basesOf(claim: Claim): Basis[] {
  if (claim.setting.misses.length > 0) return [];
  return [{ games: settledGames(claim), fewestGames: fewestGamesIn(claim.setting) }, ...provisionsOf(claim)];
}

/** Whether there is a norm at all. An exemption never spoils one, so there is no need to try without. */
export const hasNorm = (claim: Claim): boolean =>
  basesOf(claim).some((basis) => search(claim, basis, exemptionOf(claim)));

/** The norm that is worth most. Among equals, it prefers one that relies on no exemption or provision. */
export function verdictOn(claim: Claim): Verdict | undefined {
  const bases = basesOf(claim);
  const exemption = exemptionOf(claim);
  let best: Verdict | undefined;
  for (const exemptionUsed of exemption ? [undefined, exemption] : [undefined]) {
    for (const basis of bases) {
      const verdict = search(claim, basis, exemptionUsed);
      if (verdict && verdict.worth > (best?.worth ?? 0)) best = verdict;
    }
  }
  return best;
}

/** The figures of all the player's games together, and the conditions that they miss. */
export function missOf(claim: Claim): { figures: NormFigures; missed: NormMiss[] } {
  const { candidate, setting } = claim;
  const { games, fewestGames } = provisionsOf(claim).at(-1) ?? {
    games: candidate.games,
    fewestGames: fewestGamesIn(setting),
  };
  const test = testOf(claim, fewestGames, exemptionOf(claim) !== undefined);
  const figures = figuresOf(games, test);
  const awaited = settledGames(claim).length < candidate.games.length ? candidate.pending.length : 0;
  const toCome = new Misses().atMost('games-to-come', awaited + (setting.roundRobin ? candidate.unpaired : 0), 0);
  return { figures, missed: [...setting.misses, ...missesOf(games, figures, test), ...toCome.list] };
}

function doubtsThatApply({ candidate, setting }: Claim): NormDoubt[] {
  const doubts: NormDoubt[] = [];
  // No score of fewer games lies between 34.5% and 35%.
  if (candidate.games.length >= 13) doubts.push('rounded-percentage');
  if (setting.roundRobin) doubts.push('round-robin-wins');
  if (setting.cycles > 1) doubts.push('half-the-titles', 'floor-for-both-games');
  if (setting.largeSwiss === 'doubtful') doubts.push('forfeit-win-is-no-miss');
  return doubts;
}

/** A minimal set of lenient readings that together would turn a miss into a norm. */
export function doubtsOn(claim: Claim): NormDoubt[] {
  const suffice = (lenient: NormDoubt[]): boolean => lenient.length > 0 && hasNorm({ ...claim, lenient });
  const all = doubtsThatApply(claim);
  if (!suffice(all)) return [];
  return all.reduce((needed, doubt) => {
    const others = needed.filter((other) => other !== doubt);
    return suffice(others) ? others : needed;
  }, all);
}
