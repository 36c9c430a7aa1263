// Where a player finds their board, card and rank and, with their own link, reports their result.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { blackResultOf, type MatchOutcome } from '../../core/index.js';
import type { MatchView, PlayerPage, SectionView } from '../../http/index.js';
import type { Column, Report } from '../../reports/index.js';
import { useEvent, useFeed, useSection } from '../hooks.js';
import { hasColors, isPlayable, resultCommand, resultFor, sideHeadings, sideName, whiteFirst } from '../matches.js';
import { recall, remember } from '../memory.js';
import { linkTo, route } from '../route.js';
import { boardName, byeText } from '../seats.js';
import { Empty, Heading, Opener, Waiting } from '../ui/basics.js';
import { Input, Select } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { byName, fitting } from '../ui/people.js';
import { pointsText, ReportTable } from '../ui/report.js';
import { common } from '../words/common.js';
import { hall, phone as words } from '../words/hall.js';
import { shell } from '../words/shell.js';

const MOST_HITS = 30;

/** A player's part in one section. */
type Part = PlayerPage['sections'][number];

function Search(): VNode {
  const { view } = useEvent();
  const [text, setText] = useState('');
  const fits = fitting(text);
  const hits = view.sections.flatMap(({ id, players }) =>
    players.filter(fits).map((player) => ({ ...player, section: id })),
  );
  const found = byName([...new Map(hits.map((hit) => [hit.id, hit])).values()]);
  return (
    <>
      <Heading title={words.title} />
      <Input type="search" label={shell.findLabel} onChange={setText} />
      {found.length === 0 && <Empty text={text === '' ? common.nothingYet : shell.nobody} />}
      {found.length > 0 && (
        <ul class="events">
          {found.slice(0, MOST_HITS).map(({ id, name, section, club }) => (
            <li key={id}>
              <a href={linkTo(view.id, 'phone', { player: id })}>
                <bdi>{name}</bdi>
              </a>
              <small>{[section, club].filter(Boolean).join(' · ')}</small>
            </li>
          ))}
        </ul>
      )}
      {found.length > MOST_HITS && <small>{hall.searchForMore(found.length - MOST_HITS)}</small>}
    </>
  );
}

interface GameProps {
  match: MatchView;
  section: SectionView;
  player: string;
}

/** What the two sides have reported, with White's score first. */
function claimsOf({ match, section, player }: GameProps): { own?: string; other?: string } {
  const textOf = (isOwn: boolean): string | undefined => {
    const claim = match.reports?.find((it) => (it.player === player) === isOwn);
    return claim && resultFor(claim.game, match.sides[0], section);
  };
  return { own: textOf(true), other: textOf(false) };
}

/** The form starts with the opponent's report, since sending the same result confirms it. */
function ReportDialog(props: GameProps): VNode {
  const { match, section } = props;
  const [first = '', second = ''] = match.sides.map(sideName);
  const { own, other } = claimsOf(props);
  const value = own ?? other;
  const options = Object.entries({
    '': common.choose,
    '1-0': words.wins(first),
    '½-½': words.draw,
    '0-1': words.wins(second),
  });
  return (
    <FormDialog
      title={words.report}
      action={words.send}
      lenient
      commands={(values) => resultCommand(match, values.needed('result'))}
    >
      {section.hasScores || section.scoring.match ? (
        <Input
          name="result"
          label={words.score(common.versus(first, second))}
          hint={words.scoreHint}
          value={value}
          required
          whole
        />
      ) : (
        <Select name="result" label={words.outcome} options={options} value={value} required whole />
      )}
    </FormDialog>
  );
}

/** A result as sheets print it, and what it means for this player. */
function outcomeText({ game, winner }: MatchOutcome, { match, section, player }: GameProps, whose?: string): string {
  const result = resultFor(game, match.sides[0], section);
  // There is no winner after a double loss or a double forfeit either.
  if (winner === undefined) return game.result === 0.5 && blackResultOf(game) === 0.5 ? words.drawn(result) : result;
  return words.decided(result, winner === player, whose);
}

/** The button comes before the text, so that it stays in its place when the opponent reports. */
function Reporting(props: GameProps): VNode {
  const { match, player } = props;
  const { own, other } = claimsOf(props);
  const label = own ? words.change : other ? words.answer : words.report;
  return (
    <>
      <Opener label={label} look={own ? undefined : 'primary'} dialog={<ReportDialog {...props} />} />
      <div role="status">
        {match.state === 'disputed' && <strong>{words.disputed}</strong>}
        {match.reports?.map((claim) => (
          <p key={claim.player}>
            {(claim.player === player ? words.ownClaim : words.otherClaim)(outcomeText(claim, props))}
          </p>
        ))}
        {match.state === 'reported' && own && <p>{words.waiting}</p>}
      </div>
    </>
  );
}

function whenOf({ start, round }: MatchView, { roundDates }: SectionView): string | undefined {
  if (start === undefined) return roundDates?.[round - 1];
  return new Date(start).toLocaleString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
}

function Game(props: GameProps): VNode {
  const { match, section, player } = props;
  const { access } = useEvent();
  const seats = match.sides;
  const isFirst = seats[0].player === player;
  const whose = access.player === player ? undefined : sideName(seats[isFirst ? 0 : 1]);
  const color = hasColors(section) && match.white !== undefined ? sideHeadings(section)[isFirst ? 0 : 1] : undefined;
  return (
    <section class="card seat">
      <p class="muted">
        {[match.name ?? common.roundNumber(match.round), whenOf(match, section)].filter(Boolean).join(' · ')}
      </p>
      <h2>
        <bdi>{match.place ?? words.board(boardName(section), match.board)}</bdi>
      </h2>
      <p class="opponent">{words.against(sideName(seats[isFirst ? 1 : 0]), color)}</p>
      {match.game && <p role="status">{words.final(outcomeText(match as MatchOutcome, props, whose))}</p>}
      {!match.game && isPlayable(match) && access.player === player && <Reporting {...props} />}
    </section>
  );
}

/** Their game of the round in play, or else their next; and any earlier one that still lacks a result. */
function matchesToShow({ matches }: Part, { roundInPlay, format }: SectionView): MatchView[] {
  const open = matches.filter(({ state }) => state !== 'decided' && state !== 'if-needed');
  if (format === 'knockout') return open.length > 0 ? open.slice(0, 1) : matches.filter(({ game }) => game).slice(-1);
  const present = matches.filter(({ round }) => round === roundInPlay);
  const next = present.every(({ game }) => game) ? open.filter(({ round }) => round > roundInPlay).slice(0, 1) : [];
  return [...present, ...next, ...open.filter(({ round }) => round < roundInPlay)];
}

function Present({ part }: { part: Part }): VNode {
  const section = useSection(part.section);
  const matches = matchesToShow(part, section);
  const bye = part.byes.find(({ round }) => round === section.roundInPlay);
  return (
    <>
      {matches.length === 0 && !bye && <Empty text={section.currentRound === 0 ? words.notStarted : words.noGame} />}
      {bye && section.format !== 'knockout' && (
        <section class="card seat">
          <p class="muted">{common.roundNumber(bye.round)}</p>
          <p class="opponent">{byeText(bye)}</p>
        </section>
      )}
      {matches.map((match) => (
        <Game key={match.id} match={whiteFirst(match, section)} section={section} player={part.player.id} />
      ))}
    </>
  );
}

/** Leaves out two columns of the card, so that each game's result fits on a narrow screen. */
const isOnPhone = ({ key }: Column): boolean => key !== 'board' && key !== 'total';

function Results({ part: { section: id, player, standing } }: { part: Part }): VNode | null {
  const section = useSection(id);
  const { data, error } = useFeed<Report>('reports/card', { section: id || undefined, player: player.id });
  if (section.currentRound === 0) return null;
  return (
    <section class="stack">
      <h2>{id === '' ? words.card : words.cardIn(id)}</h2>
      {standing && (
        <dl class="figures">
          <div class="card">
            <dt>{words.rank}</dt>
            <dd>{words.rankOf(standing.rank, section.standings.length)}</dd>
          </div>
          <div class="card">
            <dt>{words.points}</dt>
            <dd>{pointsText(standing.score)}</dd>
          </div>
        </dl>
      )}
      {data ? <ReportTable report={{ ...data, columns: data.columns.filter(isOnPhone) }} /> : <Waiting error={error} />}
    </section>
  );
}

function Person({ id }: { id: string }): VNode {
  const { view, access } = useEvent();
  const { data, error } = useFeed<PlayerPage>(`players/${encodeURIComponent(id)}`);
  useEffect(() => {
    remember(`player:${view.id}`, id);
  }, [id]);
  // The latest stage comes first, and a section that they have left comes last.
  const parts = data?.sections.toReversed().toSorted((a, b) => Number(!!a.player.status) - Number(!!b.player.status));
  if (!parts?.[0]) return <Waiting error={error} />;
  const { name, title, rating, club, status } = parts[0].player;
  return (
    <>
      <div>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p class="muted">
          {[parts[0].section, title, rating, club].filter(Boolean).join(' · ')}{' '}
          {status && <span class="badge warn">{status}</span>}
        </p>
      </div>
      <Present part={parts[0]} />
      {parts.map((part) => (
        <Results key={part.section} part={part} />
      ))}
      <div class="actions">
        <a class="button" href={linkTo(view.id, 'phone', { search: 1 })}>
          {words.another}
        </a>
        {access.player !== undefined && access.player !== id && (
          <a class="button" href={linkTo(view.id, 'phone')}>
            {words.own}
          </a>
        )}
      </div>
    </>
  );
}

/** It opens with the player whose link this is, or else with the one who was looked up last. */
export function Phone(): VNode {
  const { view, access } = useEvent();
  const { query } = route.value;
  const id = query.get('player') ?? access.player ?? recall(`player:${view.id}`);
  const isKnown = id !== undefined && view.sections.some(({ players }) => players.some((it) => it.id === id));
  return <div class="stack phone">{isKnown && !query.has('search') ? <Person key={id} id={id} /> : <Search />}</div>;
}
