// The dialog that plans the schedule: places, opening hours, breaks and the length of a match.
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { periodText, readPeriod, readPlaceNames, withHours } from '../../desk/schedule.js';
import type { HttpCommand } from '../../http/index.js';
import type { ScheduleOptions, ScheduleSettings } from '../../schedule/index.js';
import { useEvent } from '../hooks.js';
import { Check, Input, Select, TextArea, type Values } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { common } from '../words/common.js';
import { schedule as words } from '../words/papers.js';
import { fieldTime, placeNames, schedulingOf, zoneOf } from './booking.js';

const USUAL_MINUTES = 30;

/** The opening hours as they are typed: once if all places share them, and otherwise for each place by its name. */
function hoursLines({ places = [] }: ScheduleSettings): string[] {
  const each = places.map((place) => (typeof place === 'string' ? [] : (place.hours ?? []).map(periodText)));
  const [first = []] = each;
  if (each.every((lines) => lines.join() === first.join())) return first;
  return placeNames({ places }).flatMap((name, index) => each[index]?.map((line) => `${name} = ${line}`) ?? []);
}

/** `ids` are the sections and stages that have fields of their own in the form. */
function settingsIn(values: Values, saved: ScheduleSettings, ids: readonly string[]): ScheduleSettings {
  const named = readPlaceNames(values.needed('places')).map((name) => ({ name }));
  const sections = ids.map((id, index) => {
    const places = values.text(`places-${index}`);
    const own = { minutes: values.number(`minutes-${index}`), places: places ? readPlaceNames(places) : undefined };
    return [id, { ...saved.sections?.[id], ...own }] as const;
  });
  return {
    places: withHours(named, values.lines('hours')).map((place) => (place.hours ? place : place.name)),
    start: values.text('start'),
    minutes: values.number('minutes'),
    rest: values.number('rest') ?? 0,
    breaks: values.lines('breaks').map(readPeriod),
    timeZone: values.text('timeZone'),
    rounds: values.text('rounds') as ScheduleSettings['rounds'],
    sections: ids.length > 0 ? Object.fromEntries(sections) : saved.sections,
  };
}

export function PlanDialog(): VNode {
  const { view } = useEvent();
  const saved = schedulingOf(view);
  const zone = zoneOf(view);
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
    <FormDialog title={words.plan} action={hasTimes ? words.planAction : common.save} lenient commands={commands}>
      <Input
        name="places"
        label={words.places}
        hint={words.placesHint}
        value={placeNames(saved).join(', ') || words.placesDefault}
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
          <TextArea
            name="hours"
            label={words.hours}
            hint={words.hoursHint}
            rows={3}
            value={hoursLines(saved).join('\n')}
          />
          <TextArea
            name="breaks"
            label={words.breaks}
            hint={words.breaksHint}
            rows={2}
            value={saved.breaks?.map(periodText).join('\n')}
          />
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
