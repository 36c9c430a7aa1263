// Who is entered, with their byes and bans.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { HttpCommand, SectionView } from '../../http/index.js';
import { useEvent, useIsChief } from '../hooks.js';
import { send } from '../ledger.js';
import { isForTeams } from '../matches.js';
import { Card, Empty, Heading, Opener, Table } from '../ui/basics.js';
import { columnOptions } from '../ui/conditions.js';
import { Input, Select, type Values } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { byName, fitting } from '../ui/people.js';
import { PrintButton } from '../ui/report.js';
import { common, isolated } from '../words/common.js';
import { entries, fide, fields, players as words } from '../words/people.js';
import { rounds } from '../words/play.js';
import { shell } from '../words/shell.js';
import { Entries, usePreview, type List } from './entries.js';
import { FideDialog } from './fide.js';
import {
  BanFields,
  MembersField,
  MissedField,
  PersonFields,
  readBan,
  readMissed,
  readPerson,
  readTeam,
} from './person.js';
import { PlayerLink } from './player.js';

interface OfSection {
  section: SectionView;
}

function AddDialog({ section }: OfSection): VNode {
  const commands = (values: Values): HttpCommand => ({
    type: 'enterPlayer',
    section: section.id,
    name: values.needed('name'),
    fields: readPerson(values).changes,
    missedRounds: readMissed(values),
  });
  return (
    <FormDialog title={words.add} action={common.add} commands={commands}>
      <PersonFields />
      <MissedField section={section} />
    </FormDialog>
  );
}

const AddTeamDialog = ({ section }: OfSection): VNode => (
  <FormDialog
    title={words.add}
    action={common.add}
    commands={(values) => ({
      type: 'addPlayer',
      section: section.id,
      player: readTeam(values),
      missedRounds: readMissed(values),
    })}
  >
    <PersonFields />
    <MembersField />
    <MissedField section={section} />
  </FormDialog>
);

function ListDialog({ section }: OfSection): VNode {
  const { view } = useEvent();
  const [list, setList] = useState<List>({ text: '' });
  const preview = usePreview(list, isForTeams(section));
  const homes = view.sections.filter(({ stage }) => stage === undefined).map(({ id }) => [id, id] as const);
  return (
    <FormDialog
      title={words.addList}
      action={words.addListAction}
      wide
      commands={(values) => ({
        type: 'enterList',
        section: values.text('section'),
        ...list,
        guess: true,
        missedRounds: readMissed(values),
      })}
    >
      <Entries list={list} preview={preview} teams={isForTeams(section)} onChange={setList} />
      {homes.length > 1 && (
        <Select name="section" whole label={common.section} options={[['', words.byLimits], ...homes]} />
      )}
      <MissedField section={section} />
    </FormDialog>
  );
}

const BanGroupDialog = ({ section }: OfSection): VNode => (
  <FormDialog
    title={words.banGroup}
    text={words.banGroupText}
    action={words.ban}
    commands={(values) => ({
      type: 'keepApart',
      section: section.id,
      column: values.needed('column'),
      forbid: values.text('strength') === 'never',
      ...readBan(values),
    })}
  >
    <Select
      name="column"
      label={words.column}
      options={columnOptions(section.players.flatMap(({ entry }) => entry ?? []))}
    />
    <BanFields section={section} strength="avoid" />
  </FormDialog>
);

function Bans({ section }: OfSection): VNode | null {
  const { connection } = useEvent();
  const { forbidden = [], avoided = [] } = section.organiser ?? {};
  const bans = [...forbidden, ...avoided];
  const names = new Map(section.players.map(({ id, name }) => [id, isolated(name)]));
  if (bans.length === 0) return null;
  return (
    <Card title={words.bans}>
      <Table label={words.bans} headings={[shell.screens.players, words.strength, '']} stacks>
        {bans.map(({ players, rounds: only }, index) => (
          <tr key={index}>
            <td>{players.map((id) => names.get(id)).join(' · ')}</td>
            <td>
              {words.strengths[index < forbidden.length ? 'never' : 'avoid']} {only && words.inRounds(only)}
            </td>
            <td class="tools">
              <button
                class="quiet"
                onClick={() =>
                  void send({
                    connection,
                    label: words.lift,
                    commands: { type: 'allowPairing', section: section.id, players },
                  })
                }
              >
                {words.lift}
              </button>
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

function PlayerTable({ section, filter, order }: OfSection & { filter: string; order: string }): VNode {
  const { players, organiser } = section;
  const columns = (['rating', 'club', 'federation'] as const).filter((key) =>
    players.some((it) => it[key] !== undefined),
  );
  const hasRosters = players.some(({ roster }) => roster);
  // Each row is made once, so that typing in the filter of a large field only picks among them.
  const rows = useMemo(() => {
    const row = (player: (typeof players)[number]): VNode => (
      <tr key={player.id}>
        <td>{player.number}</td>
        <th scope="row">
          <PlayerLink id={player.id} name={player.name} section={section.id} /> <small>{player.title}</small>
        </th>
        {columns.map((key) => (
          <td key={key}>
            <bdi>{player[key]}</bdi>
          </td>
        ))}
        {hasRosters && <td>{player.roster?.map(({ name }) => isolated(name)).join(' · ')}</td>}
        <td>
          {player.status && <span class="badge warn">{player.status}</span>}
          {organiser?.requestedByes
            .filter((bye) => bye.player === player.id)
            .map(({ round, kind }) => (
              <span key={round} class="badge">
                {words.byeNote(rounds.byes[kind], round)}
              </span>
            ))}
        </td>
      </tr>
    );
    return (order === 'name' ? byName(players) : players).map((player) => ({ player, row: row(player) }));
  }, [section, order]);
  const fits = fitting(filter);
  const shown = rows.filter(({ player }) => fits(player));
  if (shown.length === 0)
    return (
      <div class="card">
        <Empty text={players.length > 0 ? shell.nobody : words.none} />
      </div>
    );
  const headings = [
    words.number,
    fields.name,
    ...columns.map((key) => fields[key]),
    ...(hasRosters ? [entries.members] : []),
    words.notes,
  ];
  return (
    <Table label={shell.screens.players} headings={headings}>
      {shown.map(({ row }) => row)}
    </Table>
  );
}

export function Players(): VNode {
  const { section } = useEvent();
  const isChief = useIsChief();
  const [filter, setFilter] = useState('');
  const [order, setOrder] = useState('number');
  const hasTeams = isForTeams(section);
  return (
    <>
      <Heading title={words.title(section.players.length)}>
        <PrintButton type="starting-list" query={{ section: section.id || undefined, order }} />
        {isChief && (
          <>
            {section.format === 'swiss' && (
              <Opener label={words.banGroup} dialog={<BanGroupDialog section={section} />} />
            )}
            {section.sport === undefined && <Opener label={fide.title} dialog={<FideDialog home={section.id} />} />}
            <Opener label={words.addList} dialog={<ListDialog section={section} />} />
            <Opener
              label={words.add}
              look="primary"
              dialog={hasTeams ? <AddTeamDialog section={section} /> : <AddDialog section={section} />}
            />
          </>
        )}
      </Heading>
      <div class="actions spaced no-print">
        <Input type="search" label={words.filter} onChange={setFilter} />
        <Select label={words.order} options={words.orders} value={order} onChange={setOrder} />
      </div>
      <PlayerTable section={section} filter={filter} order={order} />
      <Bans section={section} />
    </>
  );
}
