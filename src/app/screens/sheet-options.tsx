// The choices that a sheet takes, for the standings and for printing. They are kept in the address.
import type { ComponentChildren, VNode } from 'preact';
import type { Query } from '../../client/types.js';
import type { TeamRules } from '../../core/index.js';
import { closeDialog } from '../dialogs.js';
import { useEvent } from '../hooks.js';
import { route, setParameters, type Parameters } from '../route.js';
import { Dialog, Opener } from '../ui/basics.js';
import { ConditionField, conditionText } from '../ui/conditions.js';
import { Check, Input, Select, Values } from '../ui/fields.js';
import { common } from '../words/common.js';
import { sheetOptions as words } from '../words/papers.js';
import { readTeams, TeamFields } from './teams.js';
import { TiebreaksField } from './tiebreaks.js';

const SIMPLE = Object.keys({ ...words.choices, ...words.inputs, ...words.flags });
const OF_TEAMS = ['by', 'best', 'minMembers', 'atLeast', 'atMost', 'teamTiebreaks'];
const ALL = [...SIMPLE, ...OF_TEAMS, 'only', 'tiebreaks'];

/** Separates the quotas in the address. A comma would not do, since a condition may have one. */
const BETWEEN_QUOTAS = '\n';

/** Clears every choice, as when another sheet is chosen. */
export const NO_CHOICES: Parameters = Object.fromEntries(ALL.map((name) => [name, undefined]));

const given = (name: string): string | undefined => route.value.query.get(name) ?? undefined;

/** An empty list is written as a comma, since the address drops an empty value. */
const listText = (list: readonly string[] | undefined): string | undefined => list && (list.join(',') || ',');

const givenList = (name: string): string[] | undefined => given(name)?.split(',').filter(Boolean);

/** The choices in the address, for a sheet that takes these parameters. Put them last in its query. */
export function chosenQuery(takes: readonly string[]): Query {
  const names = takes.filter((name) => ALL.includes(name));
  const query = Object.fromEntries(names.map((name) => [name, given(name)?.split(BETWEEN_QUOTAS)]));
  // A table of teams over all sections belongs to no section or round.
  return query.combined
    ? { ...query, section: undefined, round: undefined, tiebreaks: undefined, stages: undefined }
    : query;
}

function givenTeams(): TeamRules {
  const number = (name: string): number | undefined => Number(given(name)) || undefined;
  const quotas = ['atLeast', 'atMost'].flatMap((limit) =>
    (given(limit)?.split(BETWEEN_QUOTAS) ?? []).map((text) => ({
      condition: text.replace(/^\d+:/, ''),
      [limit]: parseInt(text),
    })),
  );
  const by = given('by') ?? 'club';
  return {
    by,
    best: number('best'),
    minMembers: number('minMembers'),
    quotas,
    teamTiebreaks: givenList('teamTiebreaks'),
  };
}

function teamParameters({ quotas = [], teamTiebreaks, ...rest }: TeamRules): Parameters {
  const textOf = (limit: 'atLeast' | 'atMost'): string =>
    quotas.flatMap((it) => (it[limit] === undefined ? [] : `${it[limit]}:${it.condition}`)).join(BETWEEN_QUOTAS);
  return { ...rest, atLeast: textOf('atLeast'), atMost: textOf('atMost'), teamTiebreaks: listText(teamTiebreaks) };
}

interface Sheet {
  type: string;
  /** The names of its parameters. */
  takes: readonly string[];
}

const titleOf = (takes: readonly string[]): string => (takes.includes('by') ? words.ofTeams : words.title);

function simpleField(name: string, type: string): ComponentChildren {
  const field = { key: name, name, value: given(name) };
  const [label = '', options] = words.choices[name] ?? [];
  if (options)
    return <Select {...field} label={label} options={name === 'order' ? (words.orders[type] ?? options) : options} />;
  const input = words.inputs[name];
  if (input)
    return <Input {...field} label={input} type={name === 'day' ? 'date' : name === 'place' ? 'text' : 'number'} />;
  // The later stages are merged in unless the query says otherwise.
  const value = String(name !== 'stages');
  return <Check {...field} label={words.flags[name] ?? ''} value={value} checked={field.value === value} />;
}

function OptionsDialog({ type, takes }: Sheet): VNode {
  const { section } = useEvent();
  const simple = SIMPLE.filter((name) => takes.includes(name));
  const choose = (parameters: Parameters): void => {
    setParameters({ ...NO_CHOICES, ...parameters });
    closeDialog();
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const values = new Values(event.currentTarget as HTMLFormElement);
    choose({
      ...Object.fromEntries(simple.map((name) => [name, values.text(name)])),
      ...(takes.includes('by') && teamParameters(readTeams(values))),
      only: values.data<string>('only'),
      tiebreaks: values.changed('tiebreaks') ? listText(values.data('tiebreaks')) : given('tiebreaks'),
    });
  };
  return (
    <Dialog title={titleOf(takes)} wide>
      <form class="stack" onSubmit={onSubmit}>
        <div class="fields">
          {takes.includes('only') && <ConditionField name="only" label={words.only} value={given('only')} />}
          {takes.includes('by') && <TeamFields rules={givenTeams()} />}
          {simple.map((name) => simpleField(name, type))}
          {takes.includes('tiebreaks') && (
            <details class="whole" open={given('tiebreaks') !== undefined}>
              <summary>{words.otherTiebreaks}</summary>
              <TiebreaksField
                name="tiebreaks"
                label={words.tiebreaks}
                hint={words.tiebreaksHint}
                value={givenList('tiebreaks') ?? section.tiebreaks}
              />
            </details>
          )}
        </div>
        <div class="actions">
          <button class="primary">{words.apply}</button>
          <button type="button" onClick={closeDialog}>
            {common.cancel}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** The button that opens a sheet's choices and, once any is made, says so and offers to take them back. */
export function SheetOptions({ type, takes: all }: Sheet): VNode | null {
  const { view, section } = useEvent();
  const suits: Partial<Record<string, boolean>> = {
    stages: view.stages.length > 0,
    combined: view.kind === 'competition',
    ratings: section.sport === undefined,
    wholeMatches: section.scoring.match !== undefined,
  };
  const takes = all.filter((name) => ALL.includes(name) && (suits[name] ?? true));
  const only = takes.includes('only') ? given('only') : undefined;
  if (takes.length === 0) return null;
  return (
    <div class="actions">
      <Opener label={titleOf(takes)} dialog={<OptionsDialog type={type} takes={takes} />} />
      {only && <span class="muted">{conditionText(only, view, section)}</span>}
      {takes.some((name) => given(name)) && (
        <button
          class="quiet"
          onClick={() => {
            setParameters(NO_CHOICES);
          }}
        >
          {words.reset}
        </button>
      )}
    </div>
  );
}
