// A round: pairing it, printing it, and its results.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HttpCommand } from '../../http/index.js';
import { openDialog } from '../dialogs.js';
import { useEvent, useIsChief } from '../hooks.js';
import { lastSaved, ledger, send, type Entry } from '../ledger.js';
import { isPlayable, useRound, type Round } from '../matches.js';
import { linkTo, route, setParameters } from '../route.js';
import { Card, Empty, Heading, Waiting } from '../ui/basics.js';
import { Check, Select } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { nameIn } from '../ui/people.js';
import { PrintButton } from '../ui/report.js';
import { common } from '../words/common.js';
import { rounds as words } from '../words/play.js';
import { Boards } from './boards.js';
import { PlayerLink } from './player.js';
import { RoundTools } from './repair.js';

const PAIRING = ['pairRound', 'pairReady', 'startStage'];

const asksForPairing = ({ commands }: Entry): boolean => [commands].flat().some(({ type }) => PAIRING.includes(type));

/** A second tap must not ask for a second round. */
const isPairing = (): boolean => ledger.value.some((entry) => entry.state === 'pending' && asksForPairing(entry));

/** Pairs the section's next round, after offering to withdraw those who missed the last one. */
function PairButton(): VNode {
  const { connection, section } = useEvent();
  const { id, currentRound, format, nextStep, organiser } = section;
  const label = format === 'knockout' && currentRound > 0 ? words.pairNext : words.pair(currentRound + 1);
  const command: HttpCommand = { type: 'pairRound', section: id };
  const noShows = organiser?.noShows ?? [];
  const pair = (): void => {
    if (isPairing()) return;
    if (noShows.length === 0) return void send({ connection, label, commands: command });
    openDialog(
      <FormDialog
        title={label}
        text={words.noShows}
        action={label}
        lenient
        commands={(values) => [
          ...values.all('left').map((player): HttpCommand => ({ type: 'withdraw', section: id, player })),
          command,
        ]}
      >
        {noShows.map((player) => (
          <Check key={player} name="left" value={player} label={words.withdrawName(nameIn(section, player))} />
        ))}
      </FormDialog>,
    );
  };
  const isDue = nextStep?.type !== 'enterResults' && nextStep?.type !== 'addPlayers';
  return (
    <button class="primary step" disabled={!isDue} onClick={pair}>
      {label}
    </button>
  );
}

/** The one thing to do next. Its size is fixed, so nothing moves when another desk's change replaces it. */
function NextStep({ shown }: { shown: number }): VNode {
  const { connection, view, section } = useEvent();
  const isChief = useIsChief();
  const { id, roundInPlay, currentRound, rounds, isComplete } = section;
  const stage = view.stages.find(({ state }) => state === 'ready');
  if (isComplete && stage && isChief) {
    const label = words.startStage(stage.id);
    return (
      <button
        class="primary step"
        onClick={() => void send({ connection, label, commands: { type: 'startStage', id: stage.id } })}
      >
        {label}
      </button>
    );
  }
  if (shown < roundInPlay && !isComplete) {
    return (
      <a class="button primary step" href={linkTo(view.id, 'rounds', { section: id, round: roundInPlay })}>
        {words.showRound(roundInPlay)}
      </a>
    );
  }
  if (isComplete)
    return (
      <a class="button primary step" href={linkTo(view.id, 'standings', { section: id })}>
        {words.toStandings}
      </a>
    );
  return isChief && (currentRound !== rounds || section.format === 'knockout') ? <PairButton /> : <span class="step" />;
}

function PairAllSections(): VNode | null {
  const { connection, view } = useEvent();
  if (!useIsChief() || view.sections.length < 2) return null;
  const isDue =
    view.sections.some(({ nextStep }) => nextStep?.type === 'pairRound') ||
    view.stages.some(({ state }) => state === 'ready');
  const pair = (): void => {
    if (!isPairing()) void send({ connection, label: words.pairReady, commands: { type: 'pairReady' } });
  };
  return (
    <button disabled={!isDue} onClick={pair}>
      {words.pairReady}
    </button>
  );
}

function Byes({ round }: { round: Round }): VNode | null {
  const { section } = useEvent();
  const kinds: Partial<Record<string, string>> = words.byes;
  if (round.byes.length === 0 || section.format === 'knockout') return null;
  return (
    <Card title={words.withoutGame}>
      <ul class="people">
        {round.byes.map(({ player, name, kind }) => (
          <li key={player}>
            <PlayerLink id={player} name={name} section={section.id} />{' '}
            <span class="badge">{kinds[kind] ?? words.notPaired}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function PairedRound({ number }: { number: number }): VNode {
  const { view, section } = useEvent();
  const round = useRound(section, number);
  const boards = round?.matches.filter(isPlayable) ?? [];
  const done = boards.filter(({ state }) => state === 'decided').length;
  const overdue = section.matches.find((it) => it.round < number && isPlayable(it) && it.state !== 'decided')?.round;
  const numbers = Array.from({ length: section.currentRound }, (_, index) => index + 1);
  return (
    <>
      <Heading title={words.title(number, section.rounds)}>
        <PrintButton
          type="pairings"
          query={{ section: section.id || undefined, round: number }}
          label={words.printBoards}
        />
        <PairAllSections />
        <NextStep shown={number} />
      </Heading>
      <div class="progress actions no-print">
        <Select
          label={common.round}
          value={number}
          options={numbers.map((it) => [it, String(it)] as const)}
          onChange={(it) => {
            setParameters({ round: it });
          }}
        />
        <progress max={boards.length || 1} value={done} aria-hidden="true" />
        <span>
          {words.progress(done, boards.length)}
          {overdue && (
            <>
              {' '}
              ·{' '}
              <a href={linkTo(view.id, 'rounds', { section: section.id, round: overdue })}>{words.overdue(overdue)}</a>
            </>
          )}
        </span>
      </div>
      <RoundTools round={number} />
      {round ? <Boards key={number} round={round} /> : <Waiting />}
      {round && <Byes round={round} />}
    </>
  );
}

export function Rounds(): VNode {
  const { connection, view, section } = useEvent();
  const { currentRound, roundInPlay, players } = section;
  const seen = useRef(lastSaved.value);
  const asked = Number(route.value.query.get('round'));
  const number = Number.isInteger(asked) && asked >= 1 && asked <= currentRound ? asked : roundInPlay;
  // The round stays when another desk pairs the next, and follows when this one does.
  const own = lastSaved.value;
  const hasPaired =
    own?.connection === connection &&
    own !== seen.current &&
    asksForPairing(own) &&
    (own.outcome?.revision ?? 0) <= view.revision;
  useLayoutEffect(() => {
    if (hasPaired) seen.current = own;
    const stage = view.stages.findLast(({ sections }) => sections.length > 0);
    // A stage that has just started takes the place of a section that is over.
    if (hasPaired && section.isComplete && stage) setParameters({ section: stage.sections[0], round: undefined });
    else if (hasPaired || number !== asked) setParameters({ round: (hasPaired ? roundInPlay : number) || undefined });
  }, [hasPaired, number, asked]);
  if (currentRound > 0) return <PairedRound number={Math.max(number, 1)} />;
  return (
    <>
      <Heading title={words.notStarted}>
        <PairAllSections />
      </Heading>
      <div class="card">
        <Empty text={players.length < 2 ? words.tooFew : words.ready(players.length)}>
          <a class="button" href={linkTo(view.id, 'players', { section: section.id })}>
            {words.toPlayers}
          </a>
          <NextStep shown={0} />
        </Empty>
      </div>
      <RoundTools round={0} />
    </>
  );
}
