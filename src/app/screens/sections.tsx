// The sections of an event: adding, limiting, splitting, merging and removing them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Catalog, HttpCommand, SectionView } from '../../http/index.js';
import { useEvent } from '../hooks.js';
import { isForTeams } from '../matches.js';
import { linkTo } from '../route.js';
import { Card, Heading, Opener, Table, Waiting } from '../ui/basics.js';
import { ConditionField, conditionText } from '../ui/conditions.js';
import { Input, Select, type Values } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { PlayersField } from '../ui/people.js';
import { common } from '../words/common.js';
import { conditions } from '../words/people.js';
import { sections as words, setup } from '../words/setup.js';
import { home, shell } from '../words/shell.js';
import { terms } from '../words/terms.js';
import { systemName, useCatalog } from './catalog.js';
import { CHESS_SWISS, KindFields, NewRuleFields, readChoices, type Kind } from './choices.js';
import type { OptionValues } from './options.js';
import { Confirm } from './repair.js';
import { savedSystem, Stages, SystemFields, type System } from './stages.js';

interface ToolProps {
  catalog: Catalog;
  section: SectionView;
  title: string;
}

function AddSectionDialog({ catalog }: { catalog: Catalog }): VNode {
  const { view, section } = useEvent();
  const { sport = '', system = CHESS_SWISS.system, rounds } = section;
  const hasPreset = catalog.games.some(({ id }) => id === sport);
  const [kind, setKind] = useState<Kind>({
    game: hasPreset || !sport ? sport : 'other',
    system: hasPreset ? '' : system,
    teams: isForTeams(section),
  });
  const commands = (values: Values): HttpCommand => ({
    type: 'createSection',
    ...readChoices(values, kind),
    id: values.needed('id'),
    limits: values.data<string>('limits'),
    first: values.text('first'),
  });
  return (
    <FormDialog title={words.add} action={words.add} commands={commands} wide>
      <Input name="id" label={words.name} required />
      {view.kind === 'tournament' && <Input name="first" label={words.firstName} value={words.firstDefault} required />}
      <ConditionField name="limits" label={words.limits} />
      <KindFields catalog={catalog} kind={kind} rounds={rounds} onChange={setKind} />
      <details class="whole">
        <summary>{setup.rules}</summary>
        <div class="fields">
          <NewRuleFields kind={kind} onChange={setKind} />
        </div>
      </details>
    </FormDialog>
  );
}

const LimitsDialog = ({ section: { id, limits }, title }: ToolProps): VNode => (
  <FormDialog
    title={title}
    action={common.save}
    commands={(values) => ({ type: 'setLimits', section: id, limits: values.data<string>('limits') })}
    wide
  >
    <ConditionField name="limits" label={words.limits} value={limits} />
  </FormDialog>
);

function SystemDialog({ catalog, section, title }: ToolProps): VNode {
  const options = section.organiser?.systemOptions as OptionValues | undefined;
  const [system, setSystem] = useState<System>({ id: section.system ?? CHESS_SWISS.system, options });
  const commands = (): HttpCommand => ({ type: 'setSystem', section: section.id, system: savedSystem(system) });
  return (
    <FormDialog title={title} action={common.save} commands={commands}>
      <SystemFields catalog={catalog} system={system} onChange={setSystem} />
    </FormDialog>
  );
}

function SplitDialog({ section, title }: ToolProps): VNode {
  const [way, setWay] = useState('limits');
  const commands = (values: Values): HttpCommand => ({
    type: 'splitSection',
    section: section.id,
    to: values.needed('to'),
    limits: values.data<string>('limits'),
    players: values.data<string[]>('players'),
  });
  return (
    <FormDialog title={title} text={words.splitText} action={common.save} commands={commands} wide>
      <Input name="to" label={words.name} required />
      <Select label={words.whoGoes} options={words.ways} value={way} onChange={setWay} />
      {way === 'limits' ? (
        <ConditionField name="limits" label={words.limits} section={section} required />
      ) : (
        <PlayersField name="players" label={terms.Players} players={section.players} />
      )}
    </FormDialog>
  );
}

const MergeDialog = ({ section, title, others }: ToolProps & { others: readonly SectionView[] }): VNode => (
  <FormDialog
    title={title}
    text={words.mergeText}
    action={common.save}
    commands={(values) => ({ type: 'mergeSections', section: section.id, to: values.needed('to') })}
  >
    <Select name="to" label={words.mergeInto} options={others.map(({ id }) => [id, id] as const)} />
  </FormDialog>
);

function SectionTools({ catalog, section }: Omit<ToolProps, 'title'>): VNode {
  const { id } = section;
  const about = id || words.whole;
  const others = useEvent().view.sections.filter((it) => it.id !== id && it.stage === undefined);
  const isUnstarted = section.currentRound === 0;
  const tool = (label: string, Tool: typeof MergeDialog): VNode => (
    <Opener
      label={label}
      about={about}
      look="quiet"
      dialog={<Tool {...{ catalog, section, others }} title={common.about(label, about)} />}
    />
  );
  return (
    <>
      {id !== '' && tool(words.setLimits, LimitsDialog)}
      {isUnstarted && tool(setup.system, SystemDialog)}
      {isUnstarted && tool(words.split, SplitDialog)}
      {isUnstarted && others.length > 0 && tool(words.merge, MergeDialog)}
      {others.length > 0 && (
        <Confirm
          label={common.remove}
          about={id}
          look="quiet"
          text={words.removeText}
          danger
          command={{ type: 'removeSection', section: id }}
        />
      )}
    </>
  );
}

function progressOf({ isComplete, currentRound, roundInPlay, rounds }: SectionView): string {
  if (isComplete) return home.complete;
  return currentRound > 0 ? home.inRound(roundInPlay, rounds) : home.notStarted;
}

export function Sections(): VNode {
  const { view } = useEvent();
  const catalog = useCatalog();
  if (!catalog) return <Waiting />;
  return (
    <>
      <Heading title={shell.screens.sections} />
      <Card title={words.title} actions={<Opener label={words.add} dialog={<AddSectionDialog catalog={catalog} />} />}>
        <Table label={words.title} headings={words.headings} stacks>
          {view.sections.map((section) => (
            <tr key={section.id}>
              <th scope="row">
                <a href={linkTo(view.id, 'rounds', { section: section.id })}>
                  <bdi>{section.id || words.whole}</bdi>
                </a>
              </th>
              <td>
                {section.limits
                  ? conditionText(section.limits, view, section)
                  : section.stage === undefined && conditions.everyone}
              </td>
              <td>{systemName(section.system)}</td>
              <td class="nowrap">{home.entrants(section.players.length)}</td>
              <td>
                <span class="badge">{progressOf(section)}</span>
              </td>
              <td class="tools">
                {section.stage === undefined && <SectionTools catalog={catalog} section={section} />}
              </td>
            </tr>
          ))}
        </Table>
      </Card>
      <Stages catalog={catalog} />
    </>
  );
}
