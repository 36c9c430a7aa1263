// A round's explanation for people.
import type { History, Pairing } from '../../core/index.js';
import { nameOf } from './replay.js';
import type { BracketExplanation, ByeExplanation, PlayerExplanation, RoundExplanation } from './types.js';

type Names = (id: string) => string;

const COLOR_NAMES = { white: 'White', black: 'Black' } as const;

function playerLine(player: PlayerExplanation, name: Names): string {
  const { colors, preference, previousFloats, opponent, color, float, virtualPoints } = player;
  const facts = [
    `score ${player.score}${virtualPoints === 0 ? '' : ` with ${virtualPoints} virtual`}`,
    player.topscorer && 'topscorer',
    colors.length > 0 && `had ${colors.map((each) => COLOR_NAMES[each][0]).join('')}`,
    preference ? `${preference.strength} preference for ${COLOR_NAMES[preference.color]}` : 'no colour preference',
    previousFloats[0] !== 'none' && `floated ${previousFloats[0]} in the previous round`,
    previousFloats[1] !== 'none' && `floated ${previousFloats[1]} two rounds before`,
  ];
  const game = color ? `${COLOR_NAMES[color]} against ${name(opponent!)}` : 'Has the bye';
  const floating = float === 'none' ? '' : `, floating ${float}`;
  return `  ${name(player.player)}: ${facts.filter(Boolean).join(', ')}. ${game}${floating}.`;
}

const boardText = ({ white, black }: Pairing, name: Names): string => `${name(white)} - ${black ? name(black) : 'bye'}`;

function bracketLines(bracket: BracketExplanation, players: readonly string[], name: Names): string[] {
  const list = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`  ${label}: ${items.join('; ')}`] : [];
  const boards = bracket.pairings.map((board) => boardText(board, name));
  return [
    `Bracket of score ${bracket.score}`,
    ...players,
    ...list('Moved down to here', bracket.movedDown.map(name)),
    ...list('Paired here', boards),
    ...list('Left over', bracket.downfloaters.map(name)),
    ...bracket.unmet.flatMap(({ criterion, measure, players: ids }) =>
      list(`Not met [${criterion}], ${measure}`, ids.map(name)),
    ),
  ];
}

const byeLines = ({ player, passedOver }: ByeExplanation, name: Names): string[] => [
  passedOver.length === 0
    ? `The bye goes to ${name(player)}, who is ranked last.`
    : `The bye goes to ${name(player)}, who has the lowest score that it can go to [C5]. Of those ranked below:`,
  ...passedOver.map(({ text }) => `  ${text}`),
];

export function roundText(explanation: Omit<RoundExplanation, 'text'>, { byId }: History): string {
  const { round, players, brackets, bye, departures } = explanation;
  const name: Names = (id) => nameOf(byId.get(id)!);
  const lines = new Map(players.map((player) => [player.player, playerLine(player, name)]));
  const linesOf = ({ residents }: BracketExplanation): string[] => residents.map((id) => lines.get(id)!);
  const paragraphs = [
    [`Round ${round} by the Dutch system (C.04.3)`],
    ...brackets.map((bracket) => bracketLines(bracket, linesOf(bracket), name)),
    bye && byeLines(bye, name),
    departures.length > 0 && [
      'The round was paired otherwise, by the arbiter or before a correction. These boards differ:',
      ...departures.map((board) => `  ${boardText(board, name)}`),
    ],
  ];
  return paragraphs.flatMap((paragraph) => (paragraph ? paragraph.join('\n') : [])).join('\n\n');
}
