// A match of several games: who sits where, and how each game ended.
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { colorInGame, type MatchGame } from '../../core/index.js';
import type { HttpCommand, MatchView, SectionView } from '../../http/index.js';
import { resultText } from '../../text/results.js';
import { useEvent, useSection } from '../hooks.js';
import { hasColors, isForTeams, isPlayable, resultCommand, sideName, sidesText, useRound } from '../matches.js';
import { Dialog, Empty, Heading, Opener, Table } from '../ui/basics.js';
import { Check, Select, type Values } from '../ui/fields.js';
import { Form, FormDialog } from '../ui/form.js';
import { closeDialog } from '../dialogs.js';
import { common, isolated } from '../words/common.js';
import { match as words, rounds } from '../words/play.js';
import { shell } from '../words/shell.js';

/** How a game can end, each as it is typed and in words. */
export const resultOptions = (first: string, second: string): (readonly [string, string])[] =>
  Object.entries({
    '1-0': words.wins(first),
    '½-½': words.draw,
    '0-1': words.wins(second),
    '+/-': words.winsByForfeit(first),
    '-/+': words.winsByForfeit(second),
    '-/-': words.bothForfeit,
  }).map(([text, meaning]) => [text, `${text} · ${meaning}`]);

/** One game, in the order of the match's sides. */
interface ShownGame {
  players: (string | undefined)[];
  result?: string;
}

/** The same result with the other side's part first. */
const turned = (text: string): string => {
  const mark = text.includes('/') ? '/' : '-';
  return text.split(mark).reverse().join(mark);
};

/**
 * For each game, whether the match's second side has White in it. In a knockout the colours alternate from the last game
 * that states them, and `swapped` are the games that the user says had the other colours.
 */
function secondHasWhite(match: MatchView, section: SectionView, count: number, swapped: readonly number[]): boolean[] {
  const games: Partial<MatchGame>[] = match.game?.boards ?? match.unfinished ?? [];
  let last = true;
  return Array.from({ length: count }, (_, index) => {
    const game = games[index];
    const alternates = section.format === 'knockout' && game?.color === undefined;
    const usual = alternates ? !last : colorInGame(index, game, section.scoring.match?.colors) === 'black';
    last = usual !== swapped.includes(index);
    return hasColors(section) && last;
  });
}

function gamesOf({ game, unfinished, white, sides }: MatchView): ShownGame[] {
  const isTurned = (game?.white ?? white) !== sides[0].player;
  const games: Partial<MatchGame>[] = game?.boards ?? unfinished ?? [];
  return games.map(({ result, blackResult, kind, white, black }) => {
    const text = result === undefined ? undefined : resultText({ result, blackResult, kind });
    return isTurned
      ? { players: [black, white], result: text && turned(text) }
      : { players: [white, black], result: text };
  });
}

const rosterOf = ({ players }: SectionView, team: string | undefined): { id: string; name: string }[] =>
  players.find(({ id }) => id === team)?.roster ?? [];

/** The members whom a side has named, board by board. It is empty until they have. */
function lineUpOf(section: SectionView, match: MatchView, side: number): (string | undefined)[] {
  const step = section.scoring.match?.gamesPerBoard ?? 1;
  const seats = gamesOf(match).flatMap(({ players }, index) => (index % step === 0 ? [players[side]] : []));
  return seats.some(Boolean) ? seats : [];
}

function LineUpDialog({ match, side }: { match: MatchView; side: 0 | 1 }): VNode {
  const section = useSection(match.section);
  const { games = 0, gamesPerBoard = 1 } = section.scoring.match ?? {};
  const { player = '', name = '' } = match.sides[side];
  const roster = rosterOf(section, player);
  const given = lineUpOf(section, match, side);
  const seats = given.length > 0 ? given : roster.map(({ id }) => id);
  return (
    <FormDialog
      title={words.lineUpOf(name)}
      action={words.saveLineUp}
      commands={(values) => ({
        type: 'setLineUp',
        section: section.id,
        round: match.round,
        player,
        members: values.all('seat').map((id) => id || null),
      })}
    >
      {Array.from({ length: games / gamesPerBoard }, (_, index) => (
        <Select
          key={index}
          name="seat"
          label={words.seat(index + 1)}
          value={seats[index] ?? ''}
          options={[['', words.emptySeat], ...roster.map((it) => [it.id, it.name] as const)]}
        />
      ))}
    </FormDialog>
  );
}

/** `opened` has White first, and the results that the user saw when they opened the dialog. */
export function GamesDialog({ match: opened }: { match: MatchView }): VNode {
  const section = useSection(opened.section);
  const latest = useRound(section, opened.round)?.matches.find(({ id }) => id === opened.id);
  // If another desk reverses the colours, the choices that were made here must still mean the same sides.
  const match = latest?.white === opened.white ? (latest ?? opened) : opened;
  const games = gamesOf(match);
  const seen = gamesOf(opened);
  const hasTeams = isForTeams(section);
  // A tie-break adds games for as long as the match is open.
  const played = games.filter(({ result }) => result).length;
  const count = Math.max(
    match.games ?? section.scoring.match?.games ?? 0,
    games.length,
    hasTeams || match.result ? 0 : played + 1,
  );
  const hasOnlyScore = opened.result !== undefined && seen.length === 0;
  const maySwap = hasColors(section) && section.format === 'knockout' && !hasOnlyScore;
  const [swapped, setSwapped] = useState<readonly number[]>([]);
  const isTurned = secondHasWhite(match, section, count, swapped);
  const namesAt = (index: number): string[] =>
    match.sides.map(
      (side, at) =>
        rosterOf(section, side.player).find(({ id }) => id === games[index]?.players[at])?.name ?? sideName(side),
    );
  const commands = (values: Values): HttpCommand[] => {
    const texts = values.all('game');
    // A match that has only its score gets all its games at once.
    if (hasOnlyScore) {
      const played = texts.filter(Boolean).join(',');
      return played ? [{ ...resultCommand(match, played), correct: true }] : [];
    }
    const changes = texts.flatMap((text, index) => {
      const known = seen[index]?.result ?? '';
      const game = { ...match, id: `${match.id}.${index + 1}` };
      const white = text && swapped.includes(index) ? match.sides[isTurned[index] ? 1 : 0].player : undefined;
      return text === known && !white ? [] : { ...resultCommand(game, text || 'none'), white, correct: known !== '' };
    });
    // In a knockout a game can be cleared only after those that follow it.
    const cleared = changes.filter(({ text }) => text === 'none');
    return [...cleared.toReversed(), ...changes.filter((it) => !cleared.includes(it))];
  };
  return (
    <Dialog title={sidesText(match)}>
      {hasColors(section) && <p class="muted">{words.whiteFirst}</p>}
      {hasTeams && (
        <div class="actions">
          {([0, 1] as const).map((side) => (
            <Opener
              key={side}
              label={words.lineUpOf(sideName(match.sides[side]))}
              dialog={<LineUpDialog match={match} side={side} />}
            />
          ))}
        </div>
      )}
      <Form
        action={words.saveGames}
        label={sidesText(match)}
        lenient
        commands={commands}
        onSaved={closeDialog}
        onCancel={closeDialog}
      >
        {Array.from({ length: count }, (_, index) => {
          const [first = '', second = ''] = isTurned[index] ? namesAt(index).reverse() : namesAt(index);
          const known = seen[index]?.result;
          // A label has White first, while its value stays in the order of the match's sides.
          const inOrder = (text: string): string => (isTurned[index] ? turned(text) : text);
          const options = [...resultOptions(first, second), ['0-0', `0-0 · ${words.bothLose}`] as const].map(
            ([text, label]) => [inOrder(text), label] as const,
          );
          const other = !known || options.some(([text]) => text === known) ? [] : [[known, inOrder(known)] as const];
          return (
            <Fragment key={index}>
              <Select
                name="game"
                whole
                label={`${words.game(index + 1)}: ${common.versus(first, second)}`}
                value={known ?? ''}
                options={[['', words.none], ...other, ...options]}
              />
              {maySwap && (
                <Check
                  label={words.swapColors(index + 1)}
                  onChange={(isOn) => {
                    setSwapped(isOn ? [...swapped, index] : swapped.filter((it) => it !== index));
                  }}
                />
              )}
            </Fragment>
          );
        })}
      </Form>
    </Dialog>
  );
}

export function LineUps(): VNode {
  const { section } = useEvent();
  const matches =
    section.currentRound > 0 ? section.matches.filter((it) => isPlayable(it) && it.round >= section.roundInPlay) : [];
  const rows = matches.flatMap((match) =>
    ([0, 1] as const).map((side) => {
      const team = sideName(match.sides[side]);
      const roster = rosterOf(section, match.sides[side].player);
      const names = lineUpOf(section, match, side).map((id) =>
        isolated(roster.find((it) => it.id === id)?.name ?? words.emptySeat),
      );
      return (
        <tr key={`${match.id}/${side}`}>
          <td class="muted">{match.board}</td>
          <th scope="row">
            <bdi>{team}</bdi>
          </th>
          <td>{names.join(' · ') || <span class="muted">{words.noLineUp}</span>}</td>
          <td class="tools">
            <Opener
              label={words.lineUp}
              about={team}
              look="quiet"
              dialog={<LineUpDialog match={match} side={side} />}
            />
          </td>
        </tr>
      );
    }),
  );
  return (
    <>
      <Heading title={shell.screens['line-ups']} />
      {rows.length > 0 ? (
        <Table
          stacks
          label={shell.screens['line-ups']}
          headings={[rounds.board, words.team, common.roundNumber(section.roundInPlay), '']}
        >
          {rows}
        </Table>
      ) : (
        <Empty text={words.noMatches} />
      )}
    </>
  );
}
