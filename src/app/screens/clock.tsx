// The clock of a round, on the projector. It is this browser's own, and outlasts a reload.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SectionView } from '../../http/index.js';
import { splitTime } from '../../text/dates.js';
import { recall, remember } from '../memory.js';
import { projector as words } from '../words/hall.js';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const TICK = SECOND / 4;
/** The clock shows the time of day if the round starts later than the first of these, or started longer ago than the second. */
const LONGEST_WAIT = 120 * MINUTE;
const LONGEST_ROUND = 480 * MINUTE;

/** What the user has set. Times are milliseconds since 1970. */
interface Setting {
  minutes?: number;
  /** Present once it was started or paused by hand. */
  run?: { round: number; start: number; pause?: number };
}

/** A clock and its controls. */
export interface RoundClock {
  minutes?: number;
  start?: number;
  pause?: number;
  isSetByHand: boolean;
  isRunning: boolean;
  setMinutes: (minutes: number | undefined) => void;
  toggle: () => void;
  reset: () => void;
}

/** When the round begins by the hall's clock, if it has a time and is not over. */
function scheduledStart({ roundDates, roundInPlay, matches }: SectionView, now: number): number | undefined {
  const { day, time } = splitTime(roundDates?.[roundInPlay - 1] ?? '');
  const start = new Date(`${day}T${time ?? ''}`).getTime();
  const isNear = start - now < LONGEST_WAIT && now - start < LONGEST_ROUND;
  return isNear && matches.some(({ round, game }) => round === roundInPlay && !game) ? start : undefined;
}

function useNow(): number {
  const [, show] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => {
      show(Math.floor(Date.now() / SECOND));
    }, TICK);
    return () => {
      clearInterval(timer);
    };
  }, []);
  return Date.now();
}

/** It starts at the round's time, or by hand. One that was started by hand stays until its round is over and the next is paired. */
export function useRoundClock(event: string, sections: readonly SectionView[]): RoundClock {
  const key = `clock:${event}`;
  const [setting, setSetting] = useState(() => JSON.parse(recall(key) ?? '{}') as Setting);
  const save = (changes: Setting): void => {
    const changed = { ...setting, ...changes };
    remember(key, JSON.stringify(changed));
    setSetting(changed);
  };
  const now = useNow();
  const round = Math.max(1, ...sections.map(({ roundInPlay }) => roundInPlay));
  const isPlayed = (number: number): boolean =>
    sections.some(({ matches }) => matches.some((match) => match.round === number && !match.game));
  const run = setting.run && (setting.run.round === round || isPlayed(setting.run.round)) ? setting.run : undefined;
  const start = run?.start ?? sections.map((section) => scheduledStart(section, now)).find((it) => it !== undefined);
  const pause = run?.pause;
  const isRunning = start !== undefined && start <= now && pause === undefined;
  return {
    minutes: setting.minutes,
    start,
    pause,
    isSetByHand: run !== undefined,
    isRunning,
    setMinutes: (minutes) => {
      save({ minutes });
    },
    toggle() {
      const at = Date.now();
      const own = { round: run?.round ?? round };
      if (isRunning) save({ run: { ...own, start, pause: at } });
      else save({ run: { ...own, start: start === undefined || pause === undefined ? at : start + at - pause } });
    },
    reset: () => {
      save({ run: undefined });
    },
  };
}

/** `4:07` or `1:04:07`. */
function durationText(seconds: number): string {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0')).join(':');
}

function readingOf({ minutes, start, pause }: RoundClock, now: number): [keyof typeof words.clock, string] {
  if (start === undefined) return ['now', new Date(now).toLocaleTimeString(undefined, { timeStyle: 'short' })];
  const played = Math.floor(((pause ?? now) - start) / SECOND);
  if (played < 0) return ['before', durationText(-played)];
  if (minutes === undefined) return [pause === undefined ? 'running' : 'paused', durationText(played)];
  const left = Math.round(minutes * 60) - played;
  return left > 0 ? [pause === undefined ? 'left' : 'paused', durationText(left)] : ['over', durationText(0)];
}

export function ClockFace({ clock }: { clock: RoundClock }): VNode {
  const [state, text] = readingOf(clock, Date.now());
  return (
    <p class={`clock ${state}`} role="timer">
      <small>{words.clock[state]}</small> <strong>{text}</strong>
    </p>
  );
}
