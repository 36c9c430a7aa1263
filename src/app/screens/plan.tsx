// The dialog that plans the schedule: places, opening hours, breaks and the length of a match.
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { same } from '../../core/index.js';
import { readPlaceNames } from '../../desk/schedule.js';
import type { HttpCommand } from '../../http/index.js';
import type { Period, ScheduleOptions, ScheduleSettings } from '../../schedule/index.js';
import { useEvent } from '../hooks.js';
import { Check, Input, Select, type Values } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { ListField } from '../ui/list.js';
import { PeriodsField } from '../ui/periods.js';
import { common } from '../words/common.js';
import { schedule as words } from '../words/papers.js';
import { fieldTime, placeNames, schedulingOf, zoneOf } from './booking.js';

const USUAL_MINUTES = 30;

const MEAL_BREAK: Period = { from: '12:30', to: '13:30' };
const OPEN_ALL_DAY: Period = { from: '09:00', to: '18:00' };

/** The opening hours of one place. */
interface OwnHours {
  name: string;
  hours: readonly Period[];
}

function placesTyped(text: string): string[] {
  try {
    return readPlaceNames(text);
  } catch {
    // The form says what is wrong with the text when it is sent.
    return [];
  }
}

/** The saved hours are shown once if all places share them, and otherwise for each place. */
function HoursFields({ saved: { places = [] }, names }: { saved: ScheduleSettings; names: readonly string[] }): VNode {
  const each = places.map((it): OwnHours => (typeof it === 'string' ? { name: it, hours: [] } : { hours: [], ...it }));
  const first = each[0]?.hours;
  const areShared = each.every(({ hours }) => same(hours, first));
  const row = ({ name, hours }: OwnHours, change: (changes: Partial<OwnHours>) => void): VNode => (
    <>
      <Select
        label={words.place}
        options={[['', common.choose], ...names.map((it) => [it, it] as const)]}
        value={names.includes(name) ? name : ''}
        required
        onChange={(it) => {
          change({ name: it });
        }}
      />
      <PeriodsField
        label={words.itsHours}
        value={hours}
        blank={OPEN_ALL_DAY}
        required
        onChange={(it) => {
          change({ hours: it });
        }}
      />
    </>
  );
  return (
    <>
      <PeriodsField
        name="hours"
        label={words.hours}
        empty={words.anyTime}
        value={areShared ? first : []}
        blank={OPEN_ALL_DAY}
      />
      <ListField
        name="ownHours"
        label={words.ownHours}
        items={areShared ? [] : each.filter(({ hours }) => hours.length > 0)}
        add={words.addOwnHours}
        blank={{ name: '', hours: [OPEN_ALL_DAY] }}
        labelled
        row={row}
      />
    </>
  );
}

/** The places with their hours. A place that has none of its own has the shared ones. */
function placesIn(values: Values): ScheduleSettings['places'] {
  const shared = values.data<Period[]>('hours') ?? [];
  const rows = values.data<OwnHours[]>('ownHours') ?? [];
  return readPlaceNames(values.needed('places')).map((name) => {
    const own = rows.flatMap((row) => (row.name === name ? row.hours : []));
    const hours = own.length > 0 ? own : shared;
    return hours.length > 0 ? { name, hours } : name;
  });
}

/** `ids` are the sections and stages that have fields of their own in the form. */
function settingsIn(values: Values, saved: ScheduleSettings, ids: readonly string[]): ScheduleSettings {
  const sections = ids.map((id, index) => {
    const places = values.text(`places-${index}`);
    const own = { minutes: values.number(`minutes-${index}`), places: places ? readPlaceNames(places) : undefined };
    return [id, { ...saved.sections?.[id], ...own }] as const;
  });
  return {
    places: placesIn(values),
    start: values.text('start'),
    minutes: values.number('minutes'),
    rest: values.number('rest') ?? 0,
    breaks: values.data<Period[]>('breaks'),
    timeZone: values.text('timeZone'),
    rounds: values.text('rounds') as ScheduleSettings['rounds'],
    sections: ids.length > 0 ? Object.fromEntries(sections) : saved.sections,
  };
}

export function PlanDialog(): VNode {
  const { view } = useEvent();
  const saved = schedulingOf(view);
  const zone = zoneOf(view);
  const [places, setPlaces] = useState(placeNames(saved).join(', ') || words.placesDefault);
  const [hasTimes, setHasTimes] = useState(!saved.places || saved.start !== undefined);
  // The groups of a stage share its settings.
  const ids = [...new Set([...view.sections.map(({ id, stage }) => stage ?? id), ...view.stages.map(({ id }) => id)])];
  const parts = ids.length > 1 ? ids : [];
  const commands = (values: Values): HttpCommand[] => {
    const scheduling = settingsIn(values, saved, parts);
    // This replaces the saved settings, whereas a plan would merge them and so keep one that the user has emptied.
    const save: HttpCommand = { type: 'updateDetails', changes: { scheduling } };
    const keep = values.text('keep') as ScheduleOptions['keep'];
    const now = values.flag('now') && new Date().toISOString();
    return hasTimes ? [save, { type: 'planSchedule', settings: { start: scheduling.start }, keep, now }] : [save];
  };
  return (
    <FormDialog title={words.plan} action={hasTimes ? words.planAction : common.save} lenient wide commands={commands}>
      <Input
        name="places"
        label={words.places}
        hint={words.placesHint}
        value={places}
        onChange={setPlaces}
        whole
        required
      />
      <Input name="minutes" type="number" label={words.minutes} value={saved.minutes ?? USUAL_MINUTES} required />
      <Input name="rest" type="number" label={words.rest} value={saved.rest} placeholder="0" />
      <Check
        label={words.noTimes}
        checked={!hasTimes}
        onChange={(isOn) => {
          setHasTimes(!isOn);
        }}
      />
      {hasTimes && (
        <Input name="start" type="datetime-local" label={words.start} value={fieldTime(saved.start, zone)} required />
      )}
      <Input
        name="timeZone"
        label={words.timeZone}
        value={zone.name}
        suggestions={Intl.supportedValuesOf('timeZone')}
        required
      />
      {hasTimes && saved.start && <Select name="keep" label={words.keep} options={words.keeps} whole />}
      {hasTimes && saved.start && <Check name="now" label={words.fromNow} />}
      <details class="whole">
        <summary>{words.more}</summary>
        <div class="fields">
          <HoursFields saved={saved} names={placesTyped(places)} />
          <PeriodsField name="breaks" label={words.breaks} value={saved.breaks} blank={MEAL_BREAK} />
          <Select name="rounds" label={words.roundRule} options={words.roundRules} value={saved.rounds} whole />
          {parts.map((id, index) => (
            <Fragment key={id}>
              <Input
                name={`minutes-${index}`}
                type="number"
                label={words.minutesIn(id)}
                value={saved.sections?.[id]?.minutes}
                placeholder={common.usual}
              />
              <Input
                name={`places-${index}`}
                label={words.placesIn(id)}
                value={saved.sections?.[id]?.places?.join(', ')}
                placeholder={words.allPlaces}
              />
            </Fragment>
          ))}
        </div>
      </details>
    </FormDialog>
  );
}
