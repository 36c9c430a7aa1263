// Explains one tie-break value: it collects the steps of the calculation, and writes them out as text.
import {
  kindName,
  printable,
  quote,
  shownName,
  TournamentError,
  type Player,
  type PlayerHistory,
  type RoundEntry,
  type Tiebreak,
  type TiebreakContext,
} from '../model/index.js';
import { readCode } from './codes/read.js';
import { spell } from './codes/suffixes.js';
import { canonical, checkList, countBeforeScore, defaultsOf, fideTiebreaks, isCustom } from './list.js';
import type { Trace } from './measure/definition.js';
import { asPercent } from './measure/shares.js';
import { measureOf, playerOf } from './plug-in.js';
import type { ExplainOptions, RankedEvent, RoundContribution, TiebreakExplanation } from './types.js';

const LISTED_PLAYERS = 12;

/** A player as an explanation names them: by name and id, but without the id once their name has been erased. */
export function labelOf(player: Pick<Player, 'id' | 'name'>, event: Pick<RankedEvent, 'erased'>): string {
  const name = shownName(player, event);
  return printable(player.name?.trim() && !event.erased.includes(player.id) ? `${name} (${player.id})` : name);
}

const cite = (text: string, article?: string): string => (article ? `${text} (article ${article})` : text);

const blankRow = ({ round, kind, opponent }: RoundEntry): RoundContribution => ({
  round,
  kind,
  ...(opponent && { opponent: opponent.id }),
  status: 'ignored',
  notes: [],
  articles: [],
});

class Worksheet implements Trace {
  readonly steps: string[] = [];
  readonly #rows = new Map<RoundEntry, RoundContribution>();

  constructor(readonly event: RankedEvent) {}

  count(entry: RoundEntry, value: number): void {
    Object.assign(this.#row(entry), { status: 'counted', value });
  }

  cut(entry: RoundEntry): void {
    this.#row(entry).status = 'cut';
  }

  note(entry: RoundEntry, text: string, article?: string): void {
    const { notes, articles } = this.#row(entry);
    notes.push(cite(text, article));
    if (article && !articles.includes(article)) articles.push(article);
  }

  step(text: string, article?: string): void {
    this.steps.push(cite(text, article));
  }

  list(players: readonly PlayerHistory[], detail?: (player: PlayerHistory) => string | number): string {
    const listed = players
      .slice(0, LISTED_PLAYERS)
      .map((it) => labelOf(it.player, this.event) + (detail ? ` ${detail(it)}` : ''))
      .join('; ');
    return players.length > LISTED_PLAYERS ? `${listed}; and ${players.length - LISTED_PLAYERS} more` : listed;
  }

  /** A row for each of the player's rounds, or none if the calculation did not use single rounds. */
  rounds({ entries }: PlayerHistory): RoundContribution[] {
    return this.#rows.size === 0 ? [] : entries.map((entry) => this.#row(entry));
  }

  #row(entry: RoundEntry): RoundContribution {
    const row = this.#rows.get(entry) ?? blankRow(entry);
    this.#rows.set(entry, row);
    return row;
  }
}

function describeRound({ kind, result, opponent }: RoundEntry, event: RankedEvent): string {
  const played = { 0: 'loss', 0.5: 'draw', 1: 'win' }[result];
  const unplayed = kind === 'pending' ? 'no result yet' : kindName(kind);
  return `${kind === 'game' ? played : unplayed}${opponent ? ` against ${labelOf(opponent.player, event)}` : ''}`;
}

type Format = (value: number) => string;

function valueCell({ status, value }: RoundContribution, format: Format): string {
  if (value === undefined) return '-';
  return status === 'cut' ? `[${format(value)}]` : format(value);
}

function textOf(
  explanation: Omit<TiebreakExplanation, 'text'>,
  player: PlayerHistory,
  event: RankedEvent,
  format: Format,
): string {
  const { code, name, article, value, rounds, steps } = explanation;
  const width = Math.max(0, ...rounds.map((row) => valueCell(row, format).length));
  const digits = String(rounds.length).length;
  const roundLines = player.entries.flatMap((entry, index) => {
    const row = rounds[index];
    if (!row) return [];
    const notes = row.notes.length > 0 ? row.notes.join('; ') : row.status === 'ignored' && 'does not count';
    const what = describeRound(entry, event) + (notes ? `: ${notes}` : '');
    return `Round ${String(row.round).padStart(digits)}  ${valueCell(row, format).padStart(width)}  ${what}`;
  });
  return [
    `${labelOf(player.player, event)}: ${cite(name, article)}`,
    ...roundLines,
    ...steps,
    Number.isNaN(value) ? `${code} has no value` : `${code} = ${format(value)}`,
  ].join('\n');
}

/** The context that the standings would pass to a tie-break that comes after those in `earlier`. */
function contextAfter(
  tournament: RankedEvent,
  id: string,
  round: number | undefined,
  earlier: Tiebreak[] = [],
  beforeScore = false,
): TiebreakContext {
  let found: TiebreakContext | undefined;
  const probe: Tiebreak = (player, _games, _players, context) => {
    if (player === id) found = context;
    return 0;
  };
  tournament.standings([...earlier, Object.assign(probe, { beforeScore })], { round });
  if (found) return found;
  throw new TournamentError('unknown-player', (name) => `There is no player ${name(id)} in the standings.`, {
    players: [id],
  });
}

/**
 * The players who are still tied with this one when the list reaches `code`. A code that is not listed counts as first.
 */
function tiedAt(tournament: RankedEvent, id: string, code: string, options: ExplainOptions): readonly string[] {
  const { round, tiebreaks: list = tournament.tiebreaks, ...listOptions } = options;
  checkList(list);
  const place = list.map(canonical).indexOf(code);
  const beforeScore = place >= 0 && place < countBeforeScore(list);
  const earlier = fideTiebreaks(list.slice(0, Math.max(0, place)), listOptions);
  for (const tiebreak of beforeScore ? earlier : []) Object.assign(tiebreak, { beforeScore });
  return contextAfter(tournament, id, round, earlier, beforeScore).group;
}

/**
 * Explains one player's tie-break: what each round contributed, what was adjusted or cut, and under which article.
 *
 * @example
 * console.log(explainTiebreak(tournament, '4', 'BH/C1').text);
 *
 * @throws TournamentError `invalid-tiebreak`, `unknown-player` or `unknown-round`.
 */
export function explainTiebreak(
  tournament: RankedEvent,
  playerId: string,
  code: string,
  options: ExplainOptions = {},
): TiebreakExplanation {
  if (isCustom(code)) {
    throw new TournamentError('invalid-tiebreak', `${quote(code)} is the event's own tie-break, and has no breakdown.`);
  }
  const defaults = defaultsOf(options, 'explainTiebreak', ['round', 'tiebreaks']);
  const choice = readCode(code);
  const { name, article } = choice.definition;
  const spelled = spell(choice.definition, choice.settings);
  const { history } = contextAfter(tournament, playerId, options.round);
  // Only a few tie-breaks need the tied group. Finding it lazily lets the others be explained even if the list is
  // invalid.
  const group = (): readonly string[] => tiedAt(tournament, playerId, spelled, options);

  const player = playerOf(history, playerId);
  const sheet = new Worksheet(tournament);
  const value = measureOf(choice, defaults, history)(player, group, sheet);
  const explanation = {
    player: playerId,
    code: spelled,
    name,
    ...(article && { article }),
    value,
    rounds: sheet.rounds(player),
    steps: sheet.steps,
  };
  return {
    ...explanation,
    text: textOf(explanation, player, tournament, choice.definition.percent ? asPercent : String),
  };
}
