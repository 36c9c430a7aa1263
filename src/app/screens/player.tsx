// All about one player, over whichever screen the user is on.
import type { VNode } from 'preact';
import type { Player } from '../../core/index.js';
import type { HttpCommand } from '../../http/index.js';
import type { Report } from '../../reports/index.js';
import { closeDialog, closeDialogs, openDialog } from '../dialogs.js';
import { useEvent, useFeed, useIsChief } from '../hooks.js';
import { isPlayable } from '../matches.js';
import { linkTo } from '../route.js';
import { isAtLeast } from '../screen.js';
import { Dialog, Empty, Opener, Table, Waiting } from '../ui/basics.js';
import type { Values } from '../ui/fields.js';
import { FormDialog, useSender } from '../ui/form.js';
import { pointsText, PrintButton, ReportTable, WhyDialog } from '../ui/report.js';
import { common } from '../words/common.js';
import { standings } from '../words/papers.js';
import { fields, player as words, players } from '../words/people.js';
import { match, rounds } from '../words/play.js';
import { terms } from '../words/terms.js';
import {
  AdjustDialog,
  AwayDialog,
  BanDialog,
  ByeDialog,
  EditDialog,
  EraseDialog,
  MoveDialog,
  PersonFields,
  readPerson,
  ReenterDialog,
  RemoveDialog,
  RenumberDialog,
  ReplaceDialog,
  WithdrawDialog,
  type Subject,
} from './person.js';
import { Confirm } from './repair.js';

function Roster({ section, player }: Subject): VNode {
  const { submit, refusal } = useSender();
  const roster = player.entry?.roster ?? [];
  const withRoster = (members: Player[]): HttpCommand => ({
    type: 'updatePlayer',
    section: section.id,
    player: player.id,
    changes: { roster: members },
  });
  const edited =
    (member: Player, index: number) =>
    (values: Values): HttpCommand =>
      withRoster(roster.with(index, { ...member, ...readPerson(values, member).changes }));
  const add = (values: Values): HttpCommand => ({
    type: 'enterPlayer',
    section: section.id,
    team: player.id,
    name: values.needed('name'),
    fields: readPerson(values).changes,
  });
  return (
    <>
      <div class="heading">
        <h3>{words.roster}</h3>
        <Opener
          label={words.addMember}
          dialog={
            <FormDialog title={words.addMember} action={common.add} commands={add}>
              <PersonFields isMember />
            </FormDialog>
          }
        />
      </div>
      <Table label={words.roster} headings={[players.number, fields.name, fields.rating, '']} stacks>
        {roster.map((member, index) => {
          const { name = member.id } = member;
          const moveUp = (): void => {
            submit({
              label: common.about(common.moveUp, name),
              commands: withRoster(roster.toSpliced(index, 1).toSpliced(index - 1, 0, member)),
            });
          };
          return (
            <tr key={member.id}>
              <td>{index + 1}</td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{member.rating}</td>
              <td class="tools">
                <button
                  class="quiet"
                  aria-label={common.about(common.moveUp, name)}
                  disabled={index === 0}
                  onClick={moveUp}
                >
                  {common.moveUp}
                </button>
                <Opener
                  label={common.edit}
                  about={name}
                  look="quiet"
                  dialog={
                    <FormDialog
                      title={common.about(common.edit, name)}
                      action={common.save}
                      commands={edited(member, index)}
                    >
                      <PersonFields person={member} isMember />
                    </FormDialog>
                  }
                />
                <Confirm
                  label={common.remove}
                  about={name}
                  look="quiet"
                  text={words.removeMemberText}
                  danger
                  command={withRoster(roster.toSpliced(index, 1))}
                />
                <Opener
                  label={words.eraseMember}
                  about={name}
                  look="quiet danger"
                  dialog={<EraseDialog person={member} team={player.id} />}
                />
              </td>
            </tr>
          );
        })}
      </Table>
      {refusal}
    </>
  );
}

function Actions(subject: Subject): VNode {
  const { view } = useEvent();
  const { submit, refusal } = useSender();
  const { section, player } = subject;
  const named = { section: section.id, player: player.id };
  const isSwiss = section.format === 'swiss';
  const remove = (
    <Opener label={common.remove} about={player.name} look="danger" dialog={<RemoveDialog {...subject} />} />
  );
  const byes = section.organiser?.requestedByes.filter((bye) => bye.player === player.id) ?? [];
  return (
    <>
      <div class="actions">
        <Opener label={common.edit} dialog={<EditDialog {...subject} />} />
        {isSwiss && <Opener label={words.bye} dialog={<ByeDialog {...subject} />} />}
        {player.status === undefined || player.status === 'house player' ? (
          <Opener label={words.withdraw} dialog={<WithdrawDialog {...subject} />} />
        ) : (
          <Confirm
            label={words.rejoin}
            about={player.name}
            text={words.rejoinText}
            command={{ type: 'rejoin', ...named }}
          />
        )}
        {view.sections.length > 1 && section.stage === undefined && (
          <Opener label={words.move} dialog={<MoveDialog {...subject} />} />
        )}
        {isSwiss && <Opener label={players.ban} dialog={<BanDialog {...subject} />} />}
        {section.currentRound === 0 && remove}
      </div>
      {byes.map(({ round, kind }) => (
        <div key={round} class="note">
          {players.byeNote(rounds.byes[kind], round)}
          <button
            onClick={() => {
              submit({ label: words.cancelBye, commands: { type: 'cancelBye', ...named, round } });
            }}
          >
            {words.cancelBye}
          </button>
        </div>
      ))}
      {refusal}
      <details>
        <summary>{words.more}</summary>
        <div class="actions">
          <Opener label={words.adjust} dialog={<AdjustDialog {...subject} />} />
          <Opener label={words.replace} dialog={<ReplaceDialog {...subject} />} />
          {isSwiss && section.currentRound > 0 && (
            <Opener label={words.reenter} dialog={<ReenterDialog {...subject} />} />
          )}
          <Opener label={words.renumber} dialog={<RenumberDialog {...subject} />} />
          <Opener label={words.away} dialog={<AwayDialog {...subject} />} />
          <Confirm
            label={words.expel}
            about={player.name}
            text={words.expelText}
            danger
            command={{ type: 'expel', ...named }}
          />
          {section.currentRound > 0 && remove}
          {player.entry && (
            <Opener
              label={words.erase}
              about={player.name}
              look="danger"
              dialog={<EraseDialog person={player.entry} />}
            />
          )}
        </div>
      </details>
      {player.entry?.roster && <Roster {...subject} />}
    </>
  );
}

function Results({ section, player }: Subject): VNode {
  const event = useEvent();
  const query = { section: section.id || undefined, player: player.id };
  const { data, error } = useFeed<Report>('reports/card', query);
  const standing = section.standings.find((it) => it.player === player.id);
  const own = section.matches.filter(
    (it) => isPlayable(it) && it.round <= section.currentRound && it.sides.some((side) => side.player === player.id),
  );
  const board = own.find(({ state }) => state !== 'decided') ?? own.at(-1);
  const isStaff = isAtLeast(event, 'desk');
  return (
    <>
      {standing && <h3>{words.rank(standing.rank, pointsText(standing.score))}</h3>}
      <div class="actions">
        {board && isStaff && (
          <a
            class="button"
            onClick={closeDialogs}
            href={linkTo(event.view.id, 'rounds', { section: section.id, round: board.round, board: board.board })}
          >
            {words.toBoard(board.round, board.board)}
          </a>
        )}
        {isStaff && section.format === 'swiss' && (
          <Opener
            label={match.why}
            dialog={<WhyDialog title={match.why} type="pairing" query={{ ...query, round: section.currentRound }} />}
          />
        )}
        <Opener
          label={standings.whyRank}
          dialog={<WhyDialog title={standings.whyRankOf(player.name)} type="rank" query={query} />}
        />
        <PrintButton type="card" query={query} />
      </div>
      {data ? <ReportTable report={data} /> : <Waiting error={error} />}
    </>
  );
}

function PlayerDialog({ id, home }: { id: string; home: string }): VNode {
  const { view } = useEvent();
  const isChief = useIsChief();
  const homes = view.sections.filter((it) => it.players.some((player) => player.id === id));
  const section = homes.find((it) => it.id === home) ?? homes.at(-1);
  const player = section?.players.find((it) => it.id === id);
  if (!section || !player) {
    return (
      <Dialog title={terms.Player}>
        <Empty text={words.gone}>
          <button onClick={closeDialog}>{words.back}</button>
        </Empty>
      </Dialog>
    );
  }
  const { name, number, title, rating, club, federation, status } = player;
  return (
    <Dialog title={name} wide>
      <p class="muted">
        {[section.id, `${players.number} ${number}`, title, rating, club, federation].filter(Boolean).join(' · ')}{' '}
        {status && <span class="badge warn">{status}</span>}
      </p>
      {isChief && <Actions section={section} player={player} />}
      {section.currentRound > 0 && <Results section={section} player={player} />}
    </Dialog>
  );
}

export function openPlayer(id: string, section: string): void {
  openDialog(<PlayerDialog id={id} home={section} />);
}

export const PlayerLink = ({ id, name, section }: { id: string; name: string; section: string }): VNode => (
  <button
    type="button"
    class="link"
    onClick={() => {
      openPlayer(id, section);
    }}
  >
    <bdi>{name}</bdi>
  </button>
);
