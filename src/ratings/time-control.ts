// Reads `details.timeControl`. Article 1 of FIDE's rating regulations measures a time control by a game of 60 moves.
import { quote, TournamentError } from '../core/index.js';
import { withoutAccents } from '../text/people.js';

/** FIDE's three rating lists. */
export type Rate = 'standard' | 'rapid' | 'blitz';

export const RATES: readonly Rate[] = ['standard', 'rapid', 'blitz'];

export interface TimeControl {
  readonly rate: Rate;
  /** Each player's minutes for 60 moves, if the text gives them. */
  readonly minutes?: number;
}

const MOVES = 60;
/** With this many minutes a game is rated whoever plays it, and counts for a norm. */
export const FULL_MINUTES = 120;
/**
 * A number without a unit is read as seconds if it is at least this large. So `90+30` starts with minutes, and `180+2`
 * or `5400+30` with seconds.
 */
const MIN_SECONDS = 180;
const MAX_TEXT_LENGTH = 500;

/** `40/5400+30`: a period of TRF's record 222 and of PGN's TimeControl tag. */
const CODED_PERIOD = /^(?:(\d+)\/)?(\d{3,})(?:\+(\d+))?$/;

type Unit = 'hours' | 'minutes' | 'seconds' | 'moves';

/** The words below are English, German, French, Spanish, Italian and Dutch. */
const UNITS: Readonly<Record<Unit, RegExp>> = {
  hours: /^(?:h|hrs?|hours?|std|stunden?|heures?|horas?|or[ae]|uur)$/,
  minutes: /^(?:'|m|mn|mins?|minut(?:e[ns]?|os?|i))$/,
  seconds: /^(?:"|s|se[ckg]s?|second(?:e[ns]?|s|i)?|sekunden?|segundos?|inc|increment|delay)$/,
  moves: /^(?:mm|moves|mvs|zugen?|coups|jugadas|movimientos|mosse|zetten)$/,
};
const RATE_WORDS: Readonly<Record<Rate, RegExp>> = {
  standard: /^(?:standard|classical|classic|classique|estandar|turnierschach)$/,
  rapid: /^(?:rapid[eo]?|rapidplay|schnellschach)$/,
  blitz: /^(?:blitz|blitzschach|lampo)$/,
};
/** The words that join the numbers. Any other might change their meaning, so a text that has one is not read. */
const JOINING_WORDS = new Set(
  `a added additional after all an and bonus bronstein by chess clock control cumulative d delay each end entire every extra
  finish first fischer followed for from g game in inc increment ko more move moves of per play player plus quickplay
  remainder remaining rest sd side start starting the then time to whole with
  das den der die fur je partie pro spieler und zug zuschlag
  avec coup et joueur la le par pour puis reste ajout
  con de el incremento jugada jugador mas movimiento para partida por resto y
  mossa partita piu partij persoon zet`.split(/\s+/),
);
/** "From move 41", with that number. "From move one" says no more than an increment does by itself. */
const FIRST_INCREMENT =
  /\b(?:from|ab|des|depuis|desde|dalla|vanaf) (?:(?:the|dem|le|la|el) )?(?:(?:move|zug|coup|jugada|mossa|zet) (?:no\.? ?)?(\d+|one)|(?:(\d+)(?:st|er|\.)? ?|first )(?:move|zug|coup))/;

function codedMinutes(text: string): number | undefined {
  let seconds = 0;
  let moves = 0;
  for (const part of text.split(':')) {
    const period = CODED_PERIOD.exec(part);
    if (!period || Number(period[2]) < MIN_SECONDS) return undefined;
    if (moves === MOVES) continue;
    const played = Math.min(Number(period[1] ?? MOVES), MOVES - moves);
    seconds += Number(period[2]) + played * Number(period[3] ?? 0);
    moves += played;
  }
  return moves === MOVES ? seconds / 60 : undefined;
}

/** The text as numbers and words, with each short form spelt out. */
function tokensOf(text: string): string[] {
  const inMinutes = (_: string, hours: string, minutes: string): string => `${60 * Number(hours) + Number(minutes)} m `;
  const asPeriod = (_: string, a: string, b: string): string =>
    Number(a) < Number(b) || a === '40' ? `${a} moves ${b}` : `${a} m ${b} moves`;
  const spelt = text
    .replace(/[’′]/g, "'")
    .replace(/''|[”“]/g, '"')
    .replace(/(?<!\d):/g, ' ')
    // `1h30`, and `1 hour 30 minutes`.
    .replace(/\b(\d) ?(?:h|hrs?|hours?) ?(?:and )?(\d\d)(?: ?(?:minutes|mins?|mn|m)\b|\b(?! ?[s"]))/g, inMinutes)
    // `1:30`. But `3:00` may as well be minutes and seconds, so it is not read.
    .replace(/\b([12]):((?!00)[0-5]\d)\b(?!:)/g, inMinutes)
    // `40/90` and `90/40`, in which the smaller number counts the moves.
    .replace(/(\d+) ?\/ ?(\d+)/g, asPeriod)
    // `100'x40`, `90 min/40` and `2 h/40`, but not `15 min/10 s`.
    .replace(/('|min|m|h) ?[x/] ?(\d+)(?!\d| ?(?:"|s\b|se[ckg]))(?: ?(?:mm|moves))?/g, '$1 $2 moves');
  return spelt.match(/\d+(?:\.\d+)?|[a-z]+|[^\s+,;./|()&-]/g) ?? [];
}

/** What the numbers of a text stand for, each list in the order of the text. */
interface Amounts {
  /** The minutes that each period adds. */
  readonly periods: number[];
  /** The moves of the first periods. */
  readonly moves: number[];
  /** Seconds for each move. */
  readonly increments: number[];
  readonly rates: Rate[];
}

function amountsOf(tokens: readonly string[]): Amounts | undefined {
  const amounts: Amounts = { periods: [], moves: [], increments: [], rates: [] };
  const { periods, moves, increments, rates } = amounts;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] ?? '';
    if (!/^\d/.test(token)) {
      const rate = RATES.find((it) => RATE_WORDS[it].test(token));
      if (rate) rates.push(rate);
      else if (!JOINING_WORDS.has(token)) return undefined;
      continue;
    }
    const value = Number(token);
    const unit = (Object.keys(UNITS) as Unit[]).find((it) => UNITS[it].test(tokens[index + 1] ?? ''));
    if (unit) index++;
    if (unit === 'moves') moves.push(value);
    else if (unit === 'hours') periods.push(60 * value);
    else if (unit === 'minutes') periods.push(value);
    else if (periods.length === 0) periods.push(unit === 'seconds' || value >= MIN_SECONDS ? value / 60 : value);
    // Over 60 moves, a bare 30 gives the same time as the minutes of a last period and as the seconds of an increment.
    else if (unit === 'seconds' || periods.length > moves.length) increments.push(value);
    else periods.push(value >= MIN_SECONDS ? value / 60 : value);
  }
  return amounts;
}

/** The minutes for 60 moves, or `undefined` if the text is incomplete or seems to name several time controls. */
function minutesOf({ periods, moves, increments }: Amounts, firstIncrement: number): number | undefined {
  const [increment = 0] = increments;
  const fits = periods.length >= moves.length && periods.length <= moves.length + 2;
  if (!fits || increments.length > periods.length || increments.some((other) => other !== increment)) return undefined;
  // Two periods without a number of moves are `90 min + 30 min + 30 sec`, or else alternatives.
  if (periods.length > moves.length + 1 && (increments.length > 1 || (periods[0] ?? 0) < MOVES)) return undefined;
  let minutes = (increment * Math.max(0, MOVES + 1 - firstIncrement)) / 60;
  let played = 0;
  for (const [index, period] of periods.entries()) {
    if (played < MOVES) minutes += period;
    played += moves[index] ?? 0;
  }
  // `40/90` does not say what follows move 40.
  const isOpen = periods.length === moves.length && played < MOVES;
  return isOpen && minutes < FULL_MINUTES ? undefined : minutes;
}

function byMinutes(minutes: number): TimeControl {
  if (minutes >= 60) return { rate: 'standard', minutes };
  return { rate: minutes > 10 ? 'rapid' : 'blitz', minutes };
}

function read(text: string): TimeControl | undefined {
  const coded = codedMinutes(text);
  if (coded !== undefined) return byMinutes(coded);
  const [, numberAfter, numberBefore] = FIRST_INCREMENT.exec(text) ?? [];
  const tokens = tokensOf(text.replace(FIRST_INCREMENT, ' '));
  const amounts = amountsOf(tokens);
  if (amounts?.periods.length === 0 && amounts.moves.length === 0) {
    const [rate, other] = new Set(amounts.rates);
    return rate && !other ? { rate } : undefined;
  }
  const minutes = amounts && minutesOf(amounts, Number(numberAfter ?? numberBefore) || 1);
  if (minutes === undefined) {
    // Whatever follows these two words, the games are not on the standard list.
    const rate = (['rapid', 'blitz'] as const).find((it) => RATE_WORDS[it].test(tokens[0] ?? ''));
    return rate && { rate };
  }
  const control = byMinutes(minutes);
  return amounts?.rates.every((rate) => rate === control.rate) ? control : undefined;
}

/** An event without a time control is standard. One that cannot be read in full is refused, and never guessed. */
export function readTimeControl(timeControl = ''): TimeControl {
  const text = withoutAccents(timeControl).replace(/\s+/g, ' ');
  if (text === '') return { rate: 'standard' };
  const control = text.length <= MAX_TEXT_LENGTH ? read(text) : undefined;
  if (control) return control;
  throw new TournamentError(
    'invalid-argument',
    `The time control ${quote(timeControl)} does not show whether the games are standard, rapid or blitz. Write it like 90+30 or 40/90, 30+30.`,
    { advice: 'Or give the option rate.', remedyFields: { rate: 'standard' } },
  );
}

/** The list that a time control belongs to. */
export const rateOf = (timeControl: string | undefined): Rate => readTimeControl(timeControl).rate;
