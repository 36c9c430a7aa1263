// The later stages of an event: a final, a top cut or a play-off.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StageStatus } from '../../competition/index.js';
import type { Catalog, HttpCommand } from '../../http/index.js';
import { withLadderOfYear } from '../../pairing/knockout/ladder.js';
import { groupName } from '../../stages/stage.js';
import { useEvent } from '../hooks.js';
import { Card, Opener, Table } from '../ui/basics.js';
import { Check, Input, Select, type Values } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { ListField } from '../ui/list.js';
import { PlayersField } from '../ui/people.js';
import { common } from '../words/common.js';
import { setup, stages as words } from '../words/setup.js';
import { terms } from '../words/terms.js';
import { systemOptions } from './catalog.js';
import { PointFields, readRules } from './choices.js';
import { hasRareOptions, OptionFields, type OptionValues } from './options.js';
import { Confirm } from './repair.js';
import { TiebreaksField } from './tiebreaks.js';

/** A pairing system with its options. */
export interface System {
  id: string;
  options?: OptionValues;
}

/** The system as commands take it. The form holds the year of a World Cup in place of its series of games. */
export const savedSystem = ({ id, options }: System): System => ({ id, options: withLadderOfYear(options) });

export function SystemFields(props: { catalog: Catalog; system: System; onChange: (system: System) => void }): VNode {
  const { catalog, system, onChange } = props;
  const { id, options } = system;
  const fields = {
    of: id,
    values: options,
    onChange: (changed?: OptionValues) => {
      onChange({ id, options: changed });
    },
  };
  return (
    <>
      <Select
        label={setup.system}
        options={systemOptions(catalog, id)}
        value={id}
        onChange={(it) => {
          onChange({ id: it });
        }}
      />
      <OptionFields {...fields} part="main" />
      {hasRareOptions(id) && (
        <details class="whole">
          <summary>{setup.moreOptions}</summary>
          <div class="fields">
            <OptionFields {...fields} part="rare" />
          </div>
        </details>
      )}
    </>
  );
}

/** The first round of a bracket that the regulations fix. A slot such as `2B` is the second of group B. */
function DrawField({ top, groups }: { top: number; groups: readonly string[] }): VNode {
  const slots = groups.flatMap((group, index) =>
    Array.from({ length: top }, (_, at) => [`${at + 1}${groupName(index)}`, words.slot(at + 1, group)] as const),
  );
  const options = [['', common.choose] as const, ...slots];
  return (
    <ListField
      name="draw"
      label={words.draw}
      empty={words.seededDraw}
      items={[]}
      write={(pairs) => (pairs.length > 0 ? pairs.flatMap(({ first, second }) => [first, second]) : undefined)}
      add={words.addMatch}
      blank={{ first: '', second: '' }}
      ordered
      row={({ first, second }, change) => (
        <>
          <Select
            label={words.sides[0]}
            options={options}
            value={first}
            required
            onChange={(it) => {
              change({ first: it });
            }}
          />
          <Select
            label={words.sides[1]}
            options={options}
            value={second}
            required
            onChange={(it) => {
              change({ second: it });
            }}
          />
        </>
      )}
    />
  );
}

/** What the API calls a lone tournament once it has a stage. */
const FIRST_SECTION = 'Main';

/** More places than this are no bracket that anyone fixes by hand. */
const MOST_DRAWN_PLACES = 32;

function AddStageDialog({ catalog }: { catalog: Catalog }): VNode {
  const { view, section } = useEvent();
  const entered = view.sections.filter(({ stage }) => stage === undefined);
  const sources = [...entered.map(({ id }) => id || FIRST_SECTION), ...view.stages.map(({ id }) => id)];
  const lastCut = view.stages.findLast(({ tiedFor }) => tiedFor === undefined)?.id;
  const [ticked, setTicked] = useState(lastCut ? [lastCut] : sources.slice(0, entered.length));
  // A play-off follows one section.
  const [tiedIn, setTiedIn] = useState(section.stage ?? (section.id || FIRST_SECTION));
  const [field, setField] = useState('top');
  const from = field === 'tiedFor' ? [tiedIn] : ticked;
  const usualName =
    field === 'tiedFor' ? words.playOffName(sources.length > 1 ? tiedIn : '') : lastCut ? '' : words.usualName;
  const [top, setTop] = useState(ticked.length > 1 || lastCut ? 2 : 4);
  const [system, setSystem] = useState<System>({ id: 'knockout' });
  const format = catalog.systems.find(({ id }) => id === system.id)?.format;
  const groups = from.flatMap((id) => {
    const count = view.stages.find((stage) => stage.id === id)?.groups;
    return count ? Array.from({ length: count }, (_, index) => `${id} ${groupName(index)}`) : id;
  });
  const candidates = view.sections
    .filter(({ id, stage }) => from.includes(stage ?? (id || FIRST_SECTION)))
    .flatMap(({ players }) => players);
  const isCutOfGroups = field === 'top' && groups.length > 1;
  const commands = (values: Values): HttpCommand => {
    const order = values.data<string[]>('draw');
    return {
      type: 'addStage',
      id: values.needed('id'),
      from,
      top: values.number('top'),
      best: values.number('best'),
      evenOut: values.flag('allGames') && false,
      draw: order && { order },
      tiedFor: values.number('tiedFor'),
      players: values.data<string[]>('players'),
      groups: values.number('groups'),
      rounds: values.number('rounds'),
      system: savedSystem(system),
      ...readRules(values),
    };
  };
  const toggle = (id: string, isOn: boolean): void => {
    setTicked(sources.filter((it) => (it === id ? isOn : from.includes(it))));
  };
  return (
    <FormDialog title={words.add} action={words.add} commands={commands}>
      <Input name="id" label={words.name} value={usualName} required />
      <Select label={words.field} options={words.fields} value={field} onChange={setField} />
      {sources.length > 1 && field === 'tiedFor' && (
        <Select
          label={words.from}
          options={sources.map((id) => [id, id] as const)}
          value={tiedIn}
          onChange={setTiedIn}
        />
      )}
      {sources.length > 1 && field !== 'tiedFor' && (
        <fieldset class="whole">
          <legend>{words.from}</legend>
          <div class="actions spaced">
            {sources.map((id) => (
              <Check
                key={id}
                label={id}
                checked={from.includes(id)}
                onChange={(isOn) => {
                  toggle(id, isOn);
                }}
              />
            ))}
          </div>
        </fieldset>
      )}
      {field === 'top' && (
        <Input
          name="top"
          type="number"
          label={words.top}
          value={top || ''}
          required
          onChange={(it) => {
            setTop(Number(it));
          }}
        />
      )}
      {isCutOfGroups && <Input name="best" type="number" label={words.best} placeholder="0" />}
      {field === 'tiedFor' && <Input name="tiedFor" type="number" label={words.tiedFor} value={1} required />}
      {field === 'players' && (
        <PlayersField
          name="players"
          label={words.seeds(terms.Players)}
          players={[...new Map(candidates.map((it) => [it.id, it])).values()]}
          ordered
        />
      )}
      {format === 'swiss' && <Input name="rounds" type="number" label={setup.rounds} placeholder={common.usual} />}
      {format !== 'knockout' && <Input name="groups" type="number" label={words.groups} />}
      <SystemFields catalog={catalog} system={system} onChange={setSystem} />
      <details class="whole">
        <summary>{setup.rules}</summary>
        <div class="fields">
          {isCutOfGroups && format === 'knockout' && (
            <DrawField top={Math.min(top, MOST_DRAWN_PLACES)} groups={groups} />
          )}
          {isCutOfGroups && <Check name="allGames" label={words.allGames} />}
          {format !== 'knockout' && <TiebreaksField name="tiebreaks" label={setup.tiebreaks} empty={common.usual} />}
          <PointFields isSwiss={format === 'swiss'} isChess={section.sport === undefined} />
        </div>
      </details>
    </FormDialog>
  );
}

function StageRow({ stage: { id, from, top, tiedFor, players = [], state } }: { stage: StageStatus }): VNode {
  const own = { about: id, look: 'quiet' };
  return (
    <tr>
      <th scope="row">
        <bdi>{id}</bdi>
      </th>
      <td>{top ? words.topOf(top, from) : tiedFor ? words.tiedIn(tiedFor, from) : words.chosen(players.length)}</td>
      <td>
        <span class={state === 'ready' ? 'badge good' : 'badge'}>{words.states[state]}</span>
      </td>
      <td class="tools">
        {state === 'started' || state === 'complete' ? (
          <Confirm {...own} label={words.reset} text={words.resetText} command={{ type: 'resetStage', id }} />
        ) : (
          <Confirm {...own} label={words.start} text={words.startText} command={{ type: 'startStage', id }} />
        )}
        <Confirm {...own} label={common.remove} text={words.removeText} danger command={{ type: 'removeStage', id }} />
      </td>
    </tr>
  );
}

export function Stages({ catalog }: { catalog: Catalog }): VNode {
  const { stages } = useEvent().view;
  return (
    <Card title={words.title} actions={<Opener label={words.add} dialog={<AddStageDialog catalog={catalog} />} />}>
      {stages.length > 0 ? (
        <Table label={words.title} headings={words.headings} stacks>
          {stages.map((stage) => (
            <StageRow key={stage.id} stage={stage} />
          ))}
        </Table>
      ) : (
        <p class="muted">{words.none}</p>
      )}
    </Card>
  );
}
