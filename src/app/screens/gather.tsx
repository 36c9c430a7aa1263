// Makes one event of tournaments that were run apart, here or in another program.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EventSummary } from '../../http/index.js';
import { textOf } from '../files.js';
import { useAnswer } from '../hooks.js';
import { linkTo } from '../route.js';
import { ask } from '../server.js';
import { Heading, Note } from '../ui/basics.js';
import { FileButton, Input, Select, Values } from '../ui/fields.js';
import { ListField } from '../ui/list.js';
import { common } from '../words/common.js';
import { gather as words, setup } from '../words/setup.js';
import { createEvent } from './events.js';

/** One of the tournaments. It is either a stored `event` or a `file`. */
interface Part {
  id: string;
  role: string;
  event?: string;
  file?: File;
}

async function fileOf({ event = '', file }: Part): Promise<string> {
  return file ? textOf(file) : JSON.stringify(await ask(`events/${encodeURIComponent(event)}/exports/json`));
}

export function GatherScreen(): VNode {
  const { data = [] } = useAnswer(() => ask<EventSummary[]>('events'), []);
  const events = data.flatMap((it) => ('players' in it && !it.sections ? [[it.id, it.name ?? it.id] as const] : []));
  const blank: Part = { id: '', role: 'section' };
  const [parts, setParts] = useState([blank, blank]);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  const create = async (name: string): Promise<void> => {
    setBusy(true);
    try {
      const gather = parts.map(async (it) => ({
        id: it.id.trim(),
        stage: it.role === 'stage',
        file: await fileOf(it),
      }));
      await createEvent({ name, gather: await Promise.all(gather) });
    } catch (error) {
      setFailure((error as Error).message);
      setBusy(false);
    }
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (!isBusy) void create(new Values(event.currentTarget as HTMLFormElement).needed('name'));
  };
  const row = ({ role, event = '', file }: Part, change: (changes: Partial<Part>) => void): VNode => (
    <>
      <Select
        label={words.source}
        options={[['', file?.name ?? common.choose], ...events]}
        value={event}
        required={!file}
        onChange={(id) => {
          change({ event: id, file: id ? undefined : file });
        }}
      />
      <FileButton
        label={words.open}
        onFile={(it) => {
          change({ file: it, event: '' });
        }}
      />
      <Select
        label={words.role}
        options={words.roles}
        value={role}
        onChange={(it) => {
          change({ role: it });
        }}
      />
      <Input
        label={words.name}
        required
        onChange={(id) => {
          change({ id });
        }}
      />
    </>
  );
  return (
    <form class="stack" onSubmit={onSubmit}>
      <Heading title={words.title} />
      <p class="muted">{words.text}</p>
      <div class="card">
        <Input name="name" label={setup.name} required />
        <ListField
          label={words.parts}
          hint={words.partsHint}
          items={parts}
          add={words.add}
          blank={blank}
          labelled
          row={row}
          onChange={(it = []) => {
            setParts(it);
          }}
        />
      </div>
      {failure && <Note tone="bad">{failure}</Note>}
      <div class="actions">
        <button class="primary" aria-busy={isBusy}>
          {setup.create}
        </button>
        <a class="button" href={linkTo(undefined)}>
          {common.cancel}
        </a>
      </div>
    </form>
  );
}
