// The controls for the options of each pairing system and game.
import type { VNode } from 'preact';
import { compact } from '../../core/index.js';
import { Check, Input, Select } from '../ui/fields.js';
import { common } from '../words/common.js';
import { options as words } from '../words/options.js';

/** The options that differ from their defaults, as the library takes them. */
export type OptionValues = Readonly<Record<string, unknown>>;

/** A number with its default, a box that sends `ticked`, or a choice whose first value is the default. */
type Control = { usual: number | string } | { ticked: unknown } | { among: readonly unknown[] };

type Controls = Partial<Record<keyof typeof words, Control>>;

const number = (usual: number | string = common.usual): Control => ({ usual });
const box = (ticked: unknown = true): Control => ({ ticked });
const choice = (...among: unknown[]): Control => ({ among });

const BRACKET: Controls = {
  bestOf: number(1),
  'byRound.final.bestOf': number(),
  ladder: choice(undefined, 2025, 2023, 2015),
  colors: box('better-seed'),
};

/** By the id of the system or the game. A name with dots is a path into the options. */
const CONTROLS: Partial<Record<string, Controls>> = {
  'round-robin': { cycles: number(1), swapLastRounds: box(false) },
  'double-round-robin': { swapLastRounds: box(false) },
  knockout: {
    ...BRACKET,
    thirdPlace: box(),
    places: box('all'),
    legs: box(2),
    'byRound.final.legs': box(1),
    awayGoals: box(),
    reseed: box(),
  },
  'double-elimination': {
    ...BRACKET,
    startInLosers: number(0),
    reset: box(false),
    grandFinal: box(false),
    dropIn: box('alternate'),
  },
  'random-swiss': { seed: number() },
  'us-chess': {
    alternationLimit: number(80),
    equalizationLimit: number(200),
    threeRunningLimit: number(),
    teammates: choice(undefined, 'within-groups', 'plus-two', 'apart'),
    teamField: choice(undefined, 'club', 'school', 'team'),
    acceleration: box('added-score'),
  },
  keizer: {
    topValue: number(),
    bye: number(0.5),
    absent: number(0.35),
    unexcused: number(),
    clubDuty: number(0.7),
    beforeEntry: number(),
    paidAbsences: number(),
    loss: number(0),
    removedOpponent: number(0.75),
    roundsBeforeRematch: number(),
    period: number(),
    passes: number(20),
    byeTo: choice(undefined, 'fewest-missed', 'lowest'),
    ownValue: box(false),
    recalculation: box('until-stable'),
    cycle: box('average'),
    forfeitWin: box('bye'),
    withdrawn: box('ranked'),
  },
  football: {
    cycles: number(1),
    ranking: choice(undefined, 'goal-difference-then-head-to-head', 'head-to-head', 'head-to-head-reapplied'),
    reapply: box(),
    waitForAllMatches: box(),
  },
  magic: { bestOf: number(3), seed: number(), teams: box(), floor: box(0.33), freezeDropped: box(false) },
  pokemon: {
    seed: number(),
    topCut: box(false),
    freezeDropped: box(false),
    headToHead: box('any'),
    rounded: box(),
    earnedByes: box(),
  },
  'table-tennis': { bestOf: number(5), cycles: number(1), teams: box(), walkoverScores: box(false) },
  scrabble: { byeSpread: number(50), cap: number() },
};

/** The options that most events decide on. The others are folded away. */
const MAIN = ['bestOf', 'cycles', 'thirdPlace', 'places', 'legs', 'reset', 'ranking'];

const valueAt = (values: unknown, path: string[]): unknown =>
  path.reduce((part, key) => (part as OptionValues | undefined)?.[key], values);

/** A copy with another value at the path. It is `undefined` once no value is left. */
function withValue(values: unknown, [key = '', ...rest]: string[], value: unknown): OptionValues | undefined {
  const inner = rest.length > 0 ? withValue(valueAt(values, [key]), rest, value) : value;
  const changed = compact({ ...(values as OptionValues | undefined), [key]: inner });
  return Object.keys(changed).length > 0 ? changed : undefined;
}

interface OptionProps {
  /** The id of the system or the game. */
  of: string;
  part: 'main' | 'rare';
  values: OptionValues | undefined;
  onChange: (values: OptionValues | undefined) => void;
}

export const hasRareOptions = (id: string): boolean => Object.keys(CONTROLS[id] ?? {}).some((it) => !MAIN.includes(it));

export function OptionFields({ of, part, values, onChange }: OptionProps): VNode {
  const shown = Object.entries(CONTROLS[of] ?? {}).filter(([name]) => MAIN.includes(name) === (part === 'main'));
  const fields = shown.map(([name, control]) => {
    const [label = '', ...labels] = [words[name as keyof Controls]].flat();
    const key = `${of}/${name}`;
    const path = name.split('.');
    const value = valueAt(values, path);
    const set = (changed: unknown): void => {
      onChange(withValue(values, path, changed));
    };
    if ('ticked' in control) {
      const { ticked } = control;
      return (
        <Check
          key={key}
          label={label}
          checked={value === ticked}
          onChange={(isOn) => {
            set(isOn ? ticked : undefined);
          }}
        />
      );
    }
    if ('among' in control) {
      const chosen = control.among.indexOf(value);
      // A saved value that is not on offer, such as a series of tie-break games, stays until another is chosen.
      const options = [...(chosen < 0 ? [[chosen, words.asSaved] as const] : []), ...labels.entries()];
      return (
        <Select
          key={key}
          label={label}
          options={options}
          value={chosen}
          onChange={(at) => {
            set(control.among[Number(at)]);
          }}
        />
      );
    }
    return (
      <Input
        key={key}
        type="number"
        label={label}
        placeholder={String(control.usual)}
        value={typeof value === 'number' ? value : undefined}
        onChange={(text) => {
          set(text === '' ? undefined : Number(text));
        }}
      />
    );
  });
  return <>{fields}</>;
}
