// A list of entries as it is pasted or opened, with a preview of how it is read.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { EntryText } from '../../desk/action-types.js';
import type { EntryColumn, EntryField } from '../../entries/index.js';
import type { EntryPreview } from '../../http/index.js';
import { textOf } from '../files.js';
import { useAnswer, type Answer } from '../hooks.js';
import { ask } from '../server.js';
import { Note, Sentences, Table } from '../ui/basics.js';
import { FileButton, Select, TextArea } from '../ui/fields.js';
import { common } from '../words/common.js';
import { conditions, entries as words, fields } from '../words/people.js';

const TYPING_MS = 200;
const ROWS_SHOWN = 50;
const SEXES: Partial<Record<string, string>> = conditions.sexes;

const ASSIGNABLE: readonly EntryField[] = [
  'name',
  'surname',
  'givenName',
  'rating',
  'nationalRating',
  'title',
  'fideId',
  'federation',
  'club',
  'sex',
  'birthDate',
  'team',
  'board',
  'section',
  'byes',
  'number',
  'id',
];
const PREVIEWED = [
  'name',
  'section',
  'rating',
  'nationalRating',
  'title',
  'fideId',
  'federation',
  'club',
  'sex',
  'birthDate',
] as const;

/** The text of a list, with the user's corrections to how it is read. */
export type List = Pick<EntryText, 'text' | 'columns' | 'headerLine' | 'dates'>;

function Preview({ preview: { players, columns, sections } }: { preview: EntryPreview }): VNode {
  const known = PREVIEWED.filter((key) => players.some((player) => player[key] !== undefined)).map((key) => ({
    key,
    heading: fields[key],
  }));
  const kept = columns.flatMap(({ key, heading }) => (key === undefined ? [] : { key, heading: heading || key }));
  const shown = [...known, ...kept];
  const hasRosters = players.some(({ roster }) => roster);
  return (
    <div class="stack preview">
      <h3>
        {words.preview}: {words.found(players.length, sections.length)}
      </h3>
      <Table
        label={words.preview}
        headings={[...shown.map(({ heading }) => heading), ...(hasRosters ? [words.members] : [])]}
      >
        {players.slice(0, ROWS_SHOWN).map((player, index) => (
          <tr key={index}>
            {shown.map(({ key }) => (
              <td key={key}>
                <bdi>{(key === 'sex' && SEXES[String(player[key])]) || (player[key] as string | undefined)}</bdi>
              </td>
            ))}
            {hasRosters && <td>{player.roster?.map(({ name }) => name).join(' · ')}</td>}
          </tr>
        ))}
      </Table>
      {players.length > ROWS_SHOWN && <small>{common.andMore(players.length - ROWS_SHOWN)}</small>}
    </div>
  );
}

/** How the API reads a list. There is no data while the list is empty. */
export const usePreview = (list: List, teams: boolean): Answer<EntryPreview | undefined> =>
  useAnswer(
    async () =>
      list.text.trim() ? ask<EntryPreview>('entries', { body: { ...list, teams, guess: true } }) : undefined,
    [list, teams],
    TYPING_MS,
  );

interface EntriesProps {
  list: List;
  preview: Answer<EntryPreview | undefined>;
  teams: boolean;
  onChange: (list: List) => void;
}

export function Entries({ list, preview: { data, error }, teams, onChange }: EntriesProps): VNode {
  const isEmpty = list.text.trim() === '';
  // The columns stay while the list is refused, since reassigning one may be what mends it.
  const columns = useRef<EntryColumn[]>([]);
  if (data ?? isEmpty) columns.current = data?.columns ?? [];
  const fieldOf = ({ position, field }: EntryColumn): string => {
    const chosen = Object.entries(list.columns ?? {}).find(([, at]) => at === position)?.[0];
    return chosen ?? (field && list.columns?.[field] === undefined ? field : '');
  };
  const assign = (column: EntryColumn, field: string): void => {
    const changes = [
      [fieldOf(column), null],
      [field, column.position],
    ].filter(([name]) => name !== '');
    onChange({ ...list, columns: { ...list.columns, ...(Object.fromEntries(changes) as List['columns']) } });
  };
  const options = [['', words.kept] as const, ...ASSIGNABLE.map((field) => [field, fields[field]] as const)];
  const remarks = [
    ...(data?.warnings.map(({ message }) => message) ?? []),
    ...(data?.problem ? [data.problem.detail] : []),
  ];
  return (
    <div class="stack whole">
      <TextArea
        label={words.label}
        hint={teams ? words.teamHint : words.hint}
        placeholder={teams ? words.teamExample : words.example}
        rows={7}
        value={list.text}
        onChange={(text) => {
          onChange(text.trim() ? { ...list, text } : { text });
        }}
      />
      <div class="actions">
        <FileButton
          label={words.open}
          onFile={async (file) => {
            onChange({ text: await textOf(file) });
          }}
        />
      </div>
      {!isEmpty && (
        <div class="fields compact">
          <Select
            label={words.headings}
            options={Object.entries(words.headingChoices).reverse()}
            value={list.headerLine ?? ''}
            onChange={(line) => {
              onChange({ text: list.text, headerLine: line === '' ? undefined : Number(line) });
            }}
          />
          {(error ?? list.dates ?? columns.current.find(({ field }) => field === 'birthDate')) && (
            <Select
              label={words.dates}
              options={words.dateChoices}
              value={list.dates ?? ''}
              onChange={(dates) => {
                onChange({ ...list, dates: (dates || undefined) as List['dates'] });
              }}
            />
          )}
          {columns.current.map((column) => (
            <Select
              key={column.position}
              label={words.column(column.position, column.heading)}
              options={options}
              value={fieldOf(column)}
              onChange={(field) => {
                assign(column, field);
              }}
            />
          ))}
        </div>
      )}
      {error && !isEmpty && <Note tone="bad">{error.message}</Note>}
      {remarks.length > 0 && (
        <Note tone="warn">
          <Sentences list={remarks} />
        </Note>
      )}
      {data && <Preview preview={data} />}
    </div>
  );
}
