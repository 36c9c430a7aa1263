import type { Definition, Settings } from '../measure/index.js';

/** The canonical code: `NAME[:MP|:GP][/suffix]…`. */
export function spell({ acronym }: Definition, settings: Settings): string {
  const { score, cut, limit, fore, forfeitsPlayed, divisor, reversed, unratedRating, edition } = settings;
  const suffixes = [
    cut,
    limit && `L${limit > 0 ? '+' : ''}${limit}`,
    fore && 'F',
    forfeitsPlayed && 'P',
    divisor && `K${divisor}`,
    reversed && 'R',
    unratedRating !== undefined && `U${unratedRating}`,
    edition && `V${edition}`,
  ];
  const head = score ? `${acronym}:${score === 'match-points' ? 'MP' : 'GP'}` : acronym;
  return [head, ...suffixes.filter(Boolean)].join('/');
}
