import {
  asChoice,
  asFlag,
  asRecord,
  type Color,
  type PairingResult,
  type PairingSystem,
  type PlayerHistory,
  type Scoring,
} from '../../core/index.js';
import { readRound, type RoundToPair } from '../context.js';
import { alternatingColor, colorByParity, opposite, pairingScore } from '../swiss/index.js';
import { pairByTopScoregroups } from '../double-and-team-swiss/index.js';
import { type TeamColorPreferences, type TeamColors, teamColors } from './preferences.js';

/** What C.04.6 leaves to the rules of a competition. Which score is primary is part of the event's `scoring`. */
export interface TeamSwissOptions {
  /** Default `'type-a'`. */
  colorPreferences?: TeamColorPreferences;
  /** Whether the secondary score helps to allocate colours (4.2.2). Default `true`. */
  secondaryScore?: boolean;
}

interface Team extends TeamColors {
  readonly history: PlayerHistory;
  /** 0 where it is not used. */
  readonly secondaryScore: number;
}

/** 4.2 */
const isFirstTeam = (team: Team, other: Team): boolean =>
  (pairingScore(team.history) - pairingScore(other.history) ||
    team.secondaryScore - other.secondaryScore ||
    other.history.pairingNumber - team.history.pairingNumber) > 0;

/** 4.3: the colour of the first-team. */
function firstTeamColor(first: Team, other: Team, byParity: (team: PlayerHistory) => Color): Color {
  if (!first.last && !other.last) return byParity(first.history); // 4.3.1
  if (first.wants !== other.wants) return first.wants ?? opposite(other.wants!); // 4.3.2, 4.3.3
  if (first.wantsStrongly !== other.wantsStrongly) return first.wantsStrongly ?? opposite(other.wantsStrongly!); // 4.3.4
  if (first.difference !== other.difference) return first.difference < other.difference ? 'white' : 'black'; // 4.3.5
  return (
    alternatingColor(first.history, other.history) ?? // 4.3.6
    first.wants ?? // 4.3.7
    (first.last ? opposite(first.last) : other.last!) // 4.3.8, 4.3.9
  );
}

function pairTeams(input: RoundToPair, options: Required<TeamSwissOptions>): PairingResult {
  const { history, round, players } = input;
  const secondary = history.scoring.match?.primary === 'game-points' ? 'matchPoints' : 'gamePoints';
  const teams = players.map((team): Team => ({
    ...teamColors(team, options.colorPreferences, round === history.totalRounds),
    history: team,
    secondaryScore: options.secondaryScore ? team[secondary] : 0,
  }));
  const [all, strong] = [teams.map(({ wants }) => wants), teams.map(({ wantsStrongly }) => wantsStrongly)];
  const byParity = colorByParity(input);
  return pairByTopScoregroups(input, {
    roundsFreeToFloat: 2,
    colorWishes: options.colorPreferences === 'type-b' ? [all, strong] : [all], // [C8], [C9]
    colorOf(a, b) {
      const [team, other] = [teams[a]!, teams[b]!];
      return isFirstTeam(team, other)
        ? firstTeamColor(team, other, byParity)
        : opposite(firstTeamColor(other, team, byParity));
    },
  });
}

const ID_OF_PREFERENCES = { 'type-a': '', 'type-b': '-type-b', none: '-no-color' };

/** The Swiss Team system with a competition's own choices. Each combination has its own `traits.id`. */
export function createTeamSwiss(options: TeamSwissOptions = {}): PairingSystem {
  const { colorPreferences: type = 'type-a', secondaryScore: used = true } = asRecord(options, 'options');
  const colorPreferences = asChoice(type, 'colorPreferences', ['type-a', 'type-b', 'none']);
  const secondaryScore = asFlag(used, 'secondaryScore');
  const scoring: Scoring = { match: {} };
  const system: PairingSystem = (players, games, context) =>
    pairTeams(readRound(players, games, context, scoring), { colorPreferences, secondaryScore });
  system.traits = {
    id: `team-swiss${ID_OF_PREFERENCES[colorPreferences]}${secondaryScore ? '' : '-no-secondary'}`,
    scoring,
  };
  return system;
}

/**
 * FIDE's Swiss Team system (C.04.6, February 2026) with its defaults: type A colour preferences, 2, 1 and 0 match
 * points as the score, game points for colours, and a drawn match for the bye.
 */
export const teamSwiss: PairingSystem = /* @__PURE__ */ createTeamSwiss();
