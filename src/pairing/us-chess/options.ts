// The variations that a director may announce.
import { asChoice, asInteger, asOptions, asText, compact, optional, TournamentError } from '../../core/index.js';

/** The largest difference in rating points that a switch may involve, or `'none'` for no limit. */
export type SwitchLimit = number | 'none';

/** The options of `createUSChess`. */
export interface USChessOptions {
  /** The limit for a switch that gives more players their due colour (29E5a). Default 80. */
  alternationLimit?: SwitchLimit;
  /**
   * The limit for a switch that keeps a player from having one colour two more times than the other (29E5b). Default
   * 200.
   */
  equalizationLimit?: SwitchLimit;
  /**
   * The limit for a switch that keeps a player from having one colour three times running (29E5f). Default `'none'`.
   */
  threeRunningLimit?: SwitchLimit;
  /**
   * Keeps teammates apart (28N). `'within-groups'` does so only as far as their score group allows. `'plus-two'` also
   * moves players out of their group if their score is below plus two (28N1). `'apart'` does that at any score. By
   * default teams play no part.
   */
  teammates?: 'within-groups' | 'plus-two' | 'apart';
  /** The player's field that names the team. Default: the first of `club`, `school` and `team` that anyone has. */
  teamField?: string;
  /** `'added-score'` pairs the top half as if it had one more win, in rounds 1 and 2 (28R1). Default: none. */
  acceleration?: 'added-score';
}

/** What a switch may be made for. */
export type ColorPurpose = 'equalization' | 'three-running' | 'alternation';

/** The options as the engine reads them. */
export interface Variations extends Pick<USChessOptions, 'teammates' | 'teamField' | 'acceleration'> {
  readonly limits: Readonly<Record<ColorPurpose, number>>;
}

const USUAL_TEAM_FIELDS = ['club', 'school', 'team'];
/** 29E5a. */
export const USUAL_ALTERNATION_LIMIT = 80;
/** 29E5b. */
const USUAL_EQUALIZATION_LIMIT = 200;
const HIGHEST_LIMIT = 9999;

const KEYS = [
  'alternationLimit',
  'equalizationLimit',
  'threeRunningLimit',
  'teammates',
  'teamField',
  'acceleration',
] as const;

const asLimit = (given: unknown, name: string): SwitchLimit | undefined =>
  optional(given, (limit) =>
    limit === 'none' || limit === Infinity ? 'none' : asInteger(limit, `${name}, unless "none",`, 0, HIGHEST_LIMIT),
  );

/** The options that were given, as they are saved. */
export function checkOptions(options: USChessOptions): USChessOptions {
  const given = asOptions(options, 'createUSChess', KEYS);
  if (given.teamField !== undefined && given.teammates === undefined)
    throw new TournamentError('invalid-argument', 'teamField has no effect without the option teammates.');
  return compact({
    alternationLimit: asLimit(given.alternationLimit, 'alternationLimit'),
    equalizationLimit: asLimit(given.equalizationLimit, 'equalizationLimit'),
    threeRunningLimit: asLimit(given.threeRunningLimit, 'threeRunningLimit'),
    teammates: optional(given.teammates, (it) =>
      asChoice(it, 'teammates', ['within-groups', 'plus-two', 'apart'] as const),
    ),
    teamField: optional(given.teamField, (it) => asText(it, 'teamField')),
    acceleration: optional(given.acceleration, (it) => asChoice(it, 'acceleration', ['added-score'] as const)),
  });
}

/** The headings under which a player's team is looked for, in order. */
export const teamHeadings = ({ teamField }: Pick<USChessOptions, 'teamField'>): string[] =>
  teamField === undefined ? USUAL_TEAM_FIELDS : [teamField];

const inPoints = (limit: SwitchLimit): number => (limit === 'none' ? Infinity : limit);

export function variationsOf(options: USChessOptions): Variations {
  const { teammates, teamField, acceleration } = options;
  const alternation = inPoints(options.alternationLimit ?? USUAL_ALTERNATION_LIMIT);
  // A switch that is allowed for alternating colours is also allowed for the two more important purposes.
  const limits = {
    alternation,
    equalization: Math.max(alternation, inPoints(options.equalizationLimit ?? USUAL_EQUALIZATION_LIMIT)),
    'three-running': Math.max(alternation, inPoints(options.threeRunningLimit ?? 'none')),
  };
  return { limits, teammates, teamField, acceleration };
}
