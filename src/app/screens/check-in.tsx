// Ticking off who has come.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { AbsenteeRule, CheckInList } from '../../core/index.js';
import type { HttpCommand } from '../../http/index.js';
import { useEvent, useIsChief } from '../hooks.js';
import { send, spots, type Entry } from '../ledger.js';
import { Empty, Heading, Opener } from '../ui/basics.js';
import { Input, Select } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { byName, fitting } from '../ui/people.js';
import { StateBadge } from '../ui/status.js';
import { checkIn as words, players } from '../words/people.js';

interface TickProps {
  name: string;
  isPresent: boolean;
  isExcused: boolean;
  state: Entry['state'] | undefined;
  onChange: (isPresent: boolean) => void;
}

const Tick = ({ name, isPresent, isExcused, state, onChange }: TickProps): VNode =>
  useMemo(
    () => (
      <li>
        <label class="check">
          <input
            type="checkbox"
            checked={isPresent}
            disabled={isExcused}
            onChange={(event) => {
              onChange(event.currentTarget.checked);
            }}
          />
          <bdi>{name}</bdi>
        </label>
        <span class="state">
          {isExcused ? <span class="badge">{words.excused}</span> : <StateBadge state={state} />}
        </span>
      </li>
    ),
    [name, isPresent, isExcused, state],
  );

function Ticks({ list }: { list: CheckInList }): VNode {
  const { connection, view, section } = useEvent();
  const [filter, setFilter] = useState('');
  const [present, excused] = [new Set(list.present), new Set(list.excused)];
  const listed = new Set([...present, ...excused, ...list.awaited, ...list.missed]);
  const sorted = useMemo(() => byName(section.players), [section.players]);
  const ticks = sorted
    .filter(({ id }) => listed.has(id))
    .filter(fitting(filter))
    .map(({ id, name }) => {
      const spot = JSON.stringify([view.id, section.id, list.round, id]);
      const { state, text, outcome } = spots.value.get(spot) ?? {};
      // Until the event's view has caught up, the box shows what the user ticked.
      const isAhead = state === 'pending' || (outcome?.revision ?? 0) > view.revision;
      const isPresent = isAhead ? text === 'checkIn' : present.has(id);
      const onChange = (isIn: boolean): void => {
        const type = isIn ? 'checkIn' : 'checkOut';
        void send({
          connection,
          label: words.checkedIn(name),
          commands: { type, section: section.id, player: id },
          spot,
          text: type,
        });
      };
      return (
        <Tick
          key={id}
          name={name}
          isPresent={isPresent}
          isExcused={excused.has(id)}
          state={state}
          onChange={onChange}
        />
      );
    });
  const everyone = (
    <FormDialog
      title={words.all}
      text={words.allText(list.awaited.length)}
      action={words.all}
      commands={() => list.awaited.map((player) => ({ type: 'checkIn', section: section.id, player }))}
    />
  );
  return (
    <>
      <div class="actions no-print">
        <Input type="search" label={players.filter} onChange={setFilter} />
        <Opener label={words.all} disabled={!list.open || list.awaited.length === 0} dialog={everyone} />
      </div>
      <p class="one-line">{words.counts(present.size, list.awaited.length + list.missed.length)}</p>
      <ul class="ticks">{ticks}</ul>
    </>
  );
}

export function CheckIn(): VNode {
  const { connection, section } = useEvent();
  const { id, checkIn: list, currentRound, rounds } = section;
  const isChief = useIsChief();
  const isOver = currentRound === rounds;
  const open: HttpCommand = { type: 'openCheckIn', section: id };
  const closing = (
    <FormDialog
      title={words.close}
      action={words.close}
      commands={(values) => ({ type: 'closeCheckIn', section: id, absent: values.text('absent') as AbsenteeRule })}
    >
      <Select
        name="absent"
        whole
        label={words.absent}
        options={Object.entries(words.rules).filter(([rule]) => isChief || rule !== 'withdraw')}
      />
    </FormDialog>
  );
  return (
    <>
      <Heading title={words.title(Math.min(currentRound + 1, rounds ?? Infinity))}>
        {list?.open ? (
          <Opener label={words.close} look="primary step" dialog={closing} />
        ) : (
          <button
            class="primary step"
            disabled={isOver}
            onClick={() => void send({ connection, label: words.open, commands: open })}
          >
            {words.open}
          </button>
        )}
      </Heading>
      {list ? (
        <Ticks key={list.round} list={list} />
      ) : (
        <div class="card">
          <Empty text={isOver ? words.over : words.closed} />
        </div>
      )}
    </>
  );
}
