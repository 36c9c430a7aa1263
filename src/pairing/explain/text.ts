// Writes the explanation of a round as text.
import { capitalized, type Pairing, type PairingResult } from '../../core/index.js';
import { isUSChessRound } from '../us-chess/engine.js';
import { COLOR_NAMES, isDutchRound, type RoundContext } from './round-context.js';
import { DUTCH_WORDS } from './systems.js';
import type { BracketExplanation, ByeExplanation, PlayerExplanation, RoundExplanation } from './types.js';
import { colorRecordsIn } from './us-chess.js';

type Names = (id: string) => string;

function scoreText({ score, virtualPoints, adjustment }: PlayerExplanation): string {
  const adjusted = adjustment === undefined ? '' : `, of which ${adjustment} by the arbiter's adjustment`;
  return `score ${score}${virtualPoints === 0 ? '' : ` with ${virtualPoints} virtual`}${adjusted}`;
}

const gameText = ({ color, opponent }: PlayerExplanation, { name, hasColors }: RoundContext): string =>
  color ? `${hasColors ? `${COLOR_NAMES[color]} against` : 'Meets'} ${name(opponent!)}` : 'Has the bye';

/** US Chess has no strengths of preference and no floats. It speaks of a due colour, and of an odd player who drops. */
function usChessLine(player: PlayerExplanation, context: RoundContext, colorRecord: string): string {
  const rating = player.rating === undefined ? 'unrated' : `rated ${player.rating}`;
  const drop = player.float === 'down' && player.color ? ', as an odd player' : '';
  return `  ${context.name(player.player)}: ${rating}, ${scoreText(player)}, ${colorRecord}. ${gameText(player, context)}${drop}.`;
}

function playerLine(player: PlayerExplanation, context: RoundContext, isDutch: boolean): string {
  const { name, hasColors } = context;
  const { colors, preference, previousFloats, float } = player;
  const facts = [
    scoreText(player),
    player.topscorer && 'topscorer',
    hasColors && colors.length > 0 && `had ${colors.map((each) => COLOR_NAMES[each][0]).join('')}`,
    preference
      ? `${preference.strength} preference for ${COLOR_NAMES[preference.color]}`
      : isDutch && 'no colour preference',
    previousFloats[0] !== 'none' && `floated ${previousFloats[0]} in the previous round`,
    previousFloats[1] !== 'none' && `floated ${previousFloats[1]} two rounds before`,
  ];
  const floating = float === 'none' ? '' : `, floating ${float}`;
  return `  ${name(player.player)}: ${facts.filter(Boolean).join(', ')}. ${gameText(player, context)}${floating}.`;
}

const boardText = ({ white, black }: Pairing, name: Names): string => `${name(white)} - ${black ? name(black) : 'bye'}`;

function bracketLines(heading: string, bracket: BracketExplanation, players: readonly string[], name: Names): string[] {
  const list = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`  ${label}: ${items.join('; ')}`] : [];
  const boards = bracket.pairings.map((board) => boardText(board, name));
  return [
    `${heading} of score ${bracket.score}`,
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

type Explanation = Omit<RoundExplanation, 'text'>;

/** States the rules of a system other than the Dutch, and what they decided in this round. */
function ruleLines({ bye, colorRules }: Explanation, context: RoundContext): string[] {
  const { name } = context;
  const { opponents, floatArticle, colors, byeArticle } = context.words!;
  const cited = (article: string | undefined): string => (article ? ` (${context.cite(article)!})` : '');
  return [
    `${capitalized(opponents)}${cited(floatArticle)}.`,
    ...(bye ? [`${name(bye.player)} has the bye because ${context.byeGround}${cited(byeArticle)}.`] : []),
    colors ? `${capitalized(colors)}.` : 'Colours:',
    ...colorRules.map((board) => `  ${boardText(board, name)}: ${board.text} (${board.rule}).`),
  ];
}

function switchLines({ natural = [], switches = [] }: Explanation, { name }: RoundContext): string[] {
  if (switches.length === 0) return ['This is the natural pairing: nobody was switched.'];
  return [
    'The natural pairing, before any switch for colours:',
    ...natural.map((players) => `  ${players.map(name).join(' against ')}`),
    'Switches:',
    ...switches.map(({ text }) => `  ${text}`),
  ];
}

/** If the system has no legal pairing, `bySystem` is absent and `explanation` describes the arbiter's pairing. */
export function roundText(
  explanation: Explanation,
  context: RoundContext,
  bySystem: PairingResult | undefined,
): string {
  const { round, players, brackets, bye, departures } = explanation;
  const { name, opening, input } = context;
  const { name: system, chapter } = context.words!;
  const isDutch = bySystem !== undefined && isDutchRound(bySystem);
  const colorRecords = bySystem && isUSChessRound(bySystem) ? colorRecordsIn(bySystem) : undefined;
  const lineOf = (player: PlayerExplanation): string =>
    colorRecords
      ? usChessLine(player, context, colorRecords.get(player.player)!)
      : playerLine(player, context, isDutch);
  const lines = new Map(players.map((player) => [player.player, lineOf(player)]));
  const linesOf = ({ residents }: BracketExplanation): string[] => residents.map((id) => lines.get(id)!);
  const title = `Round ${round} by ${system}${chapter && !system.includes(chapter) ? ` (${chapter})` : ''}`;
  const paragraphs = [
    context.isRelaxed && [opening.trimEnd(), ...context.breaches().map((breach) => `  ${breach}`)],
    context.byHand && [
      opening +
        (bySystem
          ? 'This is how the system would have paired it.'
          : `${capitalized(system)} has no legal pairing for it.`),
    ],
    bySystem && [isDutch && context.words !== DUTCH_WORDS ? `${title}: a seeding round, by the Dutch rules` : title],
    // Scoregroups mean nothing to a system with a ranking of its own.
    ...(context.system.traits?.ranking
      ? [(bySystem ?? context.actual()).pairings.map((board) => `  ${boardText(board, name)}`)]
      : brackets.map((bracket) => bracketLines(isDutch ? 'Bracket' : 'Group', bracket, linesOf(bracket), name))),
    bySystem && (isDutch ? bye && byeLines(bye, name) : ruleLines(explanation, context)),
    bySystem && isUSChessRound(bySystem) && switchLines(explanation, context),
    context.colorKey && [context.colorKey],
    ...input.allocated.map((id) => [`The arbiter chose ${name(id)} for the bye.`]),
    bySystem &&
      departures.length > 0 && [
        `The round ${context.deviation}. These boards differ:`,
        ...departures.map((board) => `  ${boardText(board, name)}`),
      ],
  ];
  return paragraphs.flatMap((paragraph) => (paragraph ? paragraph.join('\n') : [])).join('\n\n');
}
