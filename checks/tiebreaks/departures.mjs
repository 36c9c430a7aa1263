// When each of Gacrux's departures from C.07 can show. SPEC.md says what the text asks in each case.

const isVoluntary = ({ kind }) => ['forfeit-loss', 'half-bye', 'zero-bye', 'absent'].includes(kind);
const isLevel = (group, key) => group.every((member) => member[key] === group[0][key]);

const metAgain = (group) =>
  group.some(({ entries }) => {
    const met = entries.map(({ opponent }) => opponent).filter((opponent) => group.includes(opponent));
    return new Set(met).size < met.length;
  });

/** A match without a game played in which the boards did not all go the same way. */
const isMixedForfeit = ({ boards }) =>
  boards?.every(({ played }) => !played) && boards.some(({ result }) => result !== boards[0].result);

const DEPARTURES = [
  ['repeated meetings', /^E?DE/, ({ group }) => metAgain(group)],
  ['the boards after EDE', /^EDE[BT]/, ({ group }) => group.length > 1],
  ['EDE on a subgroup', /^EDE/, ({ group }) => group.length > 2],
  ['BC at unequal game points', /^BC/, ({ group }) => !isLevel(group, 'gamePoints')],
  [
    'the boards of an unplayed match',
    /^(BC|TBR|BBE)/,
    ({ group }) => group.some(({ entries }) => entries.some(isMixedForfeit)),
  ],
  ['SB cut among several unplayed rounds', /SB\/C/, ({ player }) => player.entries.filter(isVoluntary).length > 1],
  [
    'STD after 0-0 or ½-0',
    /^STD/,
    ({ player }) =>
      player.entries.some(
        ({ played, result, opponent, round }) => played && result + opponent.entries[round - 1].result < 1,
      ),
  ],
  [
    "a round robin's forfeit wins",
    /^(WON|BPG|BWG)/,
    ({ player, history }) =>
      history.format === 'round-robin' && player.entries.some(({ kind }) => kind === 'forfeit-win'),
  ],
];

/** The departure that may change this player's value or place, given the context of the tie-break. */
export function departureOf(code, id, { history, group }) {
  const facts = { code, history, player: history.byId.get(id), group: group.map((member) => history.byId.get(member)) };
  return DEPARTURES.find(([, codes, applies]) => codes.test(code) && applies(facts))?.[0];
}
