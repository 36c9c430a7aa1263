// How a result is printed and read. White, or the side named first, always comes first.
import { blackResultOf, type Outcome } from '../model/rules/outcome.js';
import { resultOfLead } from '../model/rules/score.js';
import type { Game, Result, Scored } from '../model/types/games.js';

/** Whether `½` can write the value. */
export const isInHalves = (value: number): boolean => Number.isInteger(value * 2);

/** `0`, `½`, `4½`; decimals where halves will not do. */
export function halves(value: number): string {
  if (Number.isInteger(value) || !isInHalves(value)) return String(value);
  return `${value < 0 ? '-' : ''}${Math.trunc(Math.abs(value)) || ''}½`;
}

/** `+1`, `-½`, `0`. */
export const signed = (points: number): string => `${points > 0 ? '+' : ''}${halves(points)}`;

const LETTERS = { 1: 'W', 0.5: 'D', 0: 'L' };

/** One side's result: `1`, `½` or `0` (with `letters`, `W`, `D` or `L`), and `+` or `-` if the game was not played. */
export function sideText(result: Result, played: boolean, letters = false): string {
  if (played || result === 0.5) return letters ? LETTERS[result] : halves(result);
  return result === 1 ? '+' : '-';
}

/** `1-0`, `½-½`, `+/-` or `-/-`, and for a played game with a score `2½-1½`, `2-0-1`, `2-2 (1-0)` or `1-1 (4-3 pens)`. */
export function resultText(
  game: Outcome & { scored?: Scored | undefined; shootout?: Scored | undefined },
  letters = false,
): string {
  const { result, kind, scored, shootout } = game;
  const other = blackResultOf(game);
  const outcome = [result, other].map((side) => sideText(side, !kind, letters)).join(kind ? '/' : '-');
  if (kind || !scored) return outcome;
  const score = [scored.white, scored.black, ...(scored.drawn ? [scored.drawn] : [])].map(halves).join('-');
  if (shootout) return `${score} (${shootout.white}-${shootout.black} pens)`;
  return scored.white === scored.black && result !== other ? `${score} (${outcome})` : score;
}

/** A result without its players. */
export type WrittenResult = Pick<Game, 'result' | 'blackResult' | 'scored' | 'shootout' | 'rallies'> & {
  kind?: 'forfeit-win' | 'forfeit-loss';
};

/** As `plain` spells them. DGT's boards write `WHITEWIN`, `BLACKWIN` and `DRAW`. */
const FORMS: readonly (readonly [RegExp, WrittenResult])[] = [
  [/^(1(-0)?|whitewins?)$/, { result: 1 }],
  [/^(0(-1)?|blackwins?)$/, { result: 0 }],
  [/^(0\.5(-0\.5)?|=(-=)?|d|draw)$/, { result: 0.5 }],
  [/^(\+(-|--|\/-)?|1f?-0f)$/, { result: 1, kind: 'forfeit-win' }],
  [/^((-|--|-\/)\+|0f-1f?)$/, { result: 0, kind: 'forfeit-loss' }],
  [/^(--|---|-\/-|0f-0f)$/, { result: 0, blackResult: 0, kind: 'forfeit-loss' }],
  [/^0-0$/, { result: 0, blackResult: 0 }],
  [/^0\.5-0$/, { result: 0.5, blackResult: 0 }],
  [/^0-0\.5$/, { result: 0, blackResult: 0.5 }],
];

const SCORE = /^(\d{1,6}(?:\.\d+)?)-(\d{1,6}(?:\.\d+)?)(?:-(\d{1,3}))?([wb])?$/;

/** `p`, `pens`, `on penalties`, `pso`, `so` and `shoot-out`. */
const PENALTIES = String.raw`(?:on)?(?:p(?:ens?|enalties|so|ks?)?|so|shoot-?out)\.?`;
const EXTRA_TIME = /,?\(a\.?e\.?t\.?\)|,?a\.?e\.?t\.?/;
/** `1-1 (4-3 pens)`, `1-1, 4-3 on penalties`, `1-1 (pens 4-3)`, `1-1 p4-3`, or just `1-1 (4-3)`. */
const SHOOTOUT = new RegExp(
  String.raw`^(?<score>[\d.-]+)(?<open>[(,]|,?\(?${PENALTIES}-?)(?<white>\d{1,3})-(?<black>\d{1,3})(?<close>${PENALTIES})?\)?$`,
);

/** With one kind of dash, decimals for halves, and no blanks. */
function plain(text: string): string {
  const spelt = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[:‐-―−]/g, '-')
    .replace(/(?<!\d)1\/2(?!\d)/g, '½')
    .replaceAll('½', '.5')
    .replace(/(?<!\d)\.5(?!\d)/g, '0.5')
    .replace(/\.0(?!\d)/g, '');
  // `0,5-0,5` has decimal commas, whereas `1,0,=` lists games.
  return /^\d+,5(-\d+,5)?$|^0,5-0$|^0-0,5$/.test(spelt) ? spelt.replaceAll(',', '.') : spelt;
}

/** The result of a single game, if the text is one: `1-0`, `1`, `1/2`, `=`, `+/-`, `--`, `½-0`, `WHITEWIN`. */
export function readResult(text: string): WrittenResult | undefined {
  const spelt = plain(text);
  const result = FORMS.find(([form]) => form.test(spelt))?.[1];
  return result && { ...result };
}

/** A score and the shoot-out that followed it. In `2-2 (1-0)`, as `resultText` writes it, the brackets hold the result. */
function readShootout(spelt: string): WrittenResult | undefined {
  const { score = '', open, white, black, close } = SHOOTOUT.exec(spelt)?.groups ?? {};
  const isBare = close === undefined && open?.length === 1 && open !== 'p';
  // `11-9,8-11` lists games.
  const scored = isBare && open === ',' ? undefined : readPlainScore(score)?.scored;
  if (!scored) return undefined;
  const shootout = { white: Number(white), black: Number(black) };
  if (isBare && shootout.white + shootout.black === 1) return { result: shootout.white as Result, scored };
  return { result: resultOfLead(scored.white - scored.black || shootout.white - shootout.black), scored, shootout };
}

/**
 * A score, if the text is one: `3-1`, `2½-1½`, `2-0-1` with drawn games, `1-1w` for a level one with a winner, or
 * `1-1 (4-3 pens)`. `aet` may follow the score.
 */
export function readScore(text: string): WrittenResult | undefined {
  // In `1-1 4-3 pens` only a blank separates the two scores.
  const spelt = plain(
    text
      .toLowerCase()
      .replace(EXTRA_TIME, ' ')
      .replace(/(?<=\d)\s+(?=\d+\s*[-:–]\s*\d+\s*[a-z])/, ','),
  );
  return readPlainScore(spelt) ?? readShootout(spelt);
}

function readPlainScore(spelt: string): WrittenResult | undefined {
  const [, first, second, drawn, winner] = SCORE.exec(spelt) ?? [];
  if (first === undefined) return undefined;
  const scored: Scored = { white: Number(first), black: Number(second) };
  if (drawn) scored.drawn = Number(drawn);
  if (winner) return { result: winner === 'w' ? 1 : 0, scored };
  return { result: resultOfLead(scored.white - scored.black), scored };
}

/** A match by the points of each of its games, if the text is one: `11-9,8-11,11-5`. A single `21-15` is one game. */
export function readRallies(text: string): WrittenResult | undefined {
  const spelt = plain(text);
  if (!/^\d{1,3}-\d{1,3}(,\d{1,3}-\d{1,3})*$/.test(spelt)) return undefined;
  const rallies = spelt.split(',').map((game) => game.split('-').map(Number) as [number, number]);
  // `1-0,0-1` lists results, not points.
  if (rallies.every((points) => Math.max(...points) <= 1)) return undefined;
  return {
    result: resultOfLead(rallies.reduce((lead, [white, black]) => lead + Math.sign(white - black), 0)),
    rallies,
  };
}

/** The texts of the games of a match, if the text lists several: `1,=,0,+-`. */
export function gamesIn(text: string): string[] | undefined {
  const games = plain(text).split(',');
  return games.length > 1 ? games : undefined;
}

/** Whether the text says that the game is adjourned. */
export const isAdjournment = (text: string): boolean => /^adj(\.|ourn(ed)?)?$/i.test(text);
