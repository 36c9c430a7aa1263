// FIDE's rating list. It is the user's own file, of a few hundred megabytes, so it is read in pieces and never uploaded.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HttpCommand, SectionView } from '../../http/index.js';
import { compareWithFideList, searchFideList, type FideEntry, type Rate } from '../../ratings/index.js';
import { rateOf } from '../../ratings/time-control.js';
import { closeDialog } from '../dialogs.js';
import { useAnswer, useEvent, useSection } from '../hooks.js';
import { isForTeams } from '../matches.js';
import { Dialog, Empty, Note, Table } from '../ui/basics.js';
import { Check, FileButton, Input, Select, Values } from '../ui/fields.js';
import { Form, useSender } from '../ui/form.js';
import { common } from '../words/common.js';
import { fide as words, fieldName, fields } from '../words/people.js';

/** The list that the user has opened. It is kept until the page is closed. */
const listFile = signal<File | undefined>(undefined);

const PIECE_BYTES = 2 ** 22;

async function* piecesOf(file: File): AsyncGenerator<string> {
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    yield new TextDecoder('latin1').decode(await file.slice(start, start + PIECE_BYTES).arrayBuffer());
  }
}

interface Reading {
  file: File;
  rate: Rate;
  section: SectionView;
}

function Hits({ file, rate, section, query }: Reading & { query: string }): VNode {
  const { data, error } = useAnswer(() => searchFideList(piecesOf(file), query, { rate }), []);
  const { submit, refusal } = useSender();
  if (!data) return <Empty text={error?.message ?? words.searching} />;
  const entered = new Set(section.players.map(({ fideId }) => fideId));
  const add = (entry: FideEntry): void => {
    const { name, fideId, federation, sex, title, womenTitle, birthYear } = entry;
    const known = { fideId, federation, sex, title, womenTitle, birthDate: birthYear?.toString(), ...entry[rate] };
    submit({
      label: `${common.add}: ${name}`,
      commands: { type: 'enterPlayer', section: section.id, name, fields: known },
    });
  };
  return (
    <>
      <h3>{words.found(data.entries.length, data.total)}</h3>
      <Table
        label={words.title}
        headings={[fields.name, fields.rating, fields.federation, fields.birthDate, fields.fideId, '']}
      >
        {data.entries.map((entry) => (
          <tr key={entry.fideId}>
            <th scope="row">
              {entry.name} <small>{entry.title}</small>
            </th>
            <td>{entry[rate]?.rating}</td>
            <td>{entry.federation}</td>
            <td>{entry.birthYear}</td>
            <td>{entry.fideId}</td>
            <td class="tools">
              {!isForTeams(section) && (
                <button
                  disabled={entered.has(entry.fideId)}
                  aria-label={`${entered.has(entry.fideId) ? words.entered : common.add}: ${entry.name}`}
                  onClick={() => {
                    add(entry);
                  }}
                >
                  {entered.has(entry.fideId) ? words.entered : common.add}
                </button>
              )}
            </td>
          </tr>
        ))}
      </Table>
      {refusal}
    </>
  );
}

function Differences({ file, rate, section }: Reading): VNode {
  const entries = section.players.flatMap(({ entry }) => entry ?? []);
  const { data, error } = useAnswer(() => compareWithFideList(entries, piecesOf(file), { rate }), []);
  // The fields that the user has unticked.
  const [skipped, setSkipped] = useState<readonly string[]>([]);
  if (!data) return <Empty text={error?.message ?? words.searching} />;
  const taken = data.differences.filter(({ field }) => !skipped.includes(field));
  const changesOf = (id: string, team?: string): Record<string, unknown> =>
    Object.fromEntries(taken.filter((it) => it.player === id && it.team === team).map((it) => [it.field, it.listed]));
  const commands = (): HttpCommand[] =>
    entries
      .filter(({ id }) => taken.some(({ player, team }) => (team ?? player) === id))
      .map(({ id, roster }) => {
        const changes = roster ? { roster: roster.map((it) => ({ ...it, ...changesOf(it.id, id) })) } : changesOf(id);
        const remove = Object.entries(changes).flatMap(([field, value]) => (value === undefined ? field : []));
        return { type: 'updatePlayer', section: section.id, player: id, changes, remove, reason: words.reason };
      });
  const names = new Map(entries.flatMap((it) => it.roster ?? [it]).map(({ id, name }) => [id, name]));
  const toggle = (field: string, isOn: boolean): void => {
    setSkipped(isOn ? skipped.filter((it) => it !== field) : [...skipped, field]);
  };
  return (
    <>
      <div class="actions spaced">
        {[...new Set(data.differences.map(({ field }) => field))].map((field) => (
          <Check
            key={field}
            label={fieldName(field)}
            checked
            onChange={(isOn) => {
              toggle(field, isOn);
            }}
          />
        ))}
      </div>
      {data.differences.length === 0 && <Note tone="good">{words.agree}</Note>}
      {taken.length > 0 && (
        <div class="stack preview">
          <Table label={words.differences} headings={words.headings}>
            {taken.map(({ player, field, own, listed }) => (
              <tr key={`${player}/${field}`}>
                <th scope="row">
                  <bdi>{names.get(player) ?? player}</bdi>
                </th>
                <td>{fieldName(field)}</td>
                <td>{own ?? words.none}</td>
                <td>{listed ?? words.none}</td>
              </tr>
            ))}
          </Table>
        </div>
      )}
      {data.unmatched.length > 0 && <Note>{words.unmatched(data.unmatched.length)}</Note>}
      {taken.length > 0 && <Form action={words.apply} lenient commands={commands} onSaved={closeDialog} />}
    </>
  );
}

export function FideDialog({ home }: { home: string }): VNode {
  const { view } = useEvent();
  const section = useSection(home);
  const file = listFile.value;
  const [rate, setRate] = useState<Rate>(
    rateOf(section.organiser?.settings.details.timeControl ?? view.details.timeControl),
  );
  // With no query, the entries are compared.
  const [task, setTask] = useState<{ query?: string }>();
  const search = (event: Event): void => {
    event.preventDefault();
    setTask({ query: new Values(event.currentTarget as HTMLFormElement).needed('query') });
  };
  const key = JSON.stringify([task, rate, file?.name, file?.lastModified]);
  return (
    <Dialog title={words.title} wide>
      <p>{words.text}</p>
      <div class="actions">
        <FileButton label={words.open} onFile={(it) => (listFile.value = it)} />
        <span class="muted">{file?.name}</span>
      </div>
      {file && (
        <form class="actions spaced" onSubmit={search}>
          <Select
            label={words.rate}
            options={words.rates}
            value={rate}
            onChange={(it) => {
              setRate(it as Rate);
            }}
          />
          <Input name="query" label={words.query} required />
          <button class="primary">{words.search}</button>
          <button
            type="button"
            onClick={() => {
              setTask({});
            }}
          >
            {words.compare}
          </button>
        </form>
      )}
      {file &&
        task &&
        (task.query === undefined ? (
          <Differences key={key} file={file} rate={rate} section={section} />
        ) : (
          <Hits key={key} file={file} rate={rate} section={section} query={task.query} />
        ))}
    </Dialog>
  );
}
