// A rating report has one game for each player and round, so a knockout's matches are split into rounds of one game.
import {
  asChoice,
  asOptions,
  compact,
  holderIn,
  optional,
  quote,
  refuseBoard,
  SNAPSHOT_VERSION,
  Tournament,
  TournamentError,
  use,
  type Game,
  type MatchScoring,
  type PairingResult,
  type PairingSystem,
  type Placed,
  type Player,
  type Scored,
} from '../../core/index.js';
import { describeGames, isBetweenTeams } from './describe.js';
import { gamesOn } from './ladder.js';
import { formatsIn, SPEEDS } from './options.js';
import { openBracket } from './systems.js';
import type { GameSpeed, GameStage, LadderStage } from './types.js';

/** The options of `knockoutGames`. */
export interface KnockoutGamesOptions {
  /**
   * Takes the games of the stages with this `speed`. By default it takes the first stage of each match, and any other
   * stage at the same speed.
   */
  speed?: GameSpeed;
}

const neverPairs: PairingSystem = () => {
  throw new TournamentError('not-allowed', "These are a knockout's games. Pair the knockout itself.");
};

/**
 * The game to rate for a match with a score. `result` says who advanced, while `scored` says how the game ended. A
 * score of ½-½ is a draw, and a total other than 1 was not a single game, so it is not rated.
 */
function asPlayed({ white, black, result, unrated }: Game, scored: Scored): Game {
  if (scored.white + scored.black !== 1) return { white, black, result, unrated: true };
  return compact({ white, black, result: scored.white === 0.5 ? 0.5 : result, unrated });
}

/** The games of one match that the chosen list rates. A match between teams stays whole. */
function ratedGames(
  placed: Placed,
  ladder: readonly LadderStage[] | undefined,
  scoring: MatchScoring | undefined,
  speed: GameSpeed | undefined,
): Game[] {
  const { white, black, game, ratedAs } = placed.value;
  const wanted = speed ?? ladder?.[0]?.speed;
  const counts = (it: GameStage): boolean => !it.armageddon && (wanted ? it.speed === wanted : it.stage === 0);
  if (isBetweenTeams(scoring)) return game ? [ratedAs ?? game] : [];
  const whole = ratedAs ?? game;
  if (!scoring && whole?.scored && !whole.kind) return [asPlayed(whole, whole.scored)];
  const { games } = describeGames(placed.value, ladder, scoring);
  if (game && games.length === 0) {
    if (game.kind) return counts({ stage: 0, speed: ladder?.[0]?.speed }) ? [game] : [];
    refuseBoard(
      'unsupported',
      placed,
      'the match was entered without its games, so it cannot be rated. Enter its games.',
      use('updateResult', 'with boards'),
    );
  }
  // A correction for rating changes results, not the stages in which the games were played.
  const boards =
    ratedAs &&
    gamesOn({ white, black, game: ratedAs }).map((it, index) => ({ color: game?.boards?.[index]?.color, ...it }));
  const corrected = ratedAs && describeGames({ white, black, game: { ...ratedAs, boards } }, undefined, scoring).games;
  return games.flatMap((played, index) => {
    const { white, black, result, kind, blackResult, unrated } = corrected?.[index] ?? played;
    return counts(played) ? compact({ white, black, result, kind, blackResult, unrated }) : [];
  });
}

/**
 * Returns the games of a knockout as a plain tournament, with each game in a round of its own and in the colours that
 * it was played with. A TRF shows this tournament. Each game is credited to the person who played it, even if a
 * substitute has taken their place since.
 *
 * @throws TournamentError `unsupported` for a match of several games that was entered without them.
 */
export function knockoutGames(tournament: Tournament, options: KnockoutGamesOptions = {}): Tournament {
  const [design, bracket] = openBracket(tournament);
  const speed = optional(asOptions(options, 'knockoutGames', ['speed']).speed, (it) => asChoice(it, 'speed', SPEEDS));
  if (speed && !formatsIn(design.options).some((format) => format.ladder?.some((stage) => stage.speed === speed))) {
    throw new TournamentError(
      'invalid-argument',
      `No stage of this knockout has the speed ${quote(speed)}. Leave speed out.`,
    );
  }
  const { players: field, byId } = tournament.history({ round: 0 });
  const players = new Map<string, Player>(field.map(({ id, player }) => [id, player]));
  const whoPlayed = (id: string, round: number): string => {
    const player = holderIn(byId.get(id)!, round);
    if (!players.has(player.id)) players.set(player.id, player);
    return player.id;
  };

  const { details, settings } = tournament;
  const { match: scoring } = settings.scoring;
  const rounds = (bracket?.plan.schedule ?? []).flatMap((matches, index) => {
    const round = index + 1;
    const spread: Game[][] = [];
    for (const match of matches) {
      const value = bracket?.boardOf(match);
      if (!bracket || !value) continue;
      const ladder = design.ladderFor(bracket.plan, match.round);
      ratedGames({ round, board: match.board, value }, ladder, scoring, speed).forEach((game, number) => {
        (spread[number] ??= []).push({
          ...game,
          white: whoPlayed(game.white, round),
          black: whoPlayed(game.black, round),
        });
      });
    }
    return spread.map((games) => ({ games, date: details.roundDates?.[index] ?? '' }));
  });
  const pairingsOf = (games: readonly Game[]): PairingResult => ({
    pairings: games.map(({ white, black }) => ({ white, black })),
    byes: [],
  });
  return Tournament.fromJSON(
    {
      version: SNAPSHOT_VERSION,
      players: [...players.values()],
      numbers: [...players.keys()],
      erased: [...tournament.erased],
      seeding: 'given',
      registration: 'open',
      sport: settings.sport,
      details: compact({ ...details, roundDates: details.roundDates && rounds.map(({ date }) => date) }),
      scoring: isBetweenTeams(scoring) ? settings.scoring : undefined,
      rounds: Math.max(1, rounds.length),
      currentRound: rounds.length,
      games: rounds.map(({ games }) => games),
      roundPairings: Object.fromEntries(rounds.map(({ games }, index) => [index + 1, pairingsOf(games)])),
    },
    neverPairs,
  );
}
