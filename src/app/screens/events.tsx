// The list of events, and the ways to a new one.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Created, EventSummary, NewEvent } from '../../http/index.js';
import { textOf } from '../files.js';
import { useAnswer, useEvent } from '../hooks.js';
import { go, linkTo } from '../route.js';
import { ask, hasServer } from '../server.js';
import { Heading, Note, Sentences, Waiting } from '../ui/basics.js';
import { FileButton, Select } from '../ui/fields.js';
import { gather, trf } from '../words/setup.js';
import { home as words, status } from '../words/shell.js';
import { systemOptions, useCatalog } from './catalog.js';
import { noteCopy } from './publish.js';
import { Samples } from './samples.js';

const creationNotes = signal<{ id: string; list: string[] } | undefined>(undefined);

/** Stores an event, and opens it. */
export async function createEvent(body: NewEvent): Promise<void> {
  const { id, notes, findings } = await ask<Created>('events', { body });
  noteCopy(id);
  creationNotes.value = { id, list: [...notes, ...findings.map(({ message }) => message)] };
  // Without this, the browser may clear the events when its disk fills up.
  if (!hasServer && 'storage' in navigator) void navigator.storage.persist();
  go(linkTo(id));
}

/** What the organiser should know of how a new event was read. */
export function CreationNotes(): VNode | null {
  const { id, list = [] } = creationNotes.value ?? {};
  if (useEvent().view.id !== id || list.length === 0) return null;
  return (
    <Note tone="warn">
      <div>
        <strong>{words.notes}</strong>
        <Sentences list={list} />
      </div>
      <button onClick={() => (creationNotes.value = undefined)}>{status.dismiss}</button>
    </Note>
  );
}

function EventLink({ event }: { event: EventSummary }): VNode {
  if (!('players' in event)) {
    return (
      <li>
        <strong>{event.id}</strong>
        <small>
          {words.unreadable} {event.error.detail}
        </small>
      </li>
    );
  }
  const { id, name = id, players, sections, currentRound, rounds, openLength, isComplete } = event;
  const progress = currentRound === 0 ? words.notStarted : words.inRound(currentRound, openLength ? undefined : rounds);
  return (
    <li>
      <a href={linkTo(id)}>
        <bdi>{name}</bdi>
      </a>
      <small>
        {[words.entrants(players), sections && words.sections(sections.length), id].filter(Boolean).join(' · ')}
      </small>
      <span class={isComplete || currentRound === 0 ? 'badge' : 'badge good'}>
        {isComplete ? words.complete : progress}
      </span>
    </li>
  );
}

const Welcome = (): VNode => (
  <>
    <ol class="steps">
      {words.steps.map(([title, text]) => (
        <li key={title} class="card">
          <h2>{title}</h2>
          <p class="muted">{text}</p>
        </li>
      ))}
    </ol>
    <p class="muted">{words.openHint}</p>
  </>
);

/** Opens a TRF that does not name its pairing system, or names the wrong one. */
function TrfOpener({ open }: { open: (file: File, system: string) => unknown }): VNode {
  const catalog = useCatalog();
  const [system, setSystem] = useState('dutch');
  return (
    <details>
      <summary>{trf.title}</summary>
      <div class="actions spaced">
        {catalog && (
          <Select label={trf.system} options={systemOptions(catalog, system)} value={system} onChange={setSystem} />
        )}
        <FileButton label={trf.open} onFile={(file) => open(file, system)} />
      </div>
    </details>
  );
}

export function Events(): VNode {
  const { data, error } = useAnswer(() => ask<EventSummary[]>('events'), []);
  const isChief = useAnswer(() => ask<{ role: string }>('access'), []).data?.role === 'chief';
  const [failure, setFailure] = useState<string>();
  const open = async (file: File, system?: string): Promise<void> => {
    try {
      await createEvent({ file: await textOf(file), system });
    } catch (cause) {
      setFailure(`${words.notOpened(file.name)} ${(cause as Error).message}`);
    }
  };
  const isFirst = data?.length === 0 && isChief;
  return (
    <>
      <Heading title={isFirst ? words.welcome : words.title}>
        {isChief && <FileButton label={words.open} onFile={open} />}
        {isChief && (
          <a class="button primary" href={linkTo(undefined, 'new')}>
            {words.newEvent}
          </a>
        )}
      </Heading>
      {failure && <Note tone="bad">{failure}</Note>}
      {!data && <Waiting error={error} />}
      {isFirst && <Welcome />}
      {data?.[0] && (
        <ul class="events">
          {data.map((event) => (
            <EventLink key={event.id} event={event} />
          ))}
        </ul>
      )}
      {isChief && (
        <p>
          <a href={linkTo(undefined, 'gather')}>{gather.link}</a>
        </p>
      )}
      {isChief && <TrfOpener open={open} />}
      {!hasServer && <Note>{words.onlyHere}</Note>}
      {hasServer && isChief && <Samples create={createEvent} />}
    </>
  );
}
