// Matches of several games: to which stage each game belongs, who has White, and when the match is over.
import {
  asChoice,
  blackResultOf,
  compact,
  opposite,
  TournamentError,
  type BoardContent,
  type Color,
  type MatchGame,
} from '../../core/index.js';
import type { GameStage, LadderStage, MatchFormat } from './types.js';

/** How far a match has come. */
interface Progress {
  /** The games, each with its colour. */
  games: MatchGame[];
  /** The stage of each of them. */
  stages: GameStage[];
  /** The side that has won, or `nobody` if both forfeited. Absent while the match goes on. */
  winner?: Color | 'nobody';
  /**
   * The stage of the next game, and the colour that the match's `white` side has in it. Absent once the match is over.
   */
  next?: GameStage & { color: Color };
}

/** The games of a match that have their results. */
export const gamesOn = (board: BoardContent | undefined): MatchGame[] =>
  (board?.game?.boards ?? board?.unfinished ?? []).filter((game): game is MatchGame => game.result !== undefined);

export const ladderOf = ({ bestOf = 1, ladder }: MatchFormat): readonly LadderStage[] => ladder ?? [{ games: bestOf }];

/** The stage that follows `level` drawn stages. There always is one, because a knockout match cannot end in a draw. */
function stageAfter(ladder: readonly LadderStage[], level: number): [GameStage, games: number] {
  const stage = Math.min(level, ladder.length - 1);
  const { name, games, speed, armageddon, repeat } = ladder[stage]!;
  const suddenDeath = level > stage && !repeat && games > 1;
  return [
    compact({ stage, name: suddenDeath ? 'Sudden death' : name, speed, armageddon: armageddon || undefined }),
    suddenDeath ? 1 : games,
  ];
}

const isDoubleForfeit = (game: MatchGame): boolean => !!game.kind && game.result + blackResultOf(game) === 0;

/** Follows a match through its games. Colours alternate, starting again from any game that states its colour. */
export function progressOf(ladder: readonly LadderStage[], given: readonly MatchGame[]): Progress {
  const games: MatchGame[] = [];
  const stages: GameStage[] = [];
  let color: Color = 'white';
  for (let level = 0; ; level++) {
    const [stage, length] = stageAfter(ladder, level);
    let lead = 0;
    for (let left = length; left > 0 && Math.abs(lead) <= left; left--) {
      const game = given[games.length];
      if (!game) return { games, stages, next: { ...stage, color } };
      color = game.color ?? color;
      lead += game.result - blackResultOf(game);
      if (stage.armageddon && game.result === 0.5 && lead === 0) {
        if (!game.color) {
          const message = `Game ${games.length + 1} is an Armageddon, in which a draw is a win for Black. Say who had which colour.`;
          throw new TournamentError('invalid-result', message, {
            advice: "Give the game's color.",
            remedyFields: { color: 'white' },
          });
        }
        lead = color === 'black' ? 1 : -1;
      }
      games.push({ ...game, color });
      stages.push(stage);
      color = opposite(color);
    }
    if (lead === 0 && !games.every(isDoubleForfeit)) continue;
    if (lead === 0) return { games, stages, winner: 'nobody' };
    return { games, stages, winner: lead > 0 ? 'white' : 'black' };
  }
}

const pairAt = (speed: 'rapid' | 'blitz', time: string): LadderStage => ({
  name: `${speed === 'rapid' ? 'Rapid' : 'Blitz'} ${time}`,
  games: 2,
  speed,
});

/** The stages of a match in the FIDE World Cup of that year. The final of 2015 had four classical games, not two. */
export function worldCupLadder(year: 2015 | 2023 | 2025): LadderStage[] {
  asChoice(year, 'The year', [2015, 2023, 2025]);
  return [
    { name: 'Classical', games: 2, speed: 'standard' },
    pairAt('rapid', year === 2025 ? '15+10' : '25+10'),
    pairAt('rapid', '10+10'),
    pairAt('blitz', '5+3'),
    ...(year === 2025 ? [pairAt('blitz', '3+2')] : []),
    year === 2023
      ? { name: 'Blitz 3+2', games: 1, speed: 'blitz', repeat: true }
      : { name: 'Armageddon', games: 1, armageddon: true },
  ];
}

/**
 * A ladder of tie-break games is too long to type, so a year stands for the ladder of that year's World Cup. `bestOf` is
 * then the number of games before the tie-breaks.
 */
export function withLadderOfYear(options: Record<string, unknown> | undefined): Record<string, unknown> | undefined {
  const { ladder: year, bestOf, ...rest } = options ?? {};
  if (typeof year !== 'number') return options;
  const [first, ...tiebreaks] = worldCupLadder(year as 2025);
  return { ...rest, ladder: [{ ...first, games: bestOf ?? first?.games }, ...tiebreaks] };
}
