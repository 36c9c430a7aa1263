// What an arbiter may do to a round besides entering its results.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HttpCommand, SectionView } from '../../http/index.js';
import { openDialog } from '../dialogs.js';
import { textOf } from '../files.js';
import { useEvent, useIsChief } from '../hooks.js';
import { sideHeadings } from '../matches.js';
import { Dialog, Opener } from '../ui/basics.js';
import { FileButton, TextArea, Values } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { PlayerSelect } from '../ui/people.js';
import { PrintButton, WhyDialog } from '../ui/report.js';
import { repair as words, rounds } from '../words/play.js';
import { print } from '../words/papers.js';

interface OfSection {
  section: SectionView;
}

export const SwapDialog = ({ section, first }: OfSection & { first?: string }): VNode => (
  <FormDialog
    title={words.swap}
    text={words.swapText}
    action={words.swap}
    reasoned
    commands={(values) => ({
      type: 'swapPlayers',
      section: section.id,
      players: [values.needed('first'), values.needed('second')],
    })}
  >
    <PlayerSelect name="first" label={words.first} players={section.players} value={first} />
    <PlayerSelect name="second" label={words.second} players={section.players} />
  </FormDialog>
);

function AddBoardDialog({ section }: OfSection): VNode {
  const [white = '', black = ''] = sideHeadings(section);
  const seated = new Set(
    section.matches.flatMap(({ round, sides }) =>
      round === section.currentRound ? sides.map(({ player }) => player) : [],
    ),
  );
  const free = section.players.filter(({ id }) => !seated.has(id));
  return (
    <FormDialog
      title={words.addBoard}
      text={words.addBoardText}
      action={words.addBoard}
      reasoned
      commands={(values) => ({
        type: 'addBoard',
        section: section.id,
        white: values.needed('white'),
        black: values.needed('black'),
      })}
    >
      <PlayerSelect name="white" label={white} players={free} />
      <PlayerSelect name="black" label={black} players={free} />
    </FormDialog>
  );
}

function ByHandDialog({ section }: OfSection): VNode {
  // The ids of White and Black, board after board. The form shows one empty board after the last that is filled.
  const [seats, setSeats] = useState<readonly string[]>([]);
  const players = section.players.filter(({ status }) => status === undefined);
  const boards = Math.min(Math.floor(seats.findLastIndex(Boolean) / 2) + 2, Math.floor(players.length / 2));
  const headings = sideHeadings(section);
  const commands = (values: Values): HttpCommand => {
    const pairs = Array.from({ length: boards }, (_, index) => ({
      white: seats[2 * index] ?? '',
      black: seats[2 * index + 1] ?? '',
    }));
    const bye = values.text('bye');
    return {
      type: 'pairRound',
      section: section.id,
      pairings: pairs.filter(({ white, black }) => white || black),
      byes: bye ? [{ player: bye }] : [],
    };
  };
  return (
    <FormDialog
      title={words.byHand}
      text={words.byHandText}
      action={rounds.pair(section.currentRound + 1)}
      reasoned
      commands={commands}
    >
      {Array.from({ length: 2 * boards }, (_, index) => (
        <PlayerSelect
          key={index}
          name="seat"
          label={words.boardSide(Math.floor(index / 2) + 1, headings[index % 2] ?? '')}
          players={players.filter(({ id }) => id === seats[index] || !seats.includes(id))}
          value={seats[index] ?? ''}
          none={seats[index ^ 1] ? undefined : words.nobody}
          onChange={(id) => {
            setSeats(Object.assign([...seats], { [index]: id }));
          }}
        />
      ))}
      <PlayerSelect
        name="bye"
        label={words.bye}
        none={words.nobody}
        players={players.filter(({ id }) => !seats.includes(id))}
      />
    </FormDialog>
  );
}

function ImportDialog({ section, round }: OfSection & { round: number }): VNode {
  const [text, setText] = useState('');
  const type = /^\s*\[\w+ "/m.test(text) ? 'recordGames' : 'enterResults';
  return (
    <FormDialog
      title={words.importResults}
      action={words.importResults}
      lenient
      commands={() => ({ type, section: section.id, round, text })}
    >
      <TextArea
        label={words.resultLines}
        hint={words.resultLinesHint}
        rows={8}
        required
        value={text}
        onChange={setText}
      />
      <FileButton label={words.openPGN} onFile={(file) => textOf(file).then(setText)} />
    </FormDialog>
  );
}

function WhyNotDialog({ section, round }: OfSection & { round: number }): VNode {
  const explain = (event: Event): void => {
    event.preventDefault();
    const values = new Values(event.currentTarget as HTMLFormElement);
    const pair = { player: values.needed('first'), opponent: values.needed('second') };
    const query = { section: section.id || undefined, round, ...pair };
    openDialog(<WhyDialog title={words.whyNot} type="pairing" query={query} />);
  };
  return (
    <Dialog title={words.whyNot}>
      <form class="stack" onSubmit={explain}>
        <div class="fields">
          <PlayerSelect name="first" label={words.first} players={section.players} />
          <PlayerSelect name="second" label={words.second} players={section.players} />
        </div>
        <div class="actions">
          <button class="primary">{words.explain}</button>
        </div>
      </form>
    </Dialog>
  );
}

/** A button whose dialog only asks whether a command is meant. */
export function Confirm(props: {
  label: string;
  text: string;
  command: HttpCommand | HttpCommand[];
  danger?: boolean;
  /** A finding that it causes is shown afterwards, and does not hold it up. */
  lenient?: boolean;
  disabled?: boolean;
  look?: string;
  about?: string;
}): VNode {
  const { label, text, command, danger, about } = props;
  const dialog = (
    <FormDialog
      title={about ? `${label}: ${about}` : label}
      text={text}
      action={label}
      danger={danger}
      lenient={props.lenient}
      reasoned
      commands={() => command}
    />
  );
  return (
    <Opener
      label={label}
      about={about}
      look={`${props.look ?? ''} ${danger ? 'danger' : ''}`}
      disabled={props.disabled}
      dialog={dialog}
    />
  );
}

/** A tool that cannot be used at the moment is disabled and not hidden, so that the boards below do not move. */
export function RoundTools({ round }: { round: number }): VNode | null {
  const { section } = useEvent();
  const isChief = useIsChief();
  const { id, format, currentRound, nextStep } = section;
  const query = { section: id || undefined, round };
  const cannotPair = nextStep?.type !== 'pairRound';
  const isPast = round !== currentRound;
  if (round === 0 && (!isChief || format === 'knockout')) return null;
  return (
    <details class="no-print">
      <summary>{words.tools}</summary>
      <div class="actions">
        {round > 0 && (
          <>
            <PrintButton type="names" query={query} label={print.byName} />
            <PrintButton type="slips" query={query} label={print.slips} />
            <Opener label={words.importResults} dialog={<ImportDialog section={section} round={round} />} />
          </>
        )}
        {round > 0 && format === 'swiss' && (
          <>
            <Opener label={words.whyRound} dialog={<WhyDialog title={words.whyRound} type="pairing" query={query} />} />
            <Opener label={words.whyNot} dialog={<WhyNotDialog section={section} round={round} />} />
          </>
        )}
        {isChief && round > 0 && format === 'swiss' && (
          <>
            <Opener label={words.swap} disabled={isPast} dialog={<SwapDialog section={section} />} />
            <Opener label={words.addBoard} disabled={isPast} dialog={<AddBoardDialog section={section} />} />
          </>
        )}
        {isChief && format !== 'knockout' && (
          <Opener label={words.byHand} disabled={cannotPair} dialog={<ByHandDialog section={section} />} />
        )}
        {isChief && format === 'round-robin' && (
          <Confirm
            label={words.pairAll}
            text={words.pairAllText}
            disabled={currentRound === section.rounds}
            command={{ type: 'pairAll', section: id }}
          />
        )}
        {isChief && round > 0 && (
          <>
            {format !== 'knockout' && (
              <Confirm
                label={words.finish}
                text={words.finishText}
                lenient
                disabled={section.isComplete}
                command={{ type: 'finish', section: id }}
              />
            )}
            <Confirm
              label={words.unpair(round)}
              text={words.unpairText}
              danger
              disabled={isPast}
              command={{ type: 'unpairRound', section: id }}
            />
          </>
        )}
      </div>
    </details>
  );
}
