// A list of periods, such as opening hours, breaks or the times when a player is away.
import type { VNode } from 'preact';
import type { Period } from '../../schedule/index.js';
import { periods as words } from '../words/common.js';
import { Check, Input, Select } from './fields.js';
import { ListField, type DataProps } from './list.js';

type Weekday = keyof typeof words.days;
type End = 'from' | 'to';

const WEEKDAYS = Object.keys(words.days) as Weekday[];

/** A period that repeats has only times of day. */
const repeats = ({ from }: Period): boolean => /^\d\d?:\d\d$/.test(from);

function row(period: Period, change: (changes: Partial<Period>) => void): VNode {
  const { days = WEEKDAYS } = period;
  const isRepeated = repeats(period);
  const chooseKind = (kind: string): void => {
    change(kind === 'repeated' ? { from: '09:00', to: '18:00' } : { from: '', to: '', days: undefined });
  };
  const toggle = (day: Weekday, isOn: boolean): void => {
    const chosen = WEEKDAYS.filter((it) => (it === day ? isOn : days.includes(it)));
    change({ days: chosen.length < WEEKDAYS.length ? chosen : undefined });
  };
  const timeOfDay = (end: End): VNode => (
    <Input
      key={end}
      type="time"
      label={words[end]}
      // A time field has no 24:00. An end that is not after the start is on the next day.
      value={period[end].replace('24:00', '00:00').padStart(5, '0')}
      required
      onChange={(time) => {
        if (time) change({ [end]: end === 'to' && time === '00:00' ? '24:00' : time });
      }}
    />
  );
  const dayAndTime = (end: End): VNode => {
    const [day = '', time = ''] = period[end].split(/[ T]/);
    const set = (...parts: string[]): void => {
      change({ [end]: parts.join(' ').trimEnd() });
    };
    return (
      <div key={`dated-${end}`} class="controls">
        <Input
          type="date"
          label={words[end]}
          value={day}
          required
          onChange={(it) => {
            set(it, time);
          }}
        />
        <Input
          type="time"
          label={words.times[end]}
          value={time.slice(0, 5)}
          onChange={(it) => {
            set(day, it);
          }}
        />
      </div>
    );
  };
  return (
    <>
      <Select
        label={words.kind}
        options={words.kinds}
        value={isRepeated ? 'repeated' : 'dated'}
        onChange={chooseKind}
      />
      {(['from', 'to'] as const).map(isRepeated ? timeOfDay : dayAndTime)}
      {isRepeated && (
        <div class="actions">
          {WEEKDAYS.map((day) => (
            <Check
              key={day}
              label={words.days[day]}
              checked={days.includes(day)}
              onChange={(isOn) => {
                toggle(day, isOn);
              }}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** `blank` is what a new row starts with. Default: a dated period that is still to be filled in. */
export function PeriodsField(props: DataProps<readonly Period[]> & { blank?: Period }): VNode {
  const { value = [], blank = { from: '', to: '' }, ...field } = props;
  return <ListField {...field} items={value} add={words.add} blank={blank} labelled row={row} />;
}
