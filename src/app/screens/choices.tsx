// The fields that say how a tournament is played, for a new event, a new section and the settings.
import type { VNode } from 'preact';
import {
  compact,
  type Color,
  type EventDetails,
  type MatchScore,
  type Scoring,
  type Seeding,
} from '../../core/index.js';
import type { PlayChoices } from '../../desk/action-types.js';
import type { Catalog, Created, SectionView } from '../../http/index.js';
import { useAnswer } from '../hooks.js';
import { ask } from '../server.js';
import { Check, Input, Select, type Values } from '../ui/fields.js';
import { common } from '../words/common.js';
import { setup as words } from '../words/setup.js';
import { systemOptions } from './catalog.js';
import { OptionFields, type OptionValues } from './options.js';
import { TiebreaksField } from './tiebreaks.js';

/** The choices on which the other fields depend. */
export interface Kind {
  /** Empty for chess, and `other` for a game without rules of its own. */
  game: string;
  /** Empty for the game's own. */
  system: string;
  teams: boolean;
  /** Of the system if one is chosen, and otherwise of the game. */
  options?: OptionValues;
}

export const CHESS_SWISS: Kind = { game: '', system: 'dutch', teams: false };

const USUAL_BOARDS = 4;

/** What the catalog says of the chosen system or, without one, of the game. */
export const offerOf = ({ systems, games }: Catalog, { game, system }: Kind): Catalog['systems'][number] | undefined =>
  systems.find(({ id }) => id === system) ?? games.find(({ id }) => id === game);

interface KindProps {
  kind: Kind;
  onChange: (kind: Kind) => void;
}

const KindOptions = ({ kind, onChange, part }: KindProps & { part: 'main' | 'rare' }): VNode => (
  <OptionFields
    of={kind.system || kind.game}
    part={part}
    values={kind.options}
    onChange={(options) => {
      onChange({ ...kind, options });
    }}
  />
);

/** `hasOwnLength` leaves out the number of rounds, which quads do not take. */
export function KindFields(props: KindProps & { catalog: Catalog; rounds?: number; hasOwnLength?: boolean }): VNode {
  const { catalog, kind, onChange, rounds = 5, hasOwnLength } = props;
  const games = catalog.games.filter(({ id }) => !catalog.systems.some((system) => system.id === id));
  const preset = games.find(({ id }) => id === kind.game);
  const { format, teams: needsTeams } = offerOf(catalog, kind) ?? {};
  const chooseGame = (game: string): void => {
    const system = games.some(({ id }) => id === game) ? '' : kind.system || CHESS_SWISS.system;
    onChange({ game, system, teams: false });
  };
  const chooseSystem = (system: string): void => {
    const isForTeams = offerOf(catalog, { ...kind, system })?.teams ?? false;
    onChange({ game: kind.game, system, teams: isForTeams || (kind.teams && system !== CHESS_SWISS.system) });
  };
  const chooseTeams = (teams: boolean): void => {
    const swiss = teams ? 'team-swiss' : CHESS_SWISS.system;
    onChange(
      format === 'swiss' && needsTeams !== teams ? { game: kind.game, system: swiss, teams } : { ...kind, teams },
    );
  };
  return (
    <>
      <Select
        label={words.game}
        value={kind.game}
        onChange={chooseGame}
        options={[
          ['', words.chess],
          ...games.map(({ id, name }) => [id, words.games[id] ?? name] as const),
          ['other', words.otherGame],
        ]}
      />
      {kind.game === 'other' && <Input name="sport" label={words.sport} required />}
      <Select
        label={words.system}
        value={kind.system}
        onChange={chooseSystem}
        options={[
          ...(preset ? [['', words.gameSystem(words.formats[preset.format])] as const] : []),
          ...systemOptions(catalog, kind.system),
        ]}
      />
      {format === 'swiss' && !hasOwnLength && (
        <Input name="rounds" type="number" label={words.rounds} hint={words.roundsHint} value={rounds} />
      )}
      <KindOptions kind={kind} onChange={onChange} part="main" />
      {!preset && <Check key={String(kind.teams)} label={words.teams} checked={kind.teams} onChange={chooseTeams} />}
      {kind.teams && (
        <>
          <Input name="boards" type="number" label={words.boards} value={USUAL_BOARDS} required />
          <Select name="primary" label={words.primary} options={words.primaries} />
          <Check name="twice" label={words.twice} />
        </>
      )}
    </>
  );
}

type PointName = keyof typeof words.points;

const POINTS = Object.keys(words.points) as PointName[];
const MAIN_POINTS: readonly PointName[] = ['win', 'draw', 'loss'];

/** The fields for points. Without `scoring` they are empty, which means the usual value. */
export function PointFields({
  scoring,
  isSwiss,
  isChess,
}: {
  scoring?: Scoring;
  isSwiss: boolean;
  isChess: boolean;
}): VNode {
  const field = (name: PointName): VNode => (
    <Input
      key={name}
      name={name}
      type="number"
      label={words.points[name]}
      value={scoring?.[name]}
      // A saved value can be changed, but not taken away.
      required={scoring?.[name] !== undefined}
      placeholder={common.usual}
    />
  );
  const applies = (name: string): boolean => (name.endsWith('Bye') ? isSwiss : isChess || !name.startsWith('black'));
  return (
    <>
      {MAIN_POINTS.map(field)}
      <details class="whole">
        <summary>{words.morePoints}</summary>
        <div class="fields">{POINTS.filter((name) => !MAIN_POINTS.includes(name) && applies(name)).map(field)}</div>
      </details>
    </>
  );
}

/** The rules that can be changed at any time. `section` gives their values, and `isNew` says that they are only the usual ones. */
export function RuleFields({ section, isNew }: { section: SectionView; isNew?: boolean }): VNode {
  const { halfByes, initialColor } = section.organiser?.settings ?? {};
  const isSwiss = section.format === 'swiss';
  const isChess = section.sport === undefined;
  return (
    <>
      <TiebreaksField
        key={section.tiebreaks.join()}
        name="tiebreaks"
        label={words.tiebreaks}
        value={section.tiebreaks}
      />
      <PointFields scoring={isNew ? undefined : section.scoring} isSwiss={isSwiss} isChess={isChess} />
      {isSwiss && (
        <Input name="halfByes" type="number" label={words.halfByes} value={halfByes} placeholder={common.usual} />
      )}
      {isChess && <Select name="initialColor" label={words.firstColor} options={words.colors} value={initialColor} />}
    </>
  );
}

const choicesOf = ({ game, system, options }: Kind): PlayChoices => ({
  game: game === 'other' ? undefined : game || undefined,
  system: system || undefined,
  options,
});

/** The rules of a tournament that is not made yet. A trial run of the API tells their usual values. */
export function NewRuleFields({ kind, onChange }: KindProps): VNode {
  const body = {
    ...choicesOf(kind),
    sport: kind.game === 'other' ? kind.game : undefined,
    boards: kind.teams ? USUAL_BOARDS : undefined,
  };
  // Options that are half typed may be refused. The last answer then stays, and the user is told on sending the form.
  const { data } = useAnswer(async (): Promise<SectionView | undefined> => {
    const trial = (choices: PlayChoices): Promise<Created> => ask('events', { body: choices, query: { dryRun: true } });
    return (await trial(body).catch(() => trial({ ...body, options: undefined }))).sections[0];
  }, [JSON.stringify(body)]);
  return (
    <>
      {data && <RuleFields section={data} isNew />}
      <Select name="seeding" label={words.seeding} options={words.seedings} />
      <KindOptions kind={kind} onChange={onChange} part="rare" />
      {data?.format === 'swiss' && <Check name="baku" label={words.baku} />}
    </>
  );
}

/** The points that the user has changed. */
export function readScoring(values: Values): Scoring | undefined {
  const changed = POINTS.filter((name) => values.changed(name) && values.text(name));
  return changed.length > 0 ? Object.fromEntries(changed.map((name) => [name, values.number(name)])) : undefined;
}

function readColor(values: Values): Color {
  const chosen = values.text('initialColor');
  return chosen === 'drawn' ? (Math.random() < 0.5 ? 'white' : 'black') : (chosen as Color);
}

/** What the user has changed in `RuleFields`, apart from the limit on byes. */
export const readRules = (values: Values): Pick<PlayChoices, 'tiebreaks' | 'scoring' | 'initialColor'> =>
  compact({
    tiebreaks: values.changed('tiebreaks') ? values.data<string[]>('tiebreaks') : undefined,
    scoring: readScoring(values),
    initialColor: values.changed('initialColor') ? readColor(values) : undefined,
  });

export const readChoices = (values: Values, kind: Kind): PlayChoices => ({
  ...choicesOf(kind),
  ...readRules(values),
  sport: values.text('sport'),
  rounds: values.number('rounds'),
  boards: values.number('boards'),
  gamesPerBoard: values.flag('twice') && 2,
  primary: values.text('primary') as MatchScore | undefined,
  halfByes: values.number('halfByes'),
  seeding: values.text('seeding') as Seeding | undefined,
  baku: values.flag('baku'),
});

export const DETAILS = Object.keys(words.detailFields) as (keyof typeof words.detailFields)[];

/** A date field can show only a full date with dashes. A file from another program may have any other form. */
export const dateFieldType = (text = ''): 'date' | 'text' => (/^(\d{4}-\d\d-\d\d)?$/.test(text) ? 'date' : 'text');

export const DetailFields = ({ details = {} }: { details?: EventDetails }): VNode => (
  <>
    {DETAILS.map((name) => (
      <Input
        key={name}
        name={name}
        type={name.endsWith('Date') ? dateFieldType(details[name]) : 'text'}
        label={words.detailFields[name]}
        value={details[name]}
      />
    ))}
  </>
);
