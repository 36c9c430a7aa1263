// The colour rules in plain words.
import { opposite, type Color } from '../../core/index.js';
import { ABSOLUTE, playedColors, type ColorChoice, type ColorSeeker, type ColorStep } from '../swiss/colors.js';
import { COLOR_NAMES, type RoundContext } from './round-context.js';

export const STRENGTHS = ['mild', 'strong', 'absolute'] as const;

/** The reason for each colour rule, worded to follow "because". */
export const COLOR_GROUNDS: Record<ColorStep, string> = {
  'first-games': 'neither has played yet, so the pairing number decides',
  'all-preferences': 'neither player is then denied the colour that they are due',
  'stronger-preference': 'both are due the same colour, and the stronger claim wins',
  'wider-difference': 'both must have the same colour, and it goes to the player who is further behind in that colour',
  'lower-difference': 'White goes to whoever has the lower balance of Whites over Blacks',
  'fewer-whites': 'White goes to whoever has had it less often',
  'latest-difference': 'the players reverse the colours that they had the last time their colours differed',
  'higher-preference': 'both have the same claim to one colour, so the higher-ranked gets it',
  'lower-preference': 'both have the same claim to one colour, so below the median the lower-ranked gets it',
  'higher-alternates': 'their colours have been alike, so the higher-ranked changes colour',
  'lower-alternates': 'only one of the two has played, and that one changes colour',
};

const times = (count: number): string => ['never', 'once', 'twice'][count] ?? `${count} times`;

/** Describes the earlier colours from which a player's preference follows. */
function recordOf({ history, last, difference }: ColorSeeker): string {
  if (!last) return 'no game yet';
  const colors = playedColors(history);
  const count = (color: Color): string =>
    `${COLOR_NAMES[color]} ${times(colors.filter((had) => had === color).length)}`;
  const latest = `${COLOR_NAMES[last]} in the last ${colors.at(-2) === last ? 'two games' : 'game'}`;
  return difference === 0 || (Math.abs(difference) === colors.length && colors.length < 3)
    ? latest
    : `${count('white')} and ${count('black')}, ${latest}`;
}

function latestDifference({ higher, lower, color }: ColorChoice, { name }: RoundContext): string {
  const own = playedColors(higher.history);
  const other = playedColors(lower.history);
  const back = own.reverse().findIndex((had, index) => had !== other.at(-1 - index)) + 1;
  const when = back === 1 ? 'in their last games' : `${back} games back`;
  return `${when}, ${name(higher.history.id)} had ${COLOR_NAMES[opposite(color)]} and ${name(lower.history.id)} ${COLOR_NAMES[color]}`;
}

/** Describes the facts about this pair that made the rule decide. */
export function colorFacts(choice: ColorChoice, context: RoundContext): string {
  const {
    higher,
    lower,
    color,
    rule: [, step],
  } = choice;
  const { name, input } = context;
  if (step === 'first-games') {
    const isOdd = color === input.initialColor;
    const parity = isOdd ? 'odd' : 'even';
    const which = isOdd ? 'the colour' : 'the opposite of the colour';
    return `${name(higher.history.id)} ranks higher and has an ${parity} number among those who have arrived, and so gets ${which} drawn for round 1`;
  }
  if (step === 'latest-difference') {
    const clash = higher.color ? `both were due ${COLOR_NAMES[higher.color]}, and ` : '';
    return clash + latestDifference(choice, context);
  }
  const describe = (seeker: ColorSeeker): string => {
    const claim =
      seeker.color &&
      `${seeker.strength === ABSOLUTE ? 'an' : 'a'} ${STRENGTHS[seeker.strength - 1]!} claim to ${COLOR_NAMES[seeker.color]}`;
    return `${name(seeker.history.id)} had ${claim ? `${claim} (${recordOf(seeker)})` : recordOf(seeker)}`;
  };
  const rank = /^(higher-|lower-preference)/.test(step) ? `, and ${name(higher.history.id)} ranks higher` : '';
  return `${describe(higher)}; ${describe(lower)}${rank}`;
}
