// What was scored within a game, and whether a result agrees with it.
import { MAX_BOARDS_IN_MATCH } from '../limits.js';
import type { Color, Game, MatchScoring, Rallies, Result, Scored, ScoredRules } from '../types/index.js';
import { asAmount, asInteger, asList, asRecord, copy } from '../values/index.js';
import { blackResultOf, invalidResult, type Outcome } from './outcome.js';

export function checkScored(value: unknown): Scored {
  const { white, black, drawn } = asRecord(value, 'scored', 'invalid-result');
  const scored: Scored = { white: asAmount(white, 'scored.white'), black: asAmount(black, 'scored.black') };
  if (drawn !== undefined) scored.drawn = asInteger(drawn, 'scored.drawn', 0, MAX_BOARDS_IN_MATCH);
  return scored;
}

export function checkWinner(outcome: Outcome, { white, black }: Scored): void {
  const blackResult = blackResultOf(outcome);
  if (white !== black && Math.sign(white - black) !== Math.sign(outcome.result - blackResult)) {
    invalidResult(
      `The side that scored more must win, but ${white}-${black} has result ${outcome.result}-${blackResult}.`,
    );
  }
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

/** The result of the side that is this far ahead. */
export function resultOfLead(lead: number): Result {
  if (lead === 0) return 0.5;
  return lead > 0 ? 1 : 0;
}

export function checkShootout(value: unknown): Scored {
  const { white, black } = asRecord(value, 'shootout', 'invalid-result');
  if (!isCount(white) || !isCount(black) || white === black) {
    invalidResult('A shoot-out ends with two whole numbers that differ.');
  }
  return { white, black } as Scored;
}

/**
 * A shoot-out decides a played match that ended level. For a leg, the bracket checks whether the whole tie is level.
 */
export function checkShootoutFits(game: Game, shootout: Scored, mayBeLeg: boolean): void {
  const { scored, kind } = game;
  const isLevel = scored !== undefined && scored.white === scored.black;
  if (kind || !(isLevel || mayBeLeg)) invalidResult('Only a level score is followed by a shoot-out.');
  if (isLevel) checkWinner(game, shootout);
}

export function checkRallies(value: unknown): Rallies {
  const games = asList(value, 'rallies', 'invalid-result').map((game) =>
    Array.isArray(game) ? [...(game as unknown[])] : [],
  );
  const isGame = (game: unknown[]): boolean => game.length === 2 && game.every(isCount) && game[0] !== game[1];
  if (games.length === 0 || games.length > MAX_BOARDS_IN_MATCH || !games.every(isGame)) {
    invalidResult('The points of each game must be two whole numbers that differ.', {
      advice: 'Give rallies as in [[11, 7], [9, 11]].',
    });
  }
  return games as Rallies;
}

export const turnRallies = (rallies: Rallies): Rallies => rallies.map(([white, black]) => [black, white]);

/** A copy, with one side's points first. */
export const ralliesFor = (side: Color, rallies: Rallies): Rallies =>
  side === 'white' ? copy(rallies) : turnRallies(rallies);

/** The games that each side won. */
export function scoredIn(rallies: Rallies): Scored {
  const white = rallies.filter(([own, other]) => own > other).length;
  return { white, black: rallies.length - white };
}

/**
 * Checks a score against the event's own rules. If a winner is needed, a level score may have one, as after a
 * shoot-out.
 */
export function checkScore(game: Game, { required, whole, negative, level }: ScoredRules, needsWinner: boolean): void {
  const { scored, kind } = game;
  if (required && !scored && !kind)
    invalidResult('A played game needs its score.', {
      remedy: 'recordResult',
      remedyFields: { scored: { white: 2, black: 1 } },
      advice: 'Give it as in scored: { white: 2, black: 1 }.',
    });
  const hasWinner = game.result !== blackResultOf(game);
  const isLevel = scored !== undefined && scored.white === scored.black;
  if (level === 'refused' && !kind && (isLevel || !hasWinner)) invalidResult('A match cannot end level in this event.');
  if (!scored) return;
  const text = `${scored.white}-${scored.black}`;
  if (whole && ![scored.white, scored.black].every(negative ? Number.isSafeInteger : isCount))
    invalidResult(`Scores are whole numbers${negative ? '' : ' from 0'}, not ${text}.`);
  if (level !== 'draw' || !isLevel || !hasWinner || kind || needsWinner) return;
  if (game.shootout) invalidResult(`${text} is a draw in this event, so it has no shoot-out.`);
  invalidResult(`${text} is a draw.`, { advice: 'Give it result 0.5.' });
}

/** A game ends when a side has reached one of `targets` and leads by two. */
function checkGamesAreOver(rallies: Rallies, targets: readonly number[]): void {
  for (const [white, black] of rallies) {
    const winner = Math.max(white, black);
    const loser = Math.min(white, black);
    if (targets.some((target) => winner === Math.max(target, loser + 2))) continue;
    invalidResult(
      `A game cannot end ${white}-${black}. It is played to ${targets.join(' or ')}, and won by two points.`,
    );
  }
}

/**
 * If a match cannot end level and is won with `most` games, refuses a score at which neither side has won that many.
 */
export function checkMatchIsOver({ scored, rallies, kind }: Game, { most, level }: ScoredRules): void {
  if (most === undefined || level !== 'refused' || !scored || kind) return;
  const lead = (it: Scored): number => Math.max(it.white, it.black);
  if (lead(scored) < most) {
    invalidResult(`The match is not over at ${scored.white}-${scored.black}: a side must win ${most} games.`, {
      advice: 'For a match that was shortened, give its result too.',
    });
  }
  if (rallies && lead(scoredIn(rallies.slice(0, -1))) === most)
    invalidResult('The match was over before its last game.');
}

/** Checks the limits on a newly entered score. Saved scores are not checked, nor are the rallies of a forfeit. */
export function checkEnteredScore(
  game: Pick<Game, 'kind' | 'scored' | 'rallies' | 'boards'>,
  { most = Infinity, gamesTo, level, required }: ScoredRules,
  match: MatchScoring | undefined,
): void {
  for (const { rallies, kind } of [game, ...(game.boards ?? [])]) {
    if (rallies && gamesTo && !kind) checkGamesAreOver(rallies, gamesTo);
  }
  const { white = 0, black = 0, drawn } = game.scored ?? {};
  const isTeamTotal = match !== undefined && match.between !== 'players';
  if (isTeamTotal) return;
  const countsGoals = level === 'draw' && required && most === Infinity && !match;
  if (drawn && (countsGoals || level === 'refused'))
    invalidResult(`A score in this event has two numbers, not ${white}-${black}-${drawn}.`);
  if (white === most && black === most)
    invalidResult(`The match is over when a side has won ${most} games, so it cannot end ${white}-${black}.`);
  if (Math.max(white, black) <= most) return;
  const advice = gamesTo && 'Give the points of each game in rallies.';
  invalidResult(
    `The score counts the games won, of which a side has at most ${most}, so it cannot be ${white}-${black}.`,
    { advice },
  );
}
