// A participant's own scores as tie-breaks (11.1, 13.1), and their combination with Buchholz (13.4).
import { exact } from '../../model/index.js';
import type { Definition, Measure } from '../measure/definition.js';
import { isUnfinished } from '../measure/rounds.js';
import { bestOf, maximumScore, scaleOf, secondaryScale, type Scale } from '../measure/scale.js';
import { sumOver } from '../measure/terms.js';
import { buchholzOf, oppositionOf } from './buchholz.js';

function ownScore({ points, standing }: Scale): Measure {
  return (player, _group, trace) => {
    const earned = sumOver(player, (entry) => (isUnfinished(entry) ? undefined : points(entry)), trace);
    if (standing(player) !== earned) trace?.step(`The arbiter's adjustment: ${exact(standing(player) - earned)}`);
    return standing(player);
  };
}

/** The score itself. It breaks no tie, but marks the score's position in a ranking list such as TRF's record 212. */
export const PTS: Definition = {
  acronym: 'PTS',
  name: 'Points',
  suffixes: ['MP', 'GP'],
  prepare: (history, { score }) => ownScore(scaleOf(history, score)),
};

export const MPTS: Definition = {
  acronym: 'MPTS',
  name: 'Match points',
  article: '11.1.1',
  withoutMatches: 'PTS',
  prepare: (history) => ownScore(scaleOf(history, 'match-points')),
};

export const GPTS: Definition = {
  acronym: 'GPTS',
  name: 'Game points',
  article: '11.1.2',
  withoutMatches: 'PTS',
  prepare: (history) => ownScore(scaleOf(history, 'game-points')),
};

export const MPvGP: Definition = {
  acronym: 'MPvGP',
  name: 'Secondary score',
  article: '13.1',
  withoutMatches: 'WIN',
  prepare: (history) => ownScore(secondaryScale(history)),
};

export const SSSC: Definition = {
  acronym: 'SSSC',
  name: 'Scores and schedule strength combination',
  article: '13.4',
  suffixes: ['F', 'P', 'K'],
  withoutMatches: 'SB',
  prepare(history, settings) {
    const secondary = secondaryScale(history);
    const opposition = oppositionOf(history, settings);
    const rounds = Number.isFinite(history.totalRounds) ? history.totalRounds : history.rounds;
    const ratio = Math.floor(exact(maximumScore(history, scaleOf(history), rounds) / bestOf(secondary)));
    // 13.4.2 b. With few rounds and many boards the ratio is 0. The rules do not cover that, so 1 is used.
    const divisor = settings.divisor ?? (ratio >= 1 ? ratio : 1);
    return (team, _group, trace) => {
      const strength = buchholzOf(team, opposition, settings, trace);
      trace?.step(`${secondary.standing(team)} ${secondary.name} + Buchholz ${strength} / ${divisor}`, '13.4.2');
      return exact(secondary.standing(team) + strength / divisor);
    };
  },
};
