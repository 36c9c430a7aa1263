import {
  asChoice,
  asOptions,
  asTexts,
  formatRules,
  compact,
  optional,
  quote,
  TournamentError,
  type Tournament,
} from '../../core/index.js';
import { checkChessEvent, gamesOf } from '../games.js';
import { People, type Person } from '../people.js';
import { fideRating, floorOn, datesOfOneYear } from '../rating.js';
import { RATES } from '../time-control.js';
import { candidatesOf, federationCode, UNRATED, type Candidate, type Field } from './candidates.js';
import { figuresOf, titlesOpenTo } from './conditions.js';
import { needsOf } from './needs.js';
import { settingOf } from './setting.js';
import type { NormEvent, NormOptions, TitleNorm } from './types.js';
import { doubtsOn, missOf, verdictOn, type Claim } from './verdict.js';

export const NORM_NOTICE = "This is advice, not FIDE's certificate.";

export const NORM_EVENTS: readonly NormEvent[] = [
  'national-championship',
  'national-team-championship',
  'zonal',
  'team-championship',
  'world-cup',
];

/** FIDE's own tables end at 19. The search for the best games grows quickly with their number. */
const MAX_GAMES = 50;

/** The keys of `NormOptions`. */
export const NORM_OPTIONS = ['round', 'event', 'rate', 'outsideFide'] as const;

function checkLength(games: number, who: string): void {
  if (games <= MAX_GAMES) return;
  const message = `Norms are tested for up to ${MAX_GAMES} games a player, and ${who} has ${games}. FIDE counts no more than 13.`;
  throw new TournamentError('limit-exceeded', message);
}

function rowOf({ player, team }: Person, claim: Claim, highestRating: number): TitleNorm {
  const head = { player: player.id, ...(team && { team: team.id }), title: claim.title.title };
  const verdict = verdictOn(claim);
  if (verdict) {
    const { games, test, worth, exemption, provision } = verdict;
    const ignored = claim.candidate.games.filter((game) => !games.includes(game)).map(({ place }) => ({ ...place }));
    const figures = figuresOf(games, test);
    return compact({
      ...head,
      achieved: true,
      ...figures,
      missed: [],
      worth,
      ignored,
      exemption,
      provision,
      notice: NORM_NOTICE,
    });
  }
  const { figures, missed } = missOf(claim);
  const row: TitleNorm = Object.assign(head, { achieved: false }, figures, {
    missed,
    ignored: [],
    notice: NORM_NOTICE,
  });
  const doubts = doubtsOn(claim);
  const needs = needsOf(claim, highestRating);
  if (doubts.length > 0) row.doubts = doubts;
  if (needs) row.needs = needs;
  return row;
}

/**
 * Tests every player for a norm in each title that they do not yet hold, by FIDE's title regulations (B.01 1.4). The
 * rows are in order of pairing number, and then from the highest title down. They are advice, not FIDE's certificate.
 */
export function titleNorms(tournament: Tournament, options: NormOptions = {}): TitleNorm[] {
  checkChessEvent(tournament);
  asOptions(options, 'titleNorms', NORM_OPTIONS);
  const kind = optional(options.event, (it) => asChoice(it, 'event', NORM_EVENTS));
  const rate = optional(options.rate, (it) => asChoice(it, 'rate', RATES));
  const outsideFide = asTexts(options.outsideFide ?? ['NON'], 'outsideFide').flatMap((it) => federationCode(it) ?? []);
  const { details } = tournament;
  const floor = floorOn(datesOfOneYear(details.startDate));
  const history = tournament.history({ round: options.round });
  if (formatRules(history.format).tableIsFixed) checkLength(history.totalRounds, 'this round robin');
  const people = new People(history);
  const games = gamesOf(tournament, people, 1, history.rounds);
  const field: Field = { people: people.all, ratingOf: ({ player }) => fideRating(player, floor), outsideFide };
  const setting = settingOf(details, history, field, games, { kind, rate });
  const highestRating = field.people.reduce((most, person) => Math.max(most, field.ratingOf(person) ?? 0), UNRATED);

  const rowsOf = ([person, candidate]: [Person, Candidate]): TitleNorm[] => {
    checkLength(candidate.games.length + candidate.pending.length + candidate.unpaired, quote(person.player.id));
    return titlesOpenTo(person.player).map((title) =>
      rowOf(person, { candidate, title, setting, lenient: [] }, highestRating),
    );
  };
  return [...candidatesOf(tournament, history, field, games)].flatMap(rowsOf);
}
