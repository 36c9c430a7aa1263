// The ways in which a result is typed. White, or the side named first on the sheet, always comes first.
import { isChess, quote, type Game, type Result, type Tournament } from '../../core/index.js';
import { Failure } from '../failure.js';

/** A result without its players. */
export type Typed = Pick<Game, 'result' | 'blackResult' | 'scored' | 'rallies'> & {
  kind?: 'forfeit-win' | 'forfeit-loss';
};

/** For the help of the commands that take a result. */
export const FORMS_HELP = `A BOARD is its number, or part of the name of one of its players. White comes first in a RESULT:
  1-0  0-1  1/2  ½-½  0.5-0.5  =   a game that was played
  +-  -+  --                       a forfeit: won by White, won by Black, lost by both
  0-0  ½-0  0-½                    an odd result of a game that was played
  adj                              adjourned
  3-1  2.5-1.5  2-0-1              a score, where the game has one; a third number counts drawn games
  1-1w  1-1b                       a level score, won by the first or the second side
  11-9,8-11,11-5                   the points of each game, as in table tennis
  1,=,0,+-                         the games of a match; BOARD 3.2 is the second game of match 3
In a knockout m5 is match 5 of the bracket, and in a match of several games 1-0, 0-1 or = is its next game.`;

const FORMS: [form: RegExp, typed: Typed][] = [
  [/^1(-0)?$/, { result: 1 }],
  [/^0(-1)?$/, { result: 0 }],
  [/^(0\.5(-0\.5)?|=(-=)?|d|draw)$/, { result: 0.5 }],
  [/^(\+(-|--|\/-)?|1f?-0f)$/, { result: 1, kind: 'forfeit-win' }],
  [/^((-|--|-\/)\+|0f-1f?)$/, { result: 0, kind: 'forfeit-loss' }],
  [/^(--|---|-\/-|0f-0f)$/, { result: 0, blackResult: 0, kind: 'forfeit-loss' }],
  [/^0-0$/, { result: 0, blackResult: 0 }],
  [/^0\.5-0$/, { result: 0.5, blackResult: 0 }],
  [/^0-0\.5$/, { result: 0, blackResult: 0.5 }],
];

const SCORE = /^(\d{1,6}(?:\.\d+)?)-(\d{1,6}(?:\.\d+)?)(?:-(\d{1,3}))?([wb])?$/;

/** With one kind of dash, decimals for halves, and no blanks. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[:‐-―−]/g, '-')
    .replace(/(?<!\d)1\/2(?!\d)/g, '½')
    .replace(/(\d*)(½|\.5(?!\d))/g, (_, whole: string) => `${whole || '0'}.5`)
    .replace(/\.0(?!\d)/g, '');

/** `0,5-0,5` has decimal commas, where `1,0,=` lists games. */
const withDecimalPoints = (text: string): string =>
  /^\d+,5(-\d+,5)?$|^0,5-0$|^0-0,5$/.test(text) ? text.replaceAll(',', '.') : text;

const resultOf = (lead: number): Result => (lead > 0 ? 1 : lead < 0 ? 0 : 0.5);

/** Whether the user means that the game is adjourned. */
export const isAdjournment = (text: string): boolean => /^adj(\.|ourn(ed)?)?$/i.test(text);

/** Whether a result says by how much: goals, games or board points. */
export const hasScores = ({ sport, scoring, settings, tiebreaks }: Tournament): boolean =>
  !isChess({ sport }) || (scoring.match ?? settings.scoring.scored) !== undefined || tiebreaks.includes('SCORED');

/** Whether the text is a win or a draw in one game that was played. */
export const isOneGame = (text: string): boolean =>
  FORMS.some(
    ([form, typed]) => form.test(withDecimalPoints(plain(text))) && typed.blackResult === undefined && !typed.kind,
  );

/** The games of a match, if the text lists several. */
export function gamesIn(text: string): string[] | undefined {
  const games = withDecimalPoints(plain(text)).split(',');
  return games.length > 1 ? games : undefined;
}

/** A match that is given by the points of each of its games, if the text does that. */
export function parseRallies(text: string): Typed | undefined {
  if (!/^\d{1,3}-\d{1,3}(,\d{1,3}-\d{1,3})+$/.test(plain(text))) return undefined;
  const rallies = plain(text)
    .split(',')
    .map((game) => game.split('-').map(Number) as [number, number]);
  // 1-0,0-1 lists results, not points.
  if (rallies.every((points) => Math.max(...points) <= 1)) return undefined;
  const lead = rallies.reduce((sum, [white, black]) => sum + Math.sign(white - black), 0);
  return { result: resultOf(lead), rallies };
}

/** The result of a single game. */
export function parseGame(text: string): Typed {
  const spelt = withDecimalPoints(plain(text));
  const typed = FORMS.find(([form]) => form.test(spelt))?.[1];
  if (typed) return typed;
  const problem = SCORE.test(spelt) ? 'is a score, which a game here does not have' : 'is not a result';
  throw new Failure(`${quote(text)} ${problem}. Type 1-0, 0-1 or 1/2, or +-, -+ or -- for a forfeit.`);
}

/** The result of a game or match that has a score. One without a score, such as a forfeit, is read as for any game. */
export function parseScore(text: string): Typed {
  const [, first, second, drawn, winner] = SCORE.exec(withDecimalPoints(plain(text))) ?? [];
  if (first === undefined) return parseGame(text);
  const scored = { white: Number(first), black: Number(second), ...(drawn && { drawn: Number(drawn) }) };
  const byScore = resultOf(scored.white - scored.black);
  return { result: winner ? (winner === 'w' ? 1 : 0) : byScore, scored };
}
