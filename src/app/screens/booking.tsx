// Where and when one match is played.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { localTimeZone } from '../../desk/schedule.js';
import type { Clash, EventView, HttpCommand, MatchView } from '../../http/index.js';
import type { ScheduleSettings } from '../../schedule/index.js';
import { asMoment, clockText, isoText, namedZone, type Zone } from '../../text/zones.js';
import { openDialog } from '../dialogs.js';
import { useEvent } from '../hooks.js';
import { sidesText } from '../matches.js';
import { readable } from '../messages.js';
import { Sentences } from '../ui/basics.js';
import { Check, Input, type Values } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { attempt } from '../ui/report.js';
import { common } from '../words/common.js';
import { schedule as words } from '../words/papers.js';

export const schedulingOf = ({ details }: EventView): ScheduleSettings =>
  (details as { scheduling?: ScheduleSettings }).scheduling ?? {};

export const placeNames = ({ places = [] }: ScheduleSettings): string[] =>
  places.map((it) => (typeof it === 'string' ? it : it.name));

/** The event's time zone or, while it has none, this computer's. */
export const zoneOf = (view: EventView): Zone => namedZone(schedulingOf(view).timeZone ?? localTimeZone());

/** A moment in the form that a `datetime-local` field takes. */
export const fieldTime = (text: string | undefined, zone: Zone): string | undefined =>
  text && clockText(asMoment(text, words.time, zone), zone).replace(' ', 'T');

/** Lists the clashes that a move by hand has caused, and offers to move the other matches. */
const ClashDialog = ({ clashes }: { clashes: readonly Clash[] }): VNode => (
  <FormDialog
    title={words.clashes}
    action={words.replan}
    label={words.plan}
    lenient
    commands={() => ({ type: 'planSchedule' })}
    below={<Sentences list={clashes.map(({ message }) => readable(message))} />}
  />
);

export function BookingDialog({ match }: { match: MatchView }): VNode {
  const { connection, view } = useEvent();
  const zone = zoneOf(view);
  const saved = schedulingOf(view);
  // A match that is moved by hand is pinned unless the user says otherwise, or the next plan would move it back.
  const [isMoved, setMoved] = useState(false);
  const onMove = (): void => {
    setMoved(true);
  };
  const commands = (values: Values): HttpCommand[] => {
    const start = values.text('start');
    const pinned = (values.flag('pinned') ?? false) && (start ?? values.text('place')) !== undefined;
    const marks = ['started', 'postponed'].filter((name) => values.changed(name));
    const changes = {
      ...(values.changed('start') && { start: start ? isoText(asMoment(start, words.time, zone), zone) : null }),
      ...(values.changed('place') && { place: values.text('place') ?? null }),
      ...(values.changed('minutes') && { minutes: values.number('minutes') ?? null }),
      ...(pinned !== (match.pinned ?? false) && !values.flag('postponed') && { pinned }),
      ...Object.fromEntries(marks.map((name) => [name, values.flag(name) ?? false])),
    };
    const isChanged = Object.keys(changes).length > 0;
    return isChanged ? [{ type: 'schedule', section: match.section, match: match.id, ...changes }] : [];
  };
  const showClashes = async (): Promise<void> => {
    const all = saved.minutes ? await connection.get<Clash[]>('clashes') : [];
    const own = all.filter(
      ({ code, matches }) =>
        code !== 'overdue' && matches.some((it) => it.match === match.id && (it.section ?? '') === match.section),
    );
    if (own.length > 0) openDialog(<ClashDialog clashes={own} />);
  };
  return (
    <FormDialog
      title={words.booking}
      text={sidesText(match)}
      action={common.save}
      commands={commands}
      onSaved={attempt(words.booking, showClashes)}
    >
      <Input
        name="start"
        type="datetime-local"
        label={words.time}
        value={fieldTime(match.start, zone)}
        onChange={onMove}
      />
      <Input name="place" label={words.place} value={match.place} suggestions={placeNames(saved)} onChange={onMove} />
      <Input name="minutes" type="number" label={words.ownMinutes} value={match.minutes} placeholder={common.usual} />
      <Check name="pinned" label={words.pinned} checked={match.pinned ?? isMoved} />
      <Check name="started" label={words.started} checked={match.started} />
      <Check name="postponed" label={words.postponed} checked={match.state === 'postponed'} />
    </FormDialog>
  );
}
