// The times and places of all sections' matches, and which of them can start next.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Clash, HttpCommand, MatchView } from '../../http/index.js';
import type { PlannedMatch } from '../../schedule/index.js';
import { useAnswer, useEvent, useFeed, useIsChief } from '../hooks.js';
import { isPlayable, seatedIn, sidesText, stageName } from '../matches.js';
import { readable } from '../messages.js';
import { isAtLeast } from '../screen.js';
import { Dialog, Empty, Heading, Note, Opener, Sentences, Table, Waiting } from '../ui/basics.js';
import { Check } from '../ui/fields.js';
import { useSender } from '../ui/form.js';
import { DownloadButton, LiveReport, PrintButton } from '../ui/report.js';
import { common } from '../words/common.js';
import { schedule as words } from '../words/papers.js';
import { rounds } from '../words/play.js';
import { shell } from '../words/shell.js';
import { BookingDialog, fieldTime, schedulingOf, zoneOf } from './booking.js';
import { MatchDialog } from './match.js';
import { PlanDialog } from './plan.js';

/** The sheets list White or the home side first, as the rest of the app does. */
const SHEET = { byBoard: true };

const MINUTE_MS = 60_000;

const byPlace = (a: MatchView, b: MatchView): number =>
  (a.place ?? '').localeCompare(b.place ?? '', undefined, { numeric: true });

/** Each place that has a match in play or a match that can start, in a row of its own. */
function NextMatchesDialog(): VNode {
  const { connection, view } = useEvent();
  const isChief = useIsChief();
  const { submit, refusal } = useSender();
  // What can start depends on the time too.
  const [minute, setMinute] = useState(0);
  useEffect(() => {
    const timer = setTimeout(setMinute, MINUTE_MS, minute + 1);
    return () => {
      clearTimeout(timer);
    };
  }, [minute]);
  const { data, error } = useAnswer(async () => {
    const calls = await connection.get<PlannedMatch[]>('next-matches');
    const open = await connection.get<MatchView[]>('matches', { open: true });
    const called = calls.flatMap(({ section = '', match: id, place, start }) =>
      open.filter((it) => it.id === id && it.section === section).map((match) => ({ ...match, place, start })),
    );
    const playing = open.filter(({ state, place }) => state === 'playing' && place !== undefined);
    return [...playing, ...called].map((match) => seatedIn(view, match)).sort(byPlace);
  }, [view.revision, minute]);
  const row = (match: MatchView): VNode => {
    const { section, id, place, start } = match;
    const onStart = (): void => {
      const commands: HttpCommand = { type: 'schedule', section, match: id, place, start, started: true };
      submit({ label: words.hasStarted(sidesText(match)), commands });
    };
    return (
      <tr key={`${section}/${id}`}>
        <td class="nowrap">
          <bdi>{place}</bdi>
        </td>
        <th scope="row">{sidesText(match)}</th>
        <td class="tools">
          {match.state === 'playing' ? (
            <Opener label={words.result} about={place} dialog={<MatchDialog match={match} />} />
          ) : (
            <button class="primary" aria-label={`${words.startMatch}: ${place}`} disabled={!isChief} onClick={onStart}>
              {words.startMatch}
            </button>
          )}
        </td>
      </tr>
    );
  };
  return (
    <Dialog title={words.next}>
      {!data && <Waiting error={error} />}
      {data && <p>{data.length > 0 ? words.nextText : words.noneNext}</p>}
      {data?.[0] && (
        <Table stacks label={words.next} headings={[words.place, words.match, '']}>
          {data.map(row)}
        </Table>
      )}
      {refusal}
    </Dialog>
  );
}

function Timetable(): VNode {
  const { view } = useEvent();
  const [onlyOpen, setOnlyOpen] = useState(false);
  const { data, error } = useFeed<MatchView[]>('matches');
  if (!data) return <Waiting error={error} />;
  const zone = zoneOf(view);
  const momentOf = ({ start }: MatchView): number => (start ? Date.parse(start) : Number.MAX_SAFE_INTEGER);
  const booked = data
    .filter(({ start, place, state }) => (start ?? place) !== undefined || state === 'postponed')
    .map((match) => seatedIn(view, match))
    .sort((a, b) => momentOf(a) - momentOf(b) || byPlace(a, b));
  if (booked.length === 0) {
    return (
      <div class="card">
        <Empty text={schedulingOf(view).places ? words.noneBooked : words.none} />
      </div>
    );
  }
  const shown = booked.filter(({ state }) => !onlyOpen || state !== 'decided');
  return (
    <>
      <Check label={words.onlyOpen} onChange={setOnlyOpen} />
      <Table
        stacks
        label={shell.screens.schedule}
        headings={[words.time, words.place, common.round, words.match, words.result, '']}
      >
        {shown.map((match) => (
          <tr key={`${match.section}/${match.id}`}>
            <td class="nowrap">{fieldTime(match.start, zone)?.replace('T', ' ')}</td>
            <td class="nowrap">
              <bdi>{match.place}</bdi>
            </td>
            <td class="muted">
              {[match.section, stageName(match) ?? common.roundNumber(match.round)].filter(Boolean).join(' · ')}
            </td>
            <th scope="row">{sidesText(match)}</th>
            <td class="result-cell">{match.result ?? rounds.states[match.state]}</td>
            <td class="tools">
              <Opener
                label={words.result}
                about={sidesText(match)}
                look="quiet"
                disabled={!isPlayable(match)}
                dialog={<MatchDialog match={match} />}
              />
              <Opener
                label={words.booking}
                about={sidesText(match)}
                look="quiet"
                dialog={<BookingDialog match={match} />}
              />
            </td>
          </tr>
        ))}
      </Table>
    </>
  );
}

function Clashes(): VNode | null {
  const { data = [] } = useFeed<Clash[]>('clashes');
  if (data.length === 0) return null;
  return (
    <Note tone="warn">
      <Sentences list={data.map(({ message }) => readable(message))} />
    </Note>
  );
}

export function Schedule(): VNode {
  const event = useEvent();
  const isChief = useIsChief();
  const { places, minutes } = schedulingOf(event.view);
  // Only the chief's view says whether the event has places.
  const hasQueue = isChief ? places !== undefined : isAtLeast(event, 'desk');
  return (
    <>
      <Heading title={shell.screens.schedule}>
        <DownloadButton label={words.calendar} path="exports/ics" query={SHEET} ending=".ics" />
        <PrintButton type="schedule" query={SHEET} />
        {hasQueue && <Opener label={words.next} dialog={<NextMatchesDialog />} />}
        {isChief && <Opener label={words.plan} look="primary" dialog={<PlanDialog />} />}
      </Heading>
      {isChief ? <Timetable /> : <LiveReport type="schedule" query={SHEET} />}
      {minutes !== undefined && <Clashes />}
    </>
  );
}
