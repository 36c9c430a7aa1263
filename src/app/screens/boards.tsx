// The boards of a round, which take results by key or by touch. No row changes its size or its place when a result comes.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MatchView, SectionView } from '../../http/index.js';
import { openDialog } from '../dialogs.js';
import { useEvent, useKeys } from '../hooks.js';
import { send, spots, type Entry } from '../ledger.js';
import {
  isLaterGame,
  isPlayable,
  resultIntent,
  sideHeadings,
  sideName,
  sidesText,
  spotOf,
  type Round,
} from '../matches.js';
import { route, setParameters } from '../route.js';
import { Check, Input } from '../ui/fields.js';
import { pointsText } from '../ui/report.js';
import { StateBadge } from '../ui/status.js';
import { common } from '../words/common.js';
import { rounds as words } from '../words/play.js';
import { GamesDialog } from './games.js';
import { MatchDialog } from './match.js';
import { openPlayer } from './player.js';

/** With more boards than this, the browser lays out only the rows that are near the window. */
const MANY_BOARDS = 100;

const USUAL_RESULTS = ['1-0', '½-½', '0-1'];

const RESULT_OF_KEY: Partial<Record<string, string>> = {
  '1': '1-0',
  '0': '0-1',
  '=': '½-½',
  '5': '½-½',
  '½': '½-½',
  '+': '+/-',
  '-': '-/+',
};

/** The match that the user was at in each round, so that they come back to it from another screen. */
const cursors = signal<Readonly<Record<string, string>>>({});

/** What a row shows of a result. */
interface Shown {
  /** The saved result, or the entered one while that is pending. */
  text?: string;
  state?: Entry['state'];
}

function shownOf(match: MatchView, entry: Entry | undefined, revision: number): Shown {
  if (!entry) return { text: match.result };
  const { state, text, outcome } = entry;
  if (state === 'pending' || (outcome && outcome.revision > revision)) return { text, state };
  // A result that was saved may have been taken back since.
  return { text: match.result, state: state === 'saved' && match.result === undefined ? undefined : state };
}

/** What a row can ask the table to do, for the match with this id. */
interface RowActions {
  enter: (id: string, text: string) => void;
  open: (id: string) => void;
  moveCursor: (id: string) => void;
}

interface RowProps extends Shown {
  match: MatchView;
  section: Pick<SectionView, 'hasScores'> & { hasGames: boolean };
  /** The rating and the score of each side. */
  details: string[];
  isCurrent: boolean;
  actions: RowActions;
}

function StateCell({ match, state, isUnsent }: Pick<RowProps, 'match' | 'state'> & { isUnsent: boolean }): VNode {
  const remark = isUnsent ? words.unsent : state ? undefined : words.states[match.state];
  return <td class="state">{remark ? <span class="badge warn">{remark}</span> : <StateBadge state={state} />}</td>;
}

function Row({ match, section, details, text, state, isCurrent, actions }: RowProps): VNode {
  const [draft, setDraft] = useState<string>();
  const { id, board } = match;
  const tabIndex = isCurrent ? 0 : -1;
  const disabled = !isPlayable(match);
  const isUnusual = !section.hasScores && text !== undefined && !USUAL_RESULTS.includes(text);
  const open = (): void => {
    actions.open(id);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    setDraft(undefined);
    actions.enter(id, draft?.trim() ?? text ?? '');
  };
  const sides = match.sides.map((side, index) => (
    <td key={index} class={`side side-${index}`}>
      <button
        class="link"
        tabIndex={tabIndex}
        disabled={!side.player}
        onClick={() => {
          openPlayer(side.player ?? '', match.section);
        }}
      >
        <bdi>{sideName(side)}</bdi>
      </button>
      <small>{details[index]}</small>
    </td>
  ));
  return (
    <tr
      data-match={id}
      data-state={state}
      aria-current={isCurrent}
      tabIndex={section.hasScores ? -1 : tabIndex}
      onFocusIn={() => {
        actions.moveCursor(id);
      }}
    >
      <th scope="row">{board}</th>
      {sides[0]}
      <td class="entry">
        {section.hasScores ? (
          <form onSubmit={submit}>
            <input
              aria-label={words.resultOf(board)}
              value={draft ?? text ?? ''}
              disabled={disabled}
              tabIndex={tabIndex}
              autocomplete="off"
              enterkeyhint="next"
              onInput={(event) => {
                setDraft(event.currentTarget.value);
              }}
            />
            <button disabled={disabled} tabIndex={-1}>
              {common.save}
            </button>
          </form>
        ) : (
          <div role="group" aria-label={words.resultOf(board)}>
            {isUnusual && (
              <button aria-pressed tabIndex={tabIndex} onClick={open}>
                {text.includes('/') ? words.forfeit(text) : text}
              </button>
            )}
            {(isUnusual ? [] : USUAL_RESULTS).map((result) => (
              <button
                key={result}
                aria-pressed={result === text}
                disabled={disabled}
                tabIndex={tabIndex}
                onClick={() => {
                  actions.enter(id, result);
                }}
              >
                {result}
              </button>
            ))}
          </div>
        )}
      </td>
      {sides[1]}
      <StateCell match={match} state={state} isUnsent={draft !== undefined && draft !== (text ?? '')} />
      <td class="more">
        {section.hasGames && (
          <button
            class="quiet"
            tabIndex={tabIndex}
            disabled={disabled}
            onClick={() => {
              openDialog(<GamesDialog match={match} />);
            }}
          >
            {words.games}
          </button>
        )}
        <button
          class="quiet"
          tabIndex={tabIndex}
          aria-label={`${words.more}: ${words.board} ${board}`}
          title={sidesText(match)}
          onClick={open}
        >
          {words.more}
        </button>
      </td>
    </tr>
  );
}

/** The rating of each player and, in the latest round, their score. */
function detailsOf(section: SectionView, round: number): Map<string | undefined, string> {
  const hasScore = round === section.roundInPlay && section.format !== 'knockout';
  const scores = new Map(hasScore ? section.standings.map(({ player, score }) => [player, score]) : []);
  return new Map(
    section.players.map(({ id, title, rating }) => {
      const score = scores.get(id);
      const parts = [[title, rating].filter(Boolean).join(' '), score !== undefined && words.points(pointsText(score))];
      return [id, parts.filter(Boolean).join(' · ')];
    }),
  );
}

export function Boards({ round }: { round: Round }): VNode {
  const { connection, view, section } = useEvent();
  const body = useRef<HTMLTableSectionElement>(null);
  // The boards that lacked a result when the filter was turned on. They stay listed, so no row slides under a finger.
  const [kept, keep] = useState<Set<string>>();
  const matches = kept ? round.matches.filter(({ id }) => kept.has(id)) : round.matches;
  const shown = (match: MatchView): Shown => shownOf(match, spots.value.get(spotOf(view.id, match)), round.revision);
  const isMissing = (match: MatchView): boolean => isPlayable(match) && shown(match).text === undefined;

  const roundKey = JSON.stringify([view.id, section.id, round.number]);
  const atCursor = (): MatchView | undefined => matches.find(({ id }) => id === cursors.value[roundKey]);
  const current = atCursor() ?? matches.find(isMissing) ?? matches[0];
  const moveCursor = (id: string): void => {
    if (cursors.value[roundKey] !== id) cursors.value = { ...cursors.value, [roundKey]: id };
  };
  const focus = (match: MatchView | undefined): void => {
    const row = [...(body.current?.rows ?? [])].find(({ dataset }) => dataset.match === match?.id);
    if (!row || !match) return;
    moveCursor(match.id);
    const input = row.querySelector<HTMLInputElement>('input:enabled');
    (input ?? row).focus({ preventScroll: true });
    input?.select();
    row.scrollIntoView({ block: 'nearest' });
  };
  const nextMissing = (match: MatchView): MatchView | undefined =>
    matches.slice(matches.indexOf(match) + 1).find(isMissing);

  /** Sends a result, or asks first if the board has another. Returns whether the cursor may move on. */
  const enter = (match: MatchView, text: string): boolean => {
    const known = shown(match).text;
    if (text === (known ?? '')) return true;
    if (isLaterGame(match, section, text)) {
      openDialog(<GamesDialog match={match} />);
      return false;
    }
    if (known === undefined) void send(resultIntent(connection, view.id, match, text));
    else openDialog(<MatchDialog match={{ ...match, result: known }} proposed={text || 'none'} />);
    return known === undefined;
  };

  const latest = useRef({ matches, enter, focus, nextMissing, moveCursor });
  latest.current = { matches, enter, focus, nextMissing, moveCursor };
  const actions = useMemo((): RowActions => {
    const find = (id: string): MatchView => latest.current.matches.find((it) => it.id === id) as MatchView;
    return {
      moveCursor: (id) => {
        latest.current.moveCursor(id);
      },
      open: (id) => {
        openDialog(<MatchDialog match={find(id)} />);
      },
      enter(id, text) {
        const { enter, focus, nextMissing } = latest.current;
        // Only typing moves on. After a tap, that could scroll another board under the finger.
        const wasTyping =
          document.activeElement instanceof HTMLInputElement && !!body.current?.contains(document.activeElement);
        if (enter(find(id), text) && wasTyping) focus(nextMissing(find(id)));
      },
    };
  }, []);

  const step = (key: string): boolean => {
    const from = atCursor();
    const by = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (from && by) focus(matches[matches.indexOf(from) + by]);
    return by !== undefined;
  };
  useKeys((event) => {
    const { key, target, repeat } = event;
    // Keys can come faster than the screen is drawn, so this asks where the user is now.
    const match = atCursor();
    if (!match || event.ctrlKey || event.metaKey || event.altKey) return false;
    const result = section.hasScores ? undefined : RESULT_OF_KEY[key];
    if (result && isPlayable(match)) {
      if (!repeat) focus(enter(match, result) ? (nextMissing(match) ?? match) : undefined);
    } else if (key === 'Enter' && target instanceof HTMLTableRowElement) {
      actions.open(match.id);
    } else if ((key === 'Delete' || key === 'Backspace') && match.result !== undefined) {
      openDialog(<MatchDialog match={match} proposed="none" />);
    } else {
      return step(key);
    }
    return true;
  });

  const asked = route.value.query.get('board');
  useLayoutEffect(() => {
    const match = matches.find(({ board }) => String(board) === asked);
    if (asked !== null) setParameters({ board: undefined });
    const active = document.activeElement;
    // The focus is taken only from a link that led here, or from a button that has done its work.
    const isFree = active === document.body || active?.matches(atCursor() ? 'a, :disabled' : ':disabled');
    const isForKeys = matchMedia('(pointer: fine)').matches;
    // A new address scrolls the page to its top, so this waits for the next frame.
    if (match ?? (isFree && (isForKeys || (atCursor() && !section.hasScores)))) {
      requestAnimationFrame(() => {
        latest.current.focus(match ?? atCursor());
      });
    }
  }, [asked]);
  useLayoutEffect(() => {
    if (current && !atCursor()) moveCursor(current.id);
  });

  const goToBoard = (event: Event): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const match = matches.find(({ board }) => board === Number(new FormData(form).get('board')));
    if (match) form.reset();
    const input = form.querySelector('input');
    input?.setCustomValidity(match ? '' : words.noSuchBoard);
    input?.reportValidity();
    focus(match);
  };
  const traits = { hasScores: section.hasScores, hasGames: section.scoring.match !== undefined };
  const facts = useMemo(() => {
    const byPlayer = detailsOf(section, round.number);
    const factsOf = (match: MatchView): { details: string[]; signature: string } => {
      const details = match.sides.map(({ player }) => byPlayer.get(player) ?? '');
      return { details, signature: JSON.stringify([match, details, traits]) };
    };
    return new Map(round.matches.map((match) => [match, factsOf(match)]));
  }, [section, round]);
  // Preact skips a row that it is given again, so a round of 500 boards redraws only those that differ.
  const drawn = useRef(new Map<string, { inputs: unknown[]; row: VNode }>()).current;
  const rows = matches.map((match) => {
    const { details = [], signature } = facts.get(match) ?? {};
    const { text, state } = shown(match);
    const isCurrent = match === current;
    const inputs = [signature, text, state, isCurrent];
    const last = drawn.get(match.id);
    if (last?.inputs.every((it, index) => it === inputs[index])) return last.row;
    const row = <Row key={match.id} {...{ match, details, text, state, isCurrent, actions }} section={traits} />;
    drawn.set(match.id, { inputs, row });
    return row;
  });
  const [first = '', second = ''] = sideHeadings(section);
  return (
    <>
      <div class="heading no-print">
        <div class="actions">
          <form class="actions go-to" noValidate onSubmit={goToBoard}>
            <Input name="board" type="number" label={words.goToBoard} />
          </form>
          <Check
            label={words.onlyMissing}
            onChange={(isOn) => {
              keep(isOn ? new Set(round.matches.filter(isMissing).map(({ id }) => id)) : undefined);
            }}
          />
        </div>
        <small class={section.hasScores ? undefined : 'keys'}>
          {section.hasScores
            ? `${words.scoreKeys} ${section.format === 'knockout' && section.sport === 'football' ? words.shootoutKeys : ''}`
            : words.keys(first, second).map(([key, meaning]) => (
                <span key={key}>
                  <kbd>{key}</kbd> {meaning}
                </span>
              ))}
        </small>
      </div>
      <table
        class={`boards ${traits.hasGames ? 'with-games' : ''} ${rows.length > MANY_BOARDS ? 'long' : ''}`}
        aria-label={words.boards}
      >
        <thead>
          <tr>
            <th>{words.board}</th>
            <th class="side-0">{first}</th>
            <th class="entry">{words.result}</th>
            <th class="side-1">{second}</th>
            <th>
              <span class="unseen">{words.state}</span>
            </th>
            <th>
              <span class="unseen">{common.actions}</span>
            </th>
          </tr>
        </thead>
        <tbody
          ref={body}
          onKeyDown={(event) => {
            if (event.target instanceof HTMLInputElement && step(event.key)) event.preventDefault();
          }}
        >
          {rows}
        </tbody>
      </table>
    </>
  );
}
