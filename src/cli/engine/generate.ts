// `-g`: generates a random tournament from either program's configuration file, or from a model tournament.
import {
  MAX_PLAYERS,
  MAX_ROUNDS,
  quote,
  type PointTable,
  type RequestedByeKind,
  type RoundEntry,
  type Scoring,
  type Tournament,
} from '../../core/index.js';
import { pairingSystemById } from '../../pairing/registry.js';
import { toCount, toNumber } from '../arguments.js';
import { renderTournament } from '../export.js';
import { Failure } from '../failure.js';
import { protectInput, readText, STANDARD_STREAM } from '../files.js';
import { isSeed, seedFrom, type GeneratorOptions } from '../generator/plan.js';
import { simulate } from '../generator/simulate.js';
import { DEFAULT_SYSTEM } from '../open.js';
import { beside, open, writeChecklists, writeInPlace, type Dialect, type EngineCall } from './call.js';

/** The generator options that a configuration file or a model can set. */
type Configuration = Omit<GeneratorOptions, 'system' | 'scoring'> & { scoring?: Scoring };

/** Reads one value. `name` is for the message if it is wrong. */
type Setting = (name: string, value: string) => Configuration;

const whole =
  (key: keyof Configuration, min: number, max: number): Setting =>
  (name, value) => ({ [key]: toNumber(name, value, min, max) });

/** A rate of N means one in N. */
const oneIn =
  (key: keyof Configuration): Setting =>
  (name, value) => ({ [key]: 1 / toNumber(name, value, 1, Infinity, false) });

const inThousand = (name: string, value: string): number => toNumber(name, value, 0, 1000, false) / 1000;

const byes =
  (kind: RequestedByeKind): Setting =>
  (name, value) => ({ byesPerRound: { [kind]: inThousand(name, value) } });

const points =
  (...keys: (keyof PointTable)[]): Setting =>
  (name, value) => ({ scoring: Object.fromEntries(keys.map((key) => [key, toNumber(name, value, 0, 99, false)])) });

const COMMON: Record<string, Setting> = {
  PlayersNumber: (name, value) => ({ players: toCount(name, value, 2, MAX_PLAYERS) }),
  RoundsNumber: (name, value) => ({ rounds: toCount(name, value, 1, MAX_ROUNDS) }),
  HighestRating: whole('highestRating', 0, 9999),
  LowestRating: whole('lowestRating', 0, 9999),
};

const SETTINGS: Record<Dialect, Record<string, Setting>> = {
  bbp: {
    ...COMMON,
    DrawPercentage: (name, value) => ({ draws: toNumber(name, value, 0, 100) / 100 }),
    ForfeitRate: oneIn('forfeits'),
    RetiredRate: oneIn('zeroByes'),
    HalfPointByeRate: oneIn('halfByes'),
    // bbpPairings reads this misspelling too.
    HalfPointByteRate: oneIn('halfByes'),
    PointsForWin: points('win'),
    PointsForDraw: points('draw'),
    PointsForLoss: points('loss'),
    PointsForZPB: points('zeroBye', 'absent'),
    PointsForForfeitLoss: points('forfeitLoss', 'zeroBye', 'absent'),
    PointsForPAB: points('pairingBye'),
  },
  javafo: {
    ...COMMON,
    ForfeitRate: (name, value) => ({ forfeits: inThousand(name, value) }),
    QuickgameRate: (name, value) => ({ unrated: inThousand(name, value) }),
    ZPBRate: byes('zero-bye'),
    HPBRate: byes('half-bye'),
    FPBRate: byes('full-bye'),
    // These two shape JaVaFo's distribution of ratings. Ours is uniform, so they are ignored.
    Groups: () => ({}),
    Separator: () => ({}),
    WWPoints: points('win'),
    BWPoints: points('blackWin'),
    WDPoints: points('draw'),
    BDPoints: points('blackDraw'),
    WLPoints: points('loss'),
    BLPoints: points('blackLoss'),
    ZPBPoints: points('zeroBye', 'absent'),
    HPBPoints: points('halfBye'),
    FPBPoints: points('fullBye'),
    PABPoints: points('pairingBye'),
    FWPoints: points('forfeitWin'),
    FLPoints: points('forfeitLoss'),
  },
};

/** In JaVaFo's files each point value has a fixed default. Ours would follow the values of a win and a draw. */
const JAVAFO_SCORING = {
  blackWin: 1,
  blackDraw: 0.5,
  blackLoss: 0,
  halfBye: 0.5,
  fullBye: 1,
  pairingBye: 1,
  forfeitWin: 1,
};

const KEYS_OF = {
  bbp: "bbpPairings' keys, which --dutch selects",
  javafo: "JaVaFo's keys, which apply without --dutch",
};

/** Reads the `Key=Value` lines of a generator's configuration file. */
function parseConfiguration(text: string, file: string, dialect: Dialect): Configuration {
  const settings = new Map(Object.entries(SETTINGS[dialect]).map(([key, setting]) => [key.toLowerCase(), setting]));
  // Neither program withdraws a player.
  let configuration: Configuration = { withdrawals: 0, scoring: dialect === 'javafo' ? JAVAFO_SCORING : {} };
  text.split(/\r\n?|\n/).forEach((written, index) => {
    const line = written.replace(/#.*/, '').trim();
    if (line === '') return;
    const [key = '', ...value] = line.split('=').map((part) => part.trim());
    const setting = settings.get(key.toLowerCase());
    const where = `${file}, line ${index + 1}`;
    if (!setting) {
      throw new Failure(
        `${where}: ${quote(key)} is not among ${KEYS_OF[dialect]}: ${Object.keys(SETTINGS[dialect]).join(', ')}.`,
      );
    }
    const change = setting(`${where}: ${key}`, value.join('='));
    configuration = {
      ...configuration,
      ...change,
      scoring: { ...configuration.scoring, ...change.scoring },
      byesPerRound: { ...configuration.byesPerRound, ...change.byesPerRound },
    };
  });
  return configuration;
}

/** Imitates `model`: its players, rounds and scoring, and its shares of draws, forfeits and byes. */
function configurationOf(model: Tournament): Configuration {
  const { players, scoring, tiebreaks } = model.toJSON();
  const cards = model.history().players.map(({ entries }) => entries);
  const share = <T>(items: readonly T[], test: (item: T) => boolean): number =>
    items.filter(test).length / (items.length || 1);
  const having = (...kinds: RoundEntry['kind'][]): number =>
    share(cards, (entries) => entries.some(({ kind }) => kinds.includes(kind)));
  const boards = cards.flat().filter(({ opponent, kind }) => opponent && kind !== 'pending');
  return {
    players,
    scoring,
    tiebreaks,
    rounds: model.currentRound || model.rounds,
    draws: share(
      boards.filter(({ played }) => played),
      ({ result }) => result === 0.5,
    ),
    forfeits: share(boards, ({ played }) => !played),
    halfByes: having('half-bye'),
    zeroByes: having('zero-bye', 'absent'),
    withdrawals: 0,
  };
}

export async function generate(call: EngineCall): Promise<void> {
  const { input: model, options } = call;
  // JaVaFo takes a seed in the place of the configuration file.
  const given = options.get('g');
  const [file, seed] = given !== undefined && isSeed(given) ? [undefined, given] : [given, options.get('s')];
  if (model !== undefined && file !== undefined) throw new Failure('Give a model file or a configuration, not both.');
  let configuration: Configuration = {};
  let system = call.system ?? pairingSystemById(DEFAULT_SYSTEM);
  if (file !== undefined) {
    configuration = parseConfiguration(await readText(file, { encoding: options.get('encoding') }), file, call.dialect);
  }
  if (model !== undefined) {
    const { tournament } = await open(call, model);
    configuration = configurationOf(tournament);
    system = tournament.system;
  }
  const render = (event: Tournament): string =>
    renderTournament(event, call.dialect === 'javafo' ? 'trf16' : 'trf', true);
  const tournament = simulate({ ...configuration, system, baku: options.has('b') }, seedFrom(seed), render);
  const output = beside(model ?? file, options.get('o') ?? STANDARD_STREAM);
  protectInput(model ?? file, output);
  await writeInPlace(output, render(tournament));
  const rounds = Array.from({ length: tournament.rounds }, (_, index) => index + 1);
  await writeChecklists(call, output, tournament, rounds, (round) => `Round #${round}.\n`);
}
