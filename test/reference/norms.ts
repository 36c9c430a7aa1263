// B.01 1.4 taken literally: every cut-off with every subset of the wins. It shares nothing with the source.
const DP = [
  0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184, 193, 202,
  211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
  800,
];
const TITLES = {
  GM: [2600, 2380, 2200, ['GM']],
  IM: [2450, 2230, 2050, ['GM', 'IM']],
  WGM: [2400, 2180, 2000, ['GM', 'IM', 'WGM']],
  WIM: [2250, 2030, 1850, ['GM', 'IM', 'WGM', 'WIM']],
};

const sum = (values) => values.reduce((a, b) => a + b, 0);

function dp(score, games) {
  const percent = Math.floor((200 * score + games) / (2 * games));
  return percent < 50 ? -DP[50 - percent] : DP[percent - 50];
}

/** Items 3 and 4 of the conditions. `double` counts people for the required titles. */
export function hasMix(games, title, own, { exempt, double, lenient } = {}) {
  const n = games.length;
  const count = (test, list = games) => list.filter(test).length;
  const people = double ? [...new Map(games.map((game) => [game.id, game])).values()] : games;
  const usual = Math.max(3, Math.ceil(n / 3));
  const required = double ? Math.ceil((lenient ? usual : people.length) / 2) : usual;
  if (count((game) => TITLES[title][3].includes(game.title), people) < required) return false;
  if (2 * count((game) => ['GM', 'IM', 'FM', 'WGM', 'WIM', 'WFM'].includes(game.title)) < n) return false;
  const federations = [...new Set(games.map(({ federation }) => federation))].filter((code) => code !== 'FID');
  const from = (code) => count(({ federation }) => federation === code);
  return (
    exempt ||
    (count((code) => code !== own, federations) >= 2 &&
      5 * from(own) <= 3 * n &&
      federations.every((code) => 3 * from(code) <= 2 * n))
  );
}

/** What exactly these games are worth: 0 if they are no norm. */
export function worthOf(games, title, own, options = {}) {
  const [performance, leastAverage, floor] = TITLES[title];
  const n = games.length;
  if (n < 9 || !hasMix(games, title, own, options)) return 0;
  const sorted = games.map(({ id, rating }) => ({ id, rating: rating ?? 1400 })).sort((a, b) => a.rating - b.rating);
  const raised = (game, index) => index === 0 || (options.lenient && options.double && game.id === sorted[0].id);
  const total = sum(sorted.map((game, index) => (raised(game, index) ? Math.max(floor, game.rating) : game.rating)));
  const average = Math.floor((2 * total + n) / (2 * n));
  const suffices = (score) =>
    1000 * score >= (options.lenient ? 345 : 350) * n && average + dp(score, n) >= performance;
  const score = sum(games.map((game) => game.score));
  if (average < leastAverage || !suffices(score)) return 0;
  let spare = 0;
  while (suffices(score - spare - 1)) spare++;
  return n + spare;
}

const subsetsOf = (games) =>
  games.reduce((sets, game) => [...sets.map((set) => [...set, game]), ...(game.score === 1 ? sets : [])], [[]]);

/** The worth and the size of the best norm, or nothing. */
export function bestNorm(games, title, own, options = {}) {
  const cutOffs = options.roundRobin ? [games.length] : games.map((_, index) => index + 1);
  const [best] = cutOffs
    .flatMap((cutOff) => subsetsOf(games.slice(0, cutOff)))
    .map((set) => ({
      worth: Math.min(worthOf(set, title, own, options), games.length > 13 ? 13 : 99),
      games: set.length,
    }))
    .sort((a, b) => b.worth - a.worth || b.games - a.games);
  return best?.worth ? best : undefined;
}
