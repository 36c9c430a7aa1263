// Article 7: the tie-breaks that a participant's own record decides.
import { exact, type History, type RoundEntry } from '../../model/index.js';
import type { Definition, Measure, Settings } from '../measure/definition.js';
import { isUnfinished, isVoluntary, otherSide, ownGames } from '../measure/rounds.js';
import { scaleOf } from '../measure/scale.js';
import { sum, sumOver, termsOf, type Term } from '../measure/terms.js';

function countRounds(counts: (entry: RoundEntry) => boolean): Measure {
  const valueOf = (entry: RoundEntry): number | undefined =>
    isUnfinished(entry) || entry.kind === 'rest' ? undefined : Number(counts(entry));
  return (player, _group, trace) => sumOver(player, valueOf, trace);
}

function countGames(history: History, settings: Settings, counts: (entry: RoundEntry) => boolean): Measure {
  const isGame = ownGames(history, settings);
  return countRounds((entry) => isGame(entry) && counts(entry));
}

export const WIN: Definition = {
  acronym: 'WIN',
  name: 'Number of wins',
  article: '7.1',
  suffixes: ['MP'],
  prepare({ scoring }) {
    // A played match counts by its result, even where game points are the primary score.
    const { win } = scoring.match?.matchPoints ?? scoring;
    return countRounds((entry) => (entry.played ? entry.result === 1 : entry.matchPoints >= win));
  },
};

export const WON: Definition = {
  acronym: 'WON',
  name: 'Games won',
  article: '7.2',
  suffixes: ['MP'],
  prepare: (history, settings) => countGames(history, settings, ({ result }) => result === 1),
};

export const BPG: Definition = {
  acronym: 'BPG',
  name: 'Games played with Black',
  article: '7.3',
  prepare: (history, settings) => countGames(history, settings, ({ color }) => color === 'black'),
};

export const BWG: Definition = {
  acronym: 'BWG',
  name: 'Games won with Black',
  article: '7.4',
  prepare: (history, settings) =>
    countGames(history, settings, ({ color, result }) => color === 'black' && result === 1),
};

export const PS: Definition = {
  acronym: 'PS',
  name: 'Progressive scores',
  article: '7.5',
  suffixes: ['MP', 'GP', 'C'],
  prepare(history, { score, cut }) {
    const scale = scaleOf(history, score);
    return (player, _group, trace) => {
      let running = 0;
      const termOf = (entry: RoundEntry): Term | undefined => {
        if (isUnfinished(entry) && entry.round === history.rounds) return undefined;
        running = exact(running + scale.points(entry));
        return { entry, value: running, significance: entry.round, voluntary: false };
      };
      return sum(termsOf(player, termOf, cut, trace));
    };
  },
};

export const REP: Definition = {
  acronym: 'REP',
  name: 'Rounds elected to play',
  article: '7.6',
  prepare(history, settings) {
    const isGame = ownGames(history, settings);
    return countRounds((entry) => isGame(entry) || !isVoluntary(entry));
  },
};

export const STD: Definition = {
  acronym: 'STD',
  name: 'Standard points',
  article: '7.7',
  suffixes: ['MP', 'GP'],
  prepare(history, { score }) {
    const { points, table } = scaleOf(history, score);
    const against = (own: number, other: number): number => (Math.sign(own - other) + 1) / 2;
    const valueOf = (entry: RoundEntry): number | undefined => {
      if (isUnfinished(entry) || entry.kind === 'rest') return undefined;
      const theirs = otherSide(entry);
      // A double forfeit is not a draw, so each side is compared with the value of a draw, as for any unplayed round.
      const met = theirs !== undefined && (entry.played || points(entry) > points(theirs));
      return against(points(entry), met ? points(theirs) : table.draw);
    };
    return (player, _group, trace) => sumOver(player, valueOf, trace);
  },
};

export const TPN: Definition = {
  acronym: 'TPN',
  name: 'Tournament pairing number',
  article: '7.8',
  suffixes: ['R'],
  ascending: true,
  prepare: () => (player) => player.pairingNumber,
};
