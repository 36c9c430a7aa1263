// The Swiss Team system, C.04.6. This file has its colour rules, and `pairByTopScoregroups` does the rest.
import { asChoice, asFlag, asOptions, opposite, type PairingSystem, type PlayerHistory } from '../core/index.js';
import type { RoundToPair } from './context.js';
import { seat, swissSystem, type SwissRound } from './swiss/boards.js';
import {
  colorAllocator,
  colorPreference,
  MILD,
  NO_PREFERENCE,
  STRONG,
  type ColorRule,
  type ColorSeeker,
} from './swiss/colors.js';
import { pairingScore } from './swiss/meetings.js';
import { pairByTopScoregroups } from './top-scoregroups.js';

/** The colour preferences of C.04.6 1.7. Type A has only those that type B calls strong. */
export type TeamColorPreferences = 'type-a' | 'type-b' | 'none';

/** 1.6.2 and 1.7 */
function teamColors(history: PlayerHistory, type: TeamColorPreferences, isLastRound: boolean): ColorSeeker {
  const { difference, last, repeated } = colorPreference(history);
  const none = { history, difference, last, color: undefined, strength: NO_PREFERENCE } as const;
  if (!last || type === 'none') return none;
  const color = difference === 0 ? opposite(last) : difference < 0 ? 'white' : 'black';
  if (Math.abs(difference) > 1 || repeated === opposite(color)) return { ...none, color, strength: STRONG };
  return type === 'type-b' && (difference !== 0 || !isLastRound) ? { ...none, color, strength: MILD } : none;
}

/** The choices that C.04.6 leaves to a competition. The primary score is chosen in the event's `scoring`. */
export interface TeamSwissOptions {
  /** Which kind of colour preference the teams have (1.7). Default `'type-a'`. */
  colorPreferences?: TeamColorPreferences;
  /** Whether the secondary score helps to allocate colours (4.2.2). Default `true`. */
  secondaryScore?: boolean;
}

/** In these steps, the "higher-ranked" team is the one that C.04.6 calls the first-team. */
const COLOR_RULES: readonly ColorRule[] = [
  ['4.3.1', 'first-games'],
  ['4.3.2 and 4.3.3', 'all-preferences'],
  ['4.3.4', 'stronger-preference'],
  ['4.3.5', 'lower-difference'],
  ['4.3.6', 'latest-difference'],
  ['4.3.7', 'higher-preference'],
  ['4.3.8', 'higher-alternates'],
  ['4.3.9', 'lower-alternates'],
];

function pairTeams(input: RoundToPair, options: Required<TeamSwissOptions>): SwissRound {
  const { history, round, players } = input;
  const teams = players.map((team) => teamColors(team, options.colorPreferences, round === history.totalRounds));
  const all = teams.map(({ color }) => color);
  const strong = teams.map(({ color, strength }) => (strength === STRONG ? color : undefined));
  const secondary = history.scoring.match?.primary === 'game-points' ? 'matchPoints' : 'gamePoints';
  /** 4.2 */
  const isFirstTeam = (a: number, b: number): boolean =>
    (pairingScore(players[a]!) - pairingScore(players[b]!) ||
      (options.secondaryScore ? players[a]![secondary] - players[b]![secondary] : 0) ||
      b - a) > 0;
  const allocate = colorAllocator(input, COLOR_RULES);
  return pairByTopScoregroups(input, {
    roundsFreeToFloat: 2,
    preferencesByCriterion: options.colorPreferences === 'type-b' ? [all, strong] : [all], // [C8], [C9]
    seatPair: (a, b) => seat(isFirstTeam(a, b) ? allocate(teams[a]!, teams[b]!) : allocate(teams[b]!, teams[a]!)),
  });
}

const ID_OF_PREFERENCES = { 'type-a': '', 'type-b': '-type-b', none: '-no-color' };

/** The Swiss Team system with a competition's own choices. Each combination has its own `traits.id`. */
export function createTeamSwiss(options: TeamSwissOptions = {}): PairingSystem {
  const given = asOptions(options, 'createTeamSwiss', ['colorPreferences', 'secondaryScore']);
  const colorPreferences = asChoice(given.colorPreferences ?? 'type-a', 'colorPreferences', [
    'type-a',
    'type-b',
    'none',
  ]);
  const secondaryScore = asFlag(given.secondaryScore ?? true, 'secondaryScore');
  const id = `team-swiss${ID_OF_PREFERENCES[colorPreferences]}${secondaryScore ? '' : '-no-secondary'}`;
  return swissSystem({ id, scoring: { match: {} } }, (input) => pairTeams(input, { colorPreferences, secondaryScore }));
}

/**
 * FIDE's Swiss Team system (C.04.6, February 2026) with its defaults: type A colour preferences, 2, 1 and 0 match
 * points as the score, game points for colours, and a drawn match for the bye.
 */
export const teamSwiss: PairingSystem = /* @__PURE__ */ createTeamSwiss();
