// One match: any result, a correction with what it affects, and what else can be done to its board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RequestError } from '../../client/errors.js';
import type { HttpCommand, MatchView, SectionView } from '../../http/index.js';
import { closeDialog } from '../dialogs.js';
import { useAnswer, useEvent, useIsChief, useSection } from '../hooks.js';
import { remarksOn } from '../ledger.js';
import {
  isLaterGame,
  isPlayable,
  resultCommand,
  resultFor,
  sideName,
  sidesText,
  spotOf,
  stageName,
  whiteFirst,
} from '../matches.js';
import { causeOf, tryWithClearing, type Trial } from '../remedies.js';
import { Dialog, Note, Opener, Sentences } from '../ui/basics.js';
import { Check, Input, Select, type Options } from '../ui/fields.js';
import { Form, useSender } from '../ui/form.js';
import { nameIn } from '../ui/people.js';
import { pointsText, WhyDialog } from '../ui/report.js';
import { common } from '../words/common.js';
import { schedule } from '../words/papers.js';
import { match as words, repair, rounds } from '../words/play.js';
import { GamesDialog, resultOptions } from './games.js';
import { Confirm, SwapDialog } from './repair.js';
import { BookingDialog } from './booking.js';

/** The preview of a correction waits for a pause of this length in the typing. */
const TYPING_MS = 150;

/** What a correction would do, as the server finds by trying it. */
function Effects({ command, isPast }: { command: HttpCommand | undefined; isPast: boolean }): VNode {
  const { connection } = useEvent();
  const asked = JSON.stringify(command);
  const { data } = useAnswer(
    async () => {
      const lines = ({ outcome, cleared }: Trial): string[] => {
        const moves = (outcome.standings ?? []).map(({ name, before, after }) =>
          words.move(name, [before.score, after.score].map(pointsText), [before.rank, after.rank]),
        );
        return [
          ...(cleared.length > 0 ? [words.clears(cleared.length)] : []),
          ...remarksOn(outcome),
          ...(isPast ? [words.laterRounds] : []),
          ...(moves.length > 0 ? moves : [words.noRankChanges]),
        ];
      };
      const refusal = (error: unknown): string[] => [causeOf({ connection, error: error as RequestError })];
      return { asked, list: command && (await tryWithClearing(connection, command).then(lines, refusal)) };
    },
    [asked],
    TYPING_MS,
  );
  const list = data && data.asked === asked ? data.list : undefined;
  return (
    <div class="note effects" role="status" tabIndex={0}>
      <h3>{words.affects}</h3>
      <Sentences list={list ?? [command ? common.loading : words.chooseFirst]} />
    </div>
  );
}

interface MatchProps {
  match: MatchView;
  section: SectionView;
}

function ResultForm({ match, section, proposed }: MatchProps & { proposed?: string }): VNode {
  const { view } = useEvent();
  const [text, setText] = useState(proposed ?? (section.hasScores ? (match.result ?? '') : ''));
  const [marks, setMarks] = useState({ unrated: match.game?.unrated ?? false, ratingOnly: false });
  const isDecided = match.result !== undefined;
  const isRated = section.sport === undefined && !section.hasScores;
  const typed = text.trim() || 'none';
  const command = { ...resultCommand(match, typed), ...marks, correct: isDecided || typed === 'none' };
  const [first = '', second = ''] = match.sides.map(sideName);
  const needsWinner = section.format === 'knockout' && match.leg === undefined;
  const decidedDraws = [
    ['½-½w', `½-½ · ${words.drawWonBy(first)}`],
    ['½-½b', `½-½ · ${words.drawWonBy(second)}`],
  ] as const;
  const options: Options = [
    ['', common.choose],
    ...resultOptions(first, second).flatMap((it) => (needsWinner && it[0] === '½-½' ? decidedDraws : [it])),
    ['0-0', `0-0 · ${words.bothLose}`],
    ['½-0', `½-0 · ${words.odd}`],
    ['0-½', `0-½ · ${words.odd}`],
    ['adj', words.adjourned],
    ...(match.state === 'ready' && !isDecided ? [] : [['none', words.none] as const]),
  ];
  const label = isDecided ? words.newResult : words.result;
  const action = !isDecided ? words.save : typed === 'none' && text !== '' ? words.clear : words.correct;
  const isPast = section.format === 'swiss' && match.round < section.currentRound;
  return (
    <Form
      action={action}
      label={rounds.entryLabel(
        typed === 'none' ? words.none : typed === 'adj' ? words.adjourned : typed,
        rounds.boardLabel(match.board, sidesText(match)),
      )}
      lenient
      reasoned={isDecided}
      commands={() => {
        if (isLaterGame(match, section, typed)) throw new Error(words.useGames);
        return command;
      }}
      spot={{
        spot: spotOf(view.id, match),
        text: ['none', 'adj'].includes(typed) ? undefined : marks.ratingOnly ? match.result : typed,
      }}
      below={
        isDecided && <Effects command={text === '' || text === match.result ? undefined : command} isPast={isPast} />
      }
      onSaved={closeDialog}
      onCancel={closeDialog}
    >
      {section.hasScores ? (
        <Input
          label={label}
          hint={words.scoreHint}
          whole
          required={!isDecided}
          value={proposed === 'none' ? '' : (proposed ?? match.result)}
          onChange={(it) => {
            setText(it || 'none');
          }}
        />
      ) : (
        <Select label={label} whole required options={options} value={text} onChange={setText} />
      )}
      {isRated && (
        <Check
          label={words.unrated}
          checked={marks.unrated}
          onChange={(unrated) => {
            setMarks({ ...marks, unrated });
          }}
        />
      )}
      {isRated && isDecided && isPast && (
        <Check
          label={words.ratingOnly}
          onChange={(ratingOnly) => {
            setMarks({ ...marks, ratingOnly });
          }}
        />
      )}
    </Form>
  );
}

/** The results that the players have reported, which the desk can accept or discard. */
function Claims({ match, section }: MatchProps): VNode {
  const { submit, refusal } = useSender(closeDialog);
  return (
    <>
      {match.reports?.map(({ player, game }) => {
        const text = words.claim(nameIn(section, player), resultFor(game, match.sides[0], section));
        const commands: HttpCommand = { type: 'recordResult', section: section.id, round: match.round, ...game };
        return (
          <Note key={player} tone="warn">
            {text}
            <button
              onClick={() => {
                submit({ label: text, commands });
              }}
            >
              {words.confirm}
            </button>
          </Note>
        );
      })}
      {match.reports && !match.unfinished && (
        <div class="actions">
          <button
            onClick={() => {
              submit({ label: words.discardReports, commands: { ...resultCommand(match, 'none'), correct: true } });
            }}
          >
            {words.discardReports}
          </button>
        </div>
      )}
      {refusal}
    </>
  );
}

function BoardTools({ match, section }: MatchProps): VNode {
  const isChief = useIsChief();
  const { id, round } = match;
  const [white = '', black = ''] = match.sides.map(({ player }) => player);
  const canReseat = isChief && round === section.currentRound && section.format === 'swiss';
  const query = { section: section.id || undefined, round, player: white };
  return (
    // A tool's dialog replaces this one, since the tool may change or remove the board.
    <div
      class="actions tools"
      onClickCapture={(event) => {
        if ((event.target as Element).closest('button')) closeDialog();
      }}
    >
      {section.scoring.match && isPlayable(match) && (
        <Opener label={words.games} dialog={<GamesDialog match={match} />} />
      )}
      {section.format === 'swiss' && (
        <Opener label={words.why} dialog={<WhyDialog title={words.why} type="pairing" query={query} />} />
      )}
      {isChief && <Opener label={schedule.booking} dialog={<BookingDialog match={match} />} />}
      {canReseat && <Opener label={repair.swap} dialog={<SwapDialog section={section} first={white} />} />}
      {isChief && isPlayable(match) && (
        <Confirm
          label={section.sport === undefined ? words.reverse : words.reverseSides}
          text={section.sport === undefined ? words.reverseText : words.reverseSidesText}
          command={{ type: 'reverseColors', section: section.id, match: id }}
        />
      )}
      {canReseat && (
        <Confirm
          label={words.removeBoard}
          text={words.removeBoardText}
          danger
          command={{ type: 'removeBoard', section: section.id, white, black }}
        />
      )}
    </div>
  );
}

/** Keeps the match as it was when the dialog opened, so a result that another desk enters is not replaced unasked. */
export function MatchDialog({ match: listed, proposed }: { match: MatchView; proposed?: string }): VNode {
  const section = useSection(listed.section);
  const match = whiteFirst(listed, section);
  return (
    <Dialog title={stageName(match) ?? words.title(match.round, match.board)}>
      <p class="versus">{sidesText(match)}</p>
      {match.result !== undefined && <p>{words.current(match.result)}</p>}
      <Claims match={match} section={section} />
      {isPlayable(match) && <ResultForm match={match} section={section} proposed={proposed} />}
      <BoardTools match={match} section={section} />
    </Dialog>
  );
}
