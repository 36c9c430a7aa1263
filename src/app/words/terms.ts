// The words that depend on the game: football has teams and matches where chess has players and boards.
import { basicWords } from '../../reports/words.js';

/** The nouns of one game, as the printed sheets have them. Those with a capital begin a heading or a sentence. */
export type Terms = Record<
  'Player' | 'player' | 'Players' | 'players' | 'Board' | 'board' | 'Boards' | 'boards',
  string
> & { areTeams: boolean; isChess: boolean };

const plural = (noun: string): string => noun + (noun.endsWith('ch') ? 'es' : 's');

/** `sport` is absent for chess. */
export function termsFor(sport: string | undefined, isForTeams: boolean): Terms {
  const { participant, board } = basicWords(sport, isForTeams);
  return {
    areTeams: participant === basicWords(sport, true).participant,
    isChess: sport === undefined,
    Player: participant,
    player: participant.toLowerCase(),
    Players: plural(participant),
    players: plural(participant).toLowerCase(),
    Board: board,
    board: board.toLowerCase(),
    Boards: plural(board),
    boards: plural(board).toLowerCase(),
  };
}

/** The nouns of the section that is on the screen. A text that uses them must be a getter or a function. */
export let terms = termsFor(undefined, false);

/** Makes the app speak of this game from now on. */
export function setTerms(sport: string | undefined, isForTeams: boolean): void {
  terms = termsFor(sport, isForTeams);
}
