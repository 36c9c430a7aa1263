// A new event, on one screen.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RequestError } from '../../client/errors.js';
import type { Player } from '../../core/index.js';
import type { NewEvent } from '../../http/index.js';
import { insistingOn } from '../remedies.js';
import { linkTo } from '../route.js';
import { Card, Heading, Note, Waiting } from '../ui/basics.js';
import { ConditionField } from '../ui/conditions.js';
import { Input, Select, Values } from '../ui/fields.js';
import { ListField } from '../ui/list.js';
import { common } from '../words/common.js';
import { setup as words } from '../words/setup.js';
import { status } from '../words/shell.js';
import { setTerms } from '../words/terms.js';
import { useCatalog } from './catalog.js';
import {
  CHESS_SWISS,
  DetailFields,
  DETAILS,
  KindFields,
  NewRuleFields,
  offerOf,
  readChoices,
  type Kind,
} from './choices.js';
import { Entries, usePreview, type List } from './entries.js';
import { createEvent } from './events.js';

/** A section as the form declares it. */
interface SectionRow {
  id: string;
  limits?: string;
  rounds?: number;
}

function SectionsField({ people, isSwiss }: { people: readonly Player[]; isSwiss: boolean }): VNode {
  const blank: SectionRow = { id: '' };
  const row = (_: SectionRow, change: (changes: Partial<SectionRow>) => void, index: number): VNode => (
    <>
      <Input
        label={words.sectionName(index + 1)}
        required
        onChange={(id) => {
          change({ id: id.trim() });
        }}
      />
      {isSwiss && (
        <Input
          type="number"
          label={words.sectionRounds}
          placeholder={words.sameRounds}
          onChange={(text) => {
            change({ rounds: text === '' ? undefined : Number(text) });
          }}
        />
      )}
      <ConditionField
        label={words.sectionLimits(index + 1)}
        people={people}
        onChange={(limits) => {
          change({ limits });
        }}
      />
    </>
  );
  return (
    <ListField
      name="sections"
      label={words.sectionList}
      hint={words.sectionsHint}
      items={[blank, blank]}
      write={(rows) => rows.map((it) => (isSwiss ? it : { ...it, rounds: undefined }))}
      add={words.anotherSection}
      blank={blank}
      required
      labelled
      row={row}
    />
  );
}

function requestOf(values: Values, kind: Kind, list: List): NewEvent {
  const quads = values.text('division') === 'quads' || undefined;
  return {
    ...readChoices(values, kind),
    // Without a system, the library pairs the fours by the table for quads, and those left over as a Swiss.
    ...(quads && kind.system === CHESS_SWISS.system && { system: undefined }),
    name: values.text('name'),
    details: Object.fromEntries(DETAILS.map((name) => [name, values.text(name)])),
    entries: list.text.trim() ? { ...list, guess: true } : undefined,
    sections: values.data<SectionRow[]>('sections'),
    quads,
    groups: values.number('groups'),
  };
}

export function NewEventScreen(): VNode {
  const catalog = useCatalog();
  const [kind, setKind] = useState(CHESS_SWISS);
  const [list, setList] = useState<List>({ text: '' });
  const [attempt, setAttempt] = useState<{ request: NewEvent; error?: RequestError }>();
  const [division, setDivision] = useState('');
  const preview = usePreview(list, kind.teams);
  if (!catalog) return <Waiting />;
  setTerms(kind.game || undefined, kind.teams);

  const chooseDivision = (chosen: string): void => {
    setDivision(chosen);
    if (chosen === 'groups' && kind.system === CHESS_SWISS.system) setKind({ ...kind, system: 'round-robin' });
  };
  // The rules that are shown for quads are those of the fours, and not of the Swiss for those left over.
  const ruled =
    division === 'quads' && kind.game === '' && kind.system === CHESS_SWISS.system ? { ...kind, system: 'quad' } : kind;
  const isBusy = attempt !== undefined && !attempt.error;
  const create = (request: NewEvent): void => {
    if (isBusy) return;
    setAttempt({ request });
    createEvent(request).catch((error: unknown) => {
      setAttempt({ request, error: error as RequestError });
    });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    create(requestOf(new Values(event.currentTarget as HTMLFormElement), kind, list));
  };
  const fields = attempt?.error?.problem?.remedy?.fields;
  const remedy = insistingOn(fields);
  return (
    // Any edit clears a refusal, since its remedy would send the form as it was before.
    <form
      class="stack setup"
      onSubmit={submit}
      onInput={() => {
        if (!isBusy) setAttempt(undefined);
      }}
    >
      <Heading title={words.title} />
      <Card title={words.basics}>
        <div class="fields">
          <Input name="name" label={words.name} placeholder={words.namePlaceholder} whole required />
          <KindFields catalog={catalog} kind={kind} hasOwnLength={division === 'quads'} onChange={setKind} />
          <Select
            name="division"
            label={words.division}
            options={words.divisions}
            value={division}
            whole
            onChange={chooseDivision}
          />
          {division === 'groups' && <Input name="groups" type="number" label={words.groups} value={2} required />}
          {division === 'limits' && (
            <SectionsField people={preview.data?.players ?? []} isSwiss={offerOf(catalog, kind)?.format === 'swiss'} />
          )}
        </div>
      </Card>
      <div class="card entries">
        <Entries list={list} preview={preview} teams={kind.teams} onChange={setList} />
      </div>
      <div class="card tight">
        <details>
          <summary>{words.rules}</summary>
          <div class="fields">
            <NewRuleFields kind={ruled} onChange={setKind} />
          </div>
        </details>
        <details>
          <summary>{words.details}</summary>
          <div class="fields">
            <DetailFields />
          </div>
        </details>
      </div>
      <div class="stack sticky-foot">
        {attempt?.error && (
          <Note tone="bad">
            {attempt.error.message}
            {remedy && (
              <button
                type="button"
                onClick={() => {
                  create({ ...attempt.request, ...fields });
                }}
              >
                {remedy}
              </button>
            )}
          </Note>
        )}
        <div class="actions">
          <button class="primary" aria-busy={isBusy}>
            {words.create}
          </button>
          <a class="button" href={linkTo(undefined)}>
            {common.cancel}
          </a>
          <span class="muted">{isBusy && status.saving}</span>
        </div>
      </div>
    </form>
  );
}
