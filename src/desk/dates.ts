// The dates and times of rounds, as people type them.
import { MAX_ROUNDS, quote, TournamentError, type Command, type Tournament } from '../core/index.js';
import { asDate, dateText, readDate, splitTime, type CalendarDate } from '../text/dates.js';
import { counted } from './words.js';

function refuseDate(problem: string): never {
  throw new TournamentError('invalid-argument', problem);
}

/** The saved form of a typed date and time, `2027-03-06 14:30`. A time alone is on `usualDay`. */
function savedForm(text: string, round: number, usualDay: CalendarDate | undefined): string {
  const { day, time } = splitTime(text);
  const what = `The date of round ${round}`;
  if (time === undefined && /\d:\d/.test(text)) refuseDate(`${what} ${quote(text)} has no time such as 14:30.`);
  const date = day === '' ? usualDay : asDate(day, what);
  if (date?.day === undefined) refuseDate(`${what} ${quote(text)} has no day. Write it as in 2027-03-06 14:30.`);
  return [dateText(date), time].filter(Boolean).join(' ');
}

/** `2027-03-06 10:00, 14:30, 2027-03-07` as one text for each round. A time alone is on the day of the round before. */
export function readRoundDates(list: string, startDate?: string): string[] {
  const texts = list.split(list.includes(';') ? ';' : ',').map((text) => text.trim());
  if (texts.length > MAX_ROUNDS) refuseDate(`An event has at most ${MAX_ROUNDS} rounds.`);
  let day = readDate(startDate);
  return texts.map((text, index) => {
    if (text === '') return '';
    // In `6 March 2027, 10:00` the comma may not be meant to separate two rounds.
    const before = texts[index - 1];
    if (before && splitTime(text).day === '' && splitTime(before).time === undefined) {
      refuseDate(`The time ${quote(text)} follows a date without one. Put no comma between a day and its time.`);
    }
    const saved = savedForm(text, index + 1, day);
    day = readDate(saved);
    return saved;
  });
}

function daysLater(saved: string, days: number): string {
  const { day, time } = splitTime(saved);
  const later = new Date(Date.parse(day) + days * 86_400_000);
  const date = { year: later.getUTCFullYear(), month: later.getUTCMonth() + 1, day: later.getUTCDate() };
  return [dateText(date), time].filter(Boolean).join(' ');
}

/**
 * Sets one round's date and time, or without `text` removes it. A time alone is on the round's own day, or else on that of
 * the round before. With `every`, each later round follows that many days after.
 */
export function roundDateCommand(tournament: Tournament, round: number, text?: string, every?: number): Command {
  const { rounds, details } = tournament;
  if (round > rounds) {
    throw new TournamentError(
      'unknown-round',
      `The event has ${counted(rounds, 'round')}, so there is no round ${round}.`,
    );
  }
  if (every !== undefined && rounds === Infinity)
    refuseDate('Set the number of rounds before you date them at an interval.');
  const dates = [...(details.roundDates ?? [])];
  while (dates.length < round) dates.push('');
  const usualDay = readDate(dates.slice(0, round).findLast(Boolean) ?? details.startDate);
  const saved = text === undefined ? '' : savedForm(text, round, usualDay);
  dates[round - 1] = saved;
  for (let later = round + 1; saved && every !== undefined && later <= rounds; later++) {
    dates[later - 1] = daysLater(saved, (later - round) * every);
  }
  const roundDates = dates.slice(0, dates.findLastIndex(Boolean) + 1);
  return { type: 'updateDetails', changes: { roundDates: roundDates.length > 0 ? roundDates : undefined } };
}

/** Warns of likely mistakes: a round that does not start after the one before it, or more dates than rounds. */
export function roundDateWarnings({ details: { roundDates = [] }, rounds }: Tournament): string[] {
  const known = roundDates.flatMap((text, index) => {
    const date = readDate(text);
    return date?.day === undefined ? [] : { round: index + 1, day: dateText(date), time: splitTime(text).time };
  });
  const disorder = known.flatMap(({ round, day, time }, index) => {
    const before = known[index - 1];
    const isEarly = before && (day < before.day || (day === before.day && time && before.time && time <= before.time));
    return isEarly ? `Round ${round} does not start after round ${before.round}.` : [];
  });
  const extra =
    roundDates.length > rounds ? [`There are ${roundDates.length} dates for ${counted(rounds, 'round')}.`] : [];
  return [...disorder, ...extra];
}
