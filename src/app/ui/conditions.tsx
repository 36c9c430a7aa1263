// The one editor of conditions on players, such as a section's limits. The library saves a condition as a text.
import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { capitalized, type Player } from '../../core/index.js';
import type { EventView, SectionView } from '../../http/index.js';
import { clausesOf, type Term } from '../../text/condition-terms.js';
import { readCondition, type Condition } from '../../text/conditions.js';
import { dateText, yearOf } from '../../text/dates.js';
import { cellOf, fieldAmong, fieldsOf } from '../../text/fields.js';
import { FIDE_TITLES, sexOf } from '../../text/people.js';
import { EventContext } from '../hooks.js';
import { conditions as words, fieldName } from '../words/people.js';
import { Input, Select } from './fields.js';
import { ListField, type DataProps } from './list.js';

/** One comparison of a condition. */
interface Rule {
  /** `or` makes it an alternative to the rule before it. */
  joiner: string;
  column: string;
  /** The column as a saved condition spells it. It is written back as it was, since another spelling may mean another column. */
  spelling?: string;
  /** A comparison such as `<=`, or `rated` or `unrated`, which take no value. */
  sign: string;
  value: string;
  /** The day on which an age is taken. */
  on?: string;
}

/** The columns that have controls of their own. */
const BUILT_IN = ['rating', 'age', 'birthDate', 'sex', 'title'];

/** The API lets only the chief choose players by any other column, since that could reveal private data. */
const PRINTED = ['rating', 'title', 'club', 'federation'];

/** Fields that are no use for grouping or choosing players. */
const NOT_OFFERED = ['name', 'fideId', 'fixedBoard', 'k', 'qualifiedAs', 'awayTimes', 'noHalfByes', 'housePlayer'];

const takesValue = (sign: string): boolean => !sign.endsWith('rated');

const isAge = (column: string): boolean => /^age$/i.test(column);

/** `fields` are those of the entry list, whose own column comes before a built-in one with the same meaning. */
function ruleOf({ column, sign, value, on }: Term, index: number, fields: readonly string[]): Rule {
  const field = isAge(column) ? 'age' : (fieldAmong([...BUILT_IN, ...fields], column) ?? column);
  return {
    joiner: index > 0 ? 'or' : 'and',
    column: field,
    spelling: column,
    sign: value === '' ? (sign === '=' ? 'unrated' : 'rated') : sign,
    value: (field === 'sex' && sexOf(value)) || value,
    on: on && dateText(on),
  };
}

function rulesOf(text: string | undefined, fields: readonly string[]): Rule[] {
  try {
    return text ? clausesOf(text).flatMap((terms) => terms.map((term, index) => ruleOf(term, index, fields))) : [];
  } catch {
    // An address can hold any text. The screen that uses it shows why it is refused.
    return [];
  }
}

function textOf(rules: Rule[]): string | undefined {
  const terms = rules.map(({ joiner, column, spelling = column, sign, value, on }, index) => {
    const comparison = `${spelling}${sign}${value.trim()}${on ? ` on ${on}` : ''}`;
    return (index === 0 ? '' : joiner === 'or' ? ' or ' : ', ') + (takesValue(sign) ? comparison : sign);
  });
  return terms.join('') || undefined;
}

const peopleIn = ({ players }: SectionView): Player[] => players.map((it) => it.entry ?? it);

/** Reads a condition as the library does for this section. It is `undefined` if the library would refuse it. */
function conditionFor(text: string, view: EventView, { organiser, roundDates }: SectionView): Condition | undefined {
  const { settings = { seeding: 'rating' } as const } = organiser ?? {};
  const details = { ...view.details, roundDates, ...organiser?.settings.details };
  try {
    return readCondition(text, { settings, details, players: view.sections.flatMap(peopleIn) });
  } catch {
    return undefined;
  }
}

/** A condition in the words of the printed sheets, such as `Under 1600 or unrated`. */
export const conditionText = (text: string, view: EventView, section: SectionView): string =>
  capitalized(conditionFor(text, view, section)?.words ?? text);

/** Names those who meet a condition, so that the user sees a wrong one before saving it. */
function whoMeets(text: string, view: EventView, sections: readonly SectionView[]): string | undefined {
  const people = sections.flatMap(peopleIn);
  const meeting: Player[] = [];
  for (const section of sections) {
    const condition = conditionFor(text, view, section);
    if (!condition) return undefined;
    meeting.push(...peopleIn(section).filter((person) => condition.holds(person)));
  }
  // In an event of teams, a condition may be about their members.
  if (people.length === 0 || people.some(({ roster }) => roster)) return undefined;
  return words.metBy(
    meeting.map(({ id, name = id }) => name),
    people.length,
  );
}

/** Everyone in the open event, with all the fields that the user may see. */
export const usePeople = (): Player[] => useContext(EventContext)?.view.sections.flatMap(peopleIn) ?? [];

/** The columns by which these people can be grouped, with `chosen` among them. */
export function columnOptions(people: readonly Player[], chosen = 'club'): [string, string][] {
  const own = fieldsOf(people).filter((field) => ![...BUILT_IN, ...NOT_OFFERED, 'number', 'status'].includes(field));
  return [...new Set(['club', 'federation', ...own, chosen])].map((field) => [field, fieldName(field)]);
}

function signsOf(column: string): Record<string, string> {
  if (column === 'rating') return { ...words.numberSigns, ...words.ratedSigns, ...words.equalSigns };
  if (column === 'age') return { ...words.numberSigns, ...words.equalSigns };
  if (column === 'birthDate') return { ...words.dateSigns, ...words.equalSigns };
  return BUILT_IN.includes(column) ? words.equalSigns : { ...words.equalSigns, ...words.numberSigns };
}

interface RuleProps {
  rule: Rule;
  people: readonly Player[];
  change: (changes: Partial<Rule>) => void;
}

function ValueControls({ rule: { column, value, on }, people, change }: RuleProps): VNode {
  const field = {
    label: words.value,
    value,
    required: true,
    onChange: (text: string) => {
      change({ value: text });
    },
  };
  if (column === 'sex') return <Select {...field} options={words.sexes} />;
  if (column === 'rating') return <Input {...field} type="number" />;
  if (column === 'birthDate') return <Input {...field} placeholder={words.year} />;
  if (column === 'age') {
    return (
      <>
        <Input {...field} type="number" />
        <span aria-hidden="true">{words.on}</span>
        <Input
          type="date"
          label={words.cutOff}
          value={on}
          onChange={(day) => {
            change({ on: day });
          }}
        />
      </>
    );
  }
  const cells = column === 'title' ? FIDE_TITLES : people.map((person) => cellOf(person, column)).sort();
  return <Input {...field} suggestions={[...new Set(cells)].filter(Boolean)} />;
}

interface ConditionProps extends DataProps<string> {
  /** The entries of an event that is not made yet. */
  people?: readonly Player[];
  /** The one section that the condition is for. */
  section?: SectionView;
}

/** Its value is the condition's text, and is `undefined` for everyone. */
export function ConditionField(props: ConditionProps): VNode {
  const entered = usePeople();
  const { people = entered, section, value, ...field } = props;
  const [text, setText] = useState(value);
  const fields = fieldsOf(people);
  const event = useContext(EventContext);
  const isAllowed = (column: string): boolean => !event || event.access.role === 'chief' || PRINTED.includes(column);
  const year = yearOf(event?.view.details.startDate) ?? new Date().getFullYear();
  // Without a day, the library takes the age from the list's own Age column.
  const hasOnlyAges = fields.some(isAge) && !fields.includes('birthDate');
  const born = fieldAmong(['birthDate', ...fields], 'born') === 'birthDate' ? 'born' : undefined;
  const freshRule = (column: string): Omit<Rule, 'joiner'> => ({
    column,
    spelling: column === 'birthDate' ? born : undefined,
    sign: Object.keys(signsOf(column))[0] ?? '=',
    value: column === 'sex' ? 'w' : '',
    on: column === 'age' && !hasOnlyAges ? `${year}-01-01` : undefined,
  });
  const row = (rule: Rule, change: RuleProps['change'], index: number): VNode => {
    const others = columnOptions(people, BUILT_IN.includes(rule.column) ? undefined : rule.column);
    const columns = [...Object.entries(words.columns), ...others.filter(([column]) => !isAge(column))].filter(
      ([column]) => isAllowed(column),
    );
    return (
      <>
        {index > 0 && (
          <div class={`joiner ${rule.joiner}`}>
            <Select
              label={words.joiner}
              options={words.joiners}
              value={rule.joiner}
              onChange={(joiner) => {
                change({ joiner });
              }}
            />
          </div>
        )}
        <Select
          label={words.column}
          options={columns}
          value={rule.column}
          onChange={(it) => {
            change(freshRule(it));
          }}
        />
        <Select
          label={words.sign}
          options={signsOf(rule.column)}
          value={rule.sign}
          onChange={(sign) => {
            change({ sign });
          }}
        />
        {takesValue(rule.sign) && <ValueControls key={rule.column} rule={rule} people={people} change={change} />}
      </>
    );
  };
  const sections = section ? [section] : (event?.view.sections.filter(({ stage }) => stage === undefined) ?? []);
  const joiners = new Set(
    rulesOf(text, fields)
      .slice(1)
      .map(({ joiner }) => joiner),
  );
  const hints = [joiners.size > 1 && words.orFirst, text && event && whoMeets(text, event.view, sections)];
  return (
    <ListField
      {...field}
      items={rulesOf(value, fields)}
      hint={hints.filter(Boolean).join(' ') || undefined}
      onChange={(changed) => {
        setText(changed);
        field.onChange?.(changed);
      }}
      look="conditions"
      write={textOf}
      add={words.add}
      empty={words.everyone}
      blank={{ joiner: 'and', ...freshRule('rating') }}
      row={row}
    />
  );
}
