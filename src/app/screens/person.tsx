// The forms that enter a person or change what is known of them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Player, RequestedByeKind } from '../../core/index.js';
import type { HttpCommand, PlayerView, SectionView } from '../../http/index.js';
import type { Period } from '../../schedule/index.js';
import { FIDE_TITLES, sexOf } from '../../text/people.js';
import { closeDialog } from '../dialogs.js';
import { useEvent } from '../hooks.js';
import { Check, Input, Select, TextArea, type Values } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { ListField } from '../ui/list.js';
import { PlayerSelect, PlayersField } from '../ui/people.js';
import { PeriodsField } from '../ui/periods.js';
import { common } from '../words/common.js';
import { fieldName, fields, player as words, players } from '../words/people.js';
import { rounds } from '../words/play.js';
import { terms } from '../words/terms.js';

/** How many rounds a bye or a ban offers while the event's length is open. */
const ROUNDS_AHEAD = 10;

const NUMBERS = ['rating', 'nationalRating', 'pairingRating', 'prizeRating', 'fixedBoard', 'k'];
const PERSONAL = [
  'rating',
  'nationalRating',
  'title',
  'fideId',
  'federation',
  'club',
  'sex',
  'birthDate',
  'fixedBoard',
];
/** Asked for only in an event under the rules of US Chess. */
const OF_US_CHESS = ['USCF ID', 'State', 'pairingRating', 'prizeRating'];
const OF_CHESS = ['nationalRating', 'title', 'fideId'];
const OF_TEAM = ['rating', 'federation', 'club', 'fixedBoard'];
const NOT_TYPED = ['id', 'name', 'qualifiedAs'];

/** The usual fields, and any other column that the entry list had. `usual` says which of the former to ask for. */
function keysOf(person: Partial<Player>, usual: readonly string[]): string[] {
  const own = Object.entries(person).filter(
    ([key, value]) => ['string', 'number'].includes(typeof value) && !NOT_TYPED.includes(key),
  );
  return [...new Set([...usual, ...own.map(([key]) => key)])];
}

function PersonField({ field, value }: { field: string; value?: string | number }): VNode {
  const own = { name: `field-${field}`, label: fieldName(field) };
  // A value that is neither sex keeps a text field, so that it is not lost.
  const sex = sexOf(value?.toString());
  if (field === 'sex' && (sex ?? !value)) return <Select {...own} options={players.sexes} value={sex ?? ''} />;
  return (
    <Input
      {...own}
      type={NUMBERS.includes(field) ? 'number' : 'text'}
      hint={field === 'birthDate' ? players.birthHint : undefined}
      suggestions={field === 'title' ? FIDE_TITLES : undefined}
      value={value}
    />
  );
}

/** `isMember` is for someone on a team's roster. */
export function PersonFields({ person = {}, isMember }: { person?: Partial<Player>; isMember?: boolean }): VNode {
  const { view, section } = useEvent();
  const known = person as Partial<Record<string, string | number>>;
  const isUSChess = view.sections.some(({ system }) => system === 'us-chess' || system === 'quad');
  const isTeam = !isMember && terms.areTeams;
  const isChess = section.sport === undefined && !isTeam;
  const personal = [...PERSONAL.filter((key) => isChess || !OF_CHESS.includes(key)), ...(isUSChess ? OF_US_CHESS : [])];
  return (
    <>
      <Input
        name="name"
        label={fields.name}
        hint={isChess ? players.nameHint : undefined}
        value={person.name}
        whole
        required
      />
      {keysOf(person, isTeam ? OF_TEAM : personal).map((key) => (
        <PersonField key={key} field={key} value={known[key]} />
      ))}
      {(isUSChess || person.housePlayer) && (
        <Check name="house" label={fields.housePlayer} checked={person.housePlayer} />
      )}
      <ListField
        name="others"
        label={players.otherData}
        items={[]}
        add={players.addData}
        blank={{ key: '', value: '' }}
        labelled
        row={(_, change) => (
          <>
            <Input
              label={players.dataKey}
              placeholder={players.dataExample}
              required
              onChange={(key) => {
                change({ key });
              }}
            />
            <Input
              label={players.dataValue}
              required
              onChange={(value) => {
                change({ value });
              }}
            />
          </>
        )}
      />
    </>
  );
}

/** The fields that the user has filled in or changed, and the names of those that they have emptied. */
export function readPerson(
  values: Values,
  person: Partial<Player> = {},
): { changes: Record<string, unknown>; remove: string[] } {
  const keys = keysOf(person, [...PERSONAL, ...OF_US_CHESS]).filter((key) => values.changed(`field-${key}`));
  const typed: (readonly [string, unknown])[] = keys.map(
    (key) => [key, NUMBERS.includes(key) ? values.number(`field-${key}`) : values.text(`field-${key}`)] as const,
  );
  if (values.changed('house')) typed.push(['housePlayer', values.flag('house')]);
  for (const { key, value } of values.data<{ key: string; value: string }[]>('others') ?? []) {
    typed.push([key.trim(), value.trim()]);
  }
  return {
    changes: { ...Object.fromEntries(typed), ...(values.changed('name') && { name: values.text('name') }) },
    remove: typed.flatMap(([key, value]) => (value === undefined ? key : [])),
  };
}

export const MissedField = ({ section }: { section: SectionView }): VNode | null =>
  section.currentRound > 0 ? (
    <Select name="missed" whole label={players.missed} options={players.missedChoices} />
  ) : null;

export const readMissed = (values: Values): 'half-bye' | 'zero-bye' | undefined =>
  values.text('missed') as 'half-bye' | undefined;

/** An id for a team, its members or a replacement. The API makes ids only for players who enter in the usual way. */
export const freshId = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), '');

export const MembersField = (): VNode => <TextArea name="members" label={players.members} rows={6} />;

/** The new team of `PersonFields` and `MembersField`. */
export const readTeam = (values: Values): Player => ({
  id: freshId(),
  ...readPerson(values).changes,
  roster: values.lines('members').map((name) => ({ id: freshId(), name })),
});

/** Whom a dialog is about. */
export interface Subject {
  section: SectionView;
  player: PlayerView;
}

const named = ({ section, player }: Subject): { section: string; player: string } => ({
  section: section.id,
  player: player.id,
});

export function EditDialog(subject: Subject): VNode {
  const { view } = useEvent();
  const { entry, name, id } = subject.player;
  // A person who has moved or qualified is the same in each of their sections.
  const homes = view.sections.filter((section) => section.players.some((it) => it.id === id));
  const commands = (values: Values): HttpCommand[] =>
    homes.map((section) => ({ type: 'updatePlayer', section: section.id, player: id, ...readPerson(values, entry) }));
  return (
    <FormDialog title={common.about(common.edit, name)} action={common.save} commands={commands}>
      <PersonFields person={entry} />
    </FormDialog>
  );
}

export function ByeDialog(subject: Subject): VNode {
  const { currentRound, rounds: length = currentRound + ROUNDS_AHEAD } = subject.section;
  const numbers = Array.from({ length }, (_, index) => [index + 1, common.roundNumber(index + 1)] as const);
  return (
    <FormDialog
      title={common.about(words.bye, subject.player.name)}
      action={words.bye}
      commands={(values) => ({
        type: 'setBye',
        ...named(subject),
        round: Number(values.text('round')),
        kind: values.text('kind') as RequestedByeKind,
      })}
    >
      <Select name="round" label={common.round} options={numbers} value={Math.min(currentRound + 1, length)} />
      <Select name="kind" label={words.byeKind} options={rounds.byes} />
    </FormDialog>
  );
}

export const WithdrawDialog = (subject: Subject): VNode => (
  <FormDialog
    title={common.about(words.withdraw, subject.player.name)}
    text={words.withdrawText}
    action={words.withdraw}
    reasoned
    commands={(values) => ({ type: 'withdraw', ...named(subject), fiftyPercentRule: values.flag('fifty') })}
  >
    {subject.section.format === 'round-robin' && <Check name="fifty" label={words.fiftyPercent} />}
  </FormDialog>
);

export function MoveDialog(subject: Subject): VNode {
  const others = useEvent().view.sections.filter(({ id, stage }) => id !== subject.section.id && stage === undefined);
  return (
    <FormDialog
      title={common.about(words.move, subject.player.name)}
      action={words.moveAction}
      reasoned
      commands={(values) => ({
        type: 'movePlayer',
        player: subject.player.id,
        to: values.needed('to'),
        missedRounds: readMissed(values),
      })}
    >
      <Select name="to" label={words.moveTo} options={others.map(({ id }) => [id, id] as const)} />
      {others.some(({ currentRound }) => currentRound > 0) && (
        <Select
          name="missed"
          label={players.missed}
          options={{ ...players.missedChoices, 'as-scored': players.asScored }}
        />
      )}
    </FormDialog>
  );
}

/** The rounds that are still to be paired. */
const roundsToCome = ({ currentRound, rounds: last = currentRound + ROUNDS_AHEAD }: SectionView): number[] =>
  Array.from({ length: last - currentRound }, (_, index) => currentRound + index + 1);

export function BanFields({ section, strength: usual }: { section: SectionView; strength: string }): VNode {
  const [strength, setStrength] = useState(usual);
  return (
    <>
      <Select
        name="strength"
        label={players.strength}
        options={players.strengths}
        value={strength}
        onChange={setStrength}
      />
      {strength === 'avoid' && <Input name="gap" type="number" label={players.gap} hint={players.gapHint} whole />}
      <fieldset class="whole">
        <legend>{players.banRounds}</legend>
        <div class="actions spaced">
          {roundsToCome(section).map((round) => (
            <Check key={round} name="rounds" value={String(round)} label={String(round)} />
          ))}
        </div>
        <small>{players.banRoundsHint}</small>
      </fieldset>
    </>
  );
}

/** What `BanFields` says of when a ban holds. */
export const readBan = (values: Values): { rounds?: number[]; maxScoreGap?: number } => ({
  rounds: values.flag('rounds') && values.all('rounds').map(Number),
  maxScoreGap: values.number('gap'),
});

export function BanDialog({ section, player }: Subject): VNode {
  const commands = (values: Values): HttpCommand => ({
    type: values.text('strength') === 'never' ? 'forbidPairing' : 'avoidPairing',
    section: section.id,
    players: [player.id, ...(values.data<string[]>('others') ?? [])],
    ...readBan(values),
  });
  return (
    <FormDialog title={common.about(players.ban, player.name)} action={players.ban} commands={commands}>
      <PlayersField
        name="others"
        label={players.from}
        hint={players.banText}
        players={section.players.filter(({ id }) => id !== player.id)}
      />
      <BanFields section={section} strength="never" />
    </FormDialog>
  );
}

export const AdjustDialog = (subject: Subject): VNode => (
  <FormDialog
    title={common.about(words.adjust, subject.player.name)}
    action={common.save}
    commands={(values) => ({
      type: 'adjustScore',
      ...named(subject),
      points: Number(values.text('points')),
      reason: values.needed('reason'),
      round: values.number('round'),
      secondaryPoints: values.number('secondary'),
      standingsOnly: values.flag('standingsOnly'),
    })}
  >
    <Input name="points" type="number" label={words.points} hint={words.pointsHint} required />
    <Input name="reason" label={words.because} hint={words.becauseHint} required />
    {subject.section.scoring.match && (
      <Input name="secondary" type="number" label={words.secondary(subject.section.scoring.match.primary)} />
    )}
    {subject.section.currentRound > 1 && (
      <Input name="round" type="number" label={words.fromRound} placeholder={String(subject.section.roundInPlay)} />
    )}
    <Check name="standingsOnly" label={words.standingsOnly} />
  </FormDialog>
);

/** It closes the player's dialog below it too, since that player is gone. */
export const ReplaceDialog = (subject: Subject): VNode => (
  <FormDialog
    title={common.about(words.replace, subject.player.name)}
    text={words.replaceText}
    action={words.replace}
    onSaved={closeDialog}
    reasoned
    commands={(values) => ({
      type: 'replacePlayer',
      ...named(subject),
      replacement: subject.player.roster ? readTeam(values) : { id: freshId(), ...readPerson(values).changes },
    })}
  >
    <PersonFields />
    {subject.player.roster && <MembersField />}
  </FormDialog>
);

export const RemoveDialog = (subject: Subject): VNode => (
  <FormDialog
    title={common.about(common.remove, subject.player.name)}
    text={words.removeText}
    action={common.remove}
    danger
    reasoned
    onSaved={closeDialog}
    commands={() => ({ type: 'removePlayer', ...named(subject) })}
  />
);

export const RenumberDialog = ({ section, player }: Subject): VNode => (
  <FormDialog
    title={common.about(words.renumber, player.name)}
    action={words.renumber}
    commands={(values) => ({
      type: 'exchangeNumbers',
      section: section.id,
      players: [player.id, values.needed('other')],
    })}
  >
    <PlayerSelect name="other" label={words.with} players={section.players.filter(({ id }) => id !== player.id)} />
  </FormDialog>
);

export const AwayDialog = (subject: Subject): VNode => (
  <FormDialog
    title={common.about(words.away, subject.player.name)}
    wide
    action={common.save}
    commands={(values) => ({
      type: 'updatePlayer',
      ...named(subject),
      changes: { awayTimes: values.data('away') },
    })}
  >
    <PeriodsField
      name="away"
      label={words.away}
      hint={words.awayHint}
      value={subject.player.entry?.awayTimes as Period[] | undefined}
    />
  </FormDialog>
);

export const ReenterDialog = (subject: Subject): VNode => (
  <FormDialog
    title={common.about(words.reenter, subject.player.name)}
    text={words.reenterText}
    action={words.reenter}
    reasoned
    commands={(values) => ({ type: 'reenter', ...named(subject), missedRounds: readMissed(values) })}
  >
    <Select name="missed" whole label={players.missed} options={Object.entries(players.missedChoices).slice(1)} />
  </FormDialog>
);

/** `team` is the id of the team on whose roster the person is. */
export function EraseDialog({ person, team }: { person: Player; team?: string }): VNode {
  const held = Object.keys(person).filter((key) => key !== 'id' && key !== 'roster');
  const commands = (values: Values): HttpCommand => {
    const field = values.text('field');
    return { type: 'erasePlayer', player: person.id, team, fields: field === undefined ? undefined : [field] };
  };
  return (
    <FormDialog
      title={common.about(words.erase, person.name ?? person.id)}
      text={words.eraseText}
      action={words.erase}
      danger
      commands={commands}
    >
      <Select
        name="field"
        label={words.eraseWhat}
        options={[['', words.eraseAll], ...held.map((key) => [key, fieldName(key)] as const)]}
        whole
      />
    </FormDialog>
  );
}
