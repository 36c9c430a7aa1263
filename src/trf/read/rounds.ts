// Turns the draft's rounds into those of a snapshot.
import {
  formatRules,
  RESULT_OF_KIND,
  type Color,
  type Format,
  type Game,
  type PairingResult,
  type RequestedBye,
  type TournamentSnapshot,
} from '../../core/index.js';
import { usualIdleKind } from '../codes.js';
import type { Draft, DraftRound } from './draft.js';

type Rounds = Pick<
  TournamentSnapshot,
  'currentRound' | 'games' | 'roundPairings' | 'adjourned' | 'ratedAs' | 'unfinished' | 'requestedByes'
>;

function pairedRound(
  draft: Draft,
  { boards, seated, byes, idle }: DraftRound,
  format: Format,
): [PairingResult, Game[]] {
  const pairing: PairingResult = { pairings: boards.map(({ white, black }) => ({ white, black })), byes: [] };
  const games = boards.map(({ game }) => game).filter((game) => game !== undefined);
  const usual = usualIdleKind(format, draft.participants.size);
  for (const id of draft.participants.keys()) {
    if (seated.has(id)) continue;
    const bye = byes.get(id);
    // A blank round is an absence, unless it can be the free round of a round robin.
    const unnoted = bye || usual === 'rest' ? usual : 'absent';
    const isIdle = !bye || bye === 'zero-bye' || (bye === 'pairing-bye' && usual === 'rest');
    const kind = isIdle ? (idle.get(id) ?? unnoted) : bye;
    if (kind === formatRules(format).allocatedBye) pairing.byes.push({ player: id });
    if (kind !== 'rest' && kind !== 'absent') games.push({ white: id, black: '', result: RESULT_OF_KIND[kind], kind });
  }
  return [pairing, games];
}

const chosenByes = ({ chosen }: DraftRound, index: number): RequestedBye[] =>
  chosen.map((player) => ({ player, round: index + 1, kind: 'pairing-bye' }));

function requestsOf(draft: Draft, total: number, format: Format): RequestedBye[] {
  const paired = draft.lastPaired;
  return draft.rounds.slice(paired).flatMap(({ byes }, index) =>
    [...byes].flatMap(([player, kind]) => {
      const round = paired + index + 1;
      if (round <= total && !formatRules(format).lacks.absences) return [{ player, round, kind }];
      if (kind !== 'zero-bye') {
        const why = round > total ? `the event has ${total} rounds` : 'a round robin follows its table';
        draft.participants.get(player)?.line.warn('ignored', `the bye in round ${round} has no effect, since ${why}`);
      }
      return [];
    }),
  );
}

export function roundsOf(draft: Draft, total: number, format: Format): Rounds {
  const rounds = draft.rounds.slice(0, draft.lastPaired);
  const paired = rounds.map((round) => pairedRound(draft, round, format));
  return {
    currentRound: rounds.length,
    roundPairings: Object.fromEntries(paired.map(([pairing], index) => [index + 1, pairing])),
    games: paired.map(([, games]) => games),
    adjourned: draft.listed(({ adjourned }) => adjourned && {}),
    ratedAs: draft.listed(({ ratedAs }) => ratedAs),
    unfinished: draft.listed(({ unfinished }) => unfinished && { boards: unfinished }),
    requestedByes: [...rounds.flatMap(chosenByes), ...requestsOf(draft, total, format)],
  };
}

/** Infers the initial colour from round 1, in which the odd-numbered players among those who took part have it. */
export function drawnColor(draft: Draft): Color {
  const { boards, seated, byes } = draft.round(1);
  const field = [...draft.participants.keys()].filter((id) => seated.has(id) || byes.get(id) === 'pairing-bye');
  const known = boards.filter(({ colorless }) => !colorless);
  const hasWhite = new Map(known.flatMap(({ white, black }) => [[white, true] as const, [black, false] as const]));
  const place = field.findIndex((id) => hasWhite.has(id));
  return place < 0 || hasWhite.get(field[place] ?? '') === (place % 2 === 0) ? 'white' : 'black';
}
