// Seeded events with every kind of unplayed round, and the lists of tie-breaks to try on each.
import { Tournament } from 'wallchart';
import { doubleRoundRobin, dutch, roundRobin, teamSwiss } from 'wallchart/pairing';
import { attempt, FORFEITS, seeded } from '../../bench/support.mjs';

function diceOf(seed) {
  const random = seeded((seed * 1_000_003) % 2 ** 30);
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  return { between, chance: (share) => random() < share, pick: (list) => list[between(0, list.length - 1)] };
}

function resultOf(dice, forfeits) {
  if (dice.chance(forfeits)) return dice.pick(FORFEITS);
  if (dice.chance(forfeits / 20)) return { result: dice.pick([0, 0.5]), blackResult: 0 };
  return { result: dice.pick([0, 0.5, 1]) };
}

function matchOf(dice, forfeits, teams, games) {
  if (dice.chance(forfeits / 2)) return dice.pick(FORFEITS);
  const [white, black] = teams.map(({ roster }) => roster.toSpliced(dice.between(0, games), 1));
  return { boards: white.map(({ id }, board) => ({ white: id, black: black[board].id, ...resultOf(dice, forfeits) })) };
}

function changeField(dice, tournament, present) {
  for (const id of present) {
    if (present.size < 6) return;
    if (dice.chance(0.08)) {
      tournament.requestBye(id, tournament.currentRound + 1, dice.pick(['half-bye', 'zero-bye', 'full-bye']));
    } else if (tournament.currentRound > 0 && dice.chance(0.03) && present.delete(id)) tournament.withdraw(id);
  }
}

/** The seed decides in turn on a Swiss, a round robin, a team Swiss and a team round robin. */
export function randomEvent(seed) {
  const dice = diceOf(seed);
  const swiss = seed % 2 === 0;
  const teams = seed % 4 >= 2;
  const size = swiss ? dice.between(10, teams ? 18 : 36) : dice.between(3, 9);
  const games = dice.between(2, 5);
  const primary = teams ? dice.pick(['MP', 'GP']) : undefined;
  const person = (id) => ({ id, name: `Player ${id}`, rating: dice.between(1400, 2700) });
  const team = (id) => ({
    id,
    name: `Team ${id}`,
    roster: Array.from({ length: games + 1 }, (_, i) => person(`${id}.${i}`)),
  });
  const players = Array.from({ length: size }, (_, index) => (teams ? team : person)(String(index + 1)));
  const points = dice.pick([{}, {}, { win: 3, draw: 1 }, teams ? {} : { pairingBye: 0.5 }]);
  const match = primary === 'GP' ? { games, primary: 'game-points', secondary: points } : { games };
  const cycles = dice.pick([1, 1, 2]);
  const late = swiss ? players.splice(-dice.between(1, 2)) : [];
  const tournament = new Tournament({
    players,
    pairingSystem: swiss ? (teams ? teamSwiss : dutch) : [roundRobin, doubleRoundRobin][cycles - 1],
    rounds: swiss ? dice.between(3, Math.min(9, size >> 1)) : cycles * (size - 1 + (size % 2)),
    scoring: teams ? { ...(primary === 'MP' && points), match } : points,
    seeding: 'given',
  });
  const everyone = new Map([...players, ...late].map((player) => [player.id, player]));
  const present = new Set(players.map(({ id }) => id));
  const forfeits = dice.pick([0, 0.08, 0.25]);
  while (!tournament.isComplete) {
    if (swiss) changeField(dice, tournament, present);
    if (!attempt(() => tournament.pairRound())) return randomEvent(seed + 4_000_000);
    for (const { white, black } of tournament.missingResults()) {
      const sides = [everyone.get(white), everyone.get(black)];
      tournament.recordResult({
        white,
        black,
        ...(teams ? matchOf(dice, forfeits, sides, games) : resultOf(dice, forfeits)),
      });
    }
    const entry = late.shift();
    if (entry) tournament.addPlayer(entry, { missedRounds: dice.pick(['zero-bye', 'half-bye']) });
  }
  const name = `${teams ? `team ${primary} ` : ''}${swiss ? 'Swiss' : 'round robin'}`;
  return { name, tournament, swiss, primary, dice };
}

/** Every way to take one part from each of several lists, which are separated by spaces. */
const combine = (...lists) =>
  lists.reduce((codes, parts) => codes.flatMap((code) => parts.split(' ').map((part) => code + part)), ['']);
const CUTS = ' /C1 /C2';
const MEDIANS = ' /C1 /C2 /M1 /M2';
const LIMITS = ' /L+1 /L+2 /L-1 /L-2';

function codesFor({ swiss, primary }) {
  const score = primary ? ' :MP :GP' : '';
  const forfeits = swiss ? ' /P' : '';
  const sums = primary ? 'EMMSB EMGSB EGMSB EGGSB' : 'SB';
  const values = [
    combine('TPN TPN/R'),
    combine('PS', score, CUTS),
    combine(sums, CUTS, forfeits),
    swiss ? [...combine('BH', score, MEDIANS, forfeits), ...combine('AOB', score)] : combine('KS', score, LIMITS),
    primary
      ? combine(`MPvGP WIN:MP WON:MP${swiss ? ' SSSC SSSC/P SSSC/K5' : ''}`)
      : [...combine('WIN WON BPG BWG REP STD TPR PTP APRO APPO RTNG RTNG/R'), ...combine('ARO', MEDIANS)],
    swiss ? combine(`BH ${sums}`, CUTS, '/V2024') : [],
  ].flat();
  const fore = [
    ...combine('FB', score, MEDIANS, forfeits),
    ...combine('AOB', score, '/F'),
    ...(primary ? ['SSSC/F'] : []),
  ];
  const orders = primary ? combine('EDE EDE/P EDEBT EDEBB EDET EDEB TBR BBE') : combine('DE DE/P');
  return { values, fore: swiss ? fore : [], orders };
}

/** Each code once by itself, and some short lists. One of those starts with Fore Buchholz, which upsets the checker. */
export function listsFor(event) {
  const { values, fore, orders } = codesFor(event);
  const { pick } = event.dice;
  const mixed = orders.map((code) => [pick([code, pick(values)]), pick(values), code, pick(values)]);
  const level = event.primary ? [...orders, 'BC'].map((code) => ['MPvGP', code]) : [];
  const afterFore = event.swiss && !event.primary ? [['FB', 'BH', 'BH/C1', 'SB/C1', 'AOB']] : [];
  return [...[...values, ...fore, ...orders].map((code) => [code]), ...level, ...mixed, ...afterFore];
}
