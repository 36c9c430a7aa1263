// The one editor of conditions on players, such as a section's limits. The library saves a condition as a text.
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { capitalized, type EventDetails, type Player } from '../../core/index.js';
import { clausesOf, type Term } from '../../text/condition-terms.js';
import { readCondition } from '../../text/conditions.js';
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

function ruleOf({ column, sign, value, on }: Term, index: number): Rule {
  const field = /^age$/i.test(column) ? 'age' : (fieldAmong(BUILT_IN, column) ?? column);
  return {
    joiner: index > 0 ? 'or' : 'and',
    column: field,
    sign: value === '' ? (sign === '=' ? 'unrated' : 'rated') : sign,
    value: (field === 'sex' && sexOf(value)) || value,
    on: on && dateText(on),
  };
}

function rulesOf(text: string | undefined): Rule[] {
  try {
    return text ? clausesOf(text).flatMap((terms) => terms.map(ruleOf)) : [];
  } catch {
    // An address can hold any text. The screen that uses it shows why it is refused.
    return [];
  }
}

function textOf(rules: Rule[]): string | undefined {
  const terms = rules.map(({ joiner, column, sign, value, on }, index) => {
    const comparison = `${column === 'birthDate' ? 'born' : column}${sign}${value.trim()}${on ? ` on ${on}` : ''}`;
    return (index === 0 ? '' : joiner === 'or' ? ' or ' : ', ') + (takesValue(sign) ? comparison : sign);
  });
  return terms.join('') || undefined;
}

/** A condition in the words of the printed sheets, such as `Under 1600 or unrated`. */
export function conditionText(text: string, details: EventDetails): string {
  try {
    return capitalized(readCondition(text, { settings: { seeding: 'rating' }, details }).words);
  } catch {
    // An age has no words while the event lacks the date to which it refers.
    return text;
  }
}

/** Everyone in the open event, with all the fields that the user may see. */
export const usePeople = (): Player[] =>
  useContext(EventContext)?.view.sections.flatMap(({ players }) => players.map((it) => it.entry ?? it)) ?? [];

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

/** Its value is the condition's text, and is `undefined` for everyone. `people` is for an event that is not made yet. */
export function ConditionField(props: DataProps<string> & { people?: readonly Player[] }): VNode {
  const entered = usePeople();
  const { people = entered, value, ...field } = props;
  const event = useContext(EventContext);
  const isAllowed = (column: string): boolean => !event || event.access.role === 'chief' || PRINTED.includes(column);
  const year = yearOf(event?.view.details.startDate) ?? new Date().getFullYear();
  const freshRule = (column: string): Omit<Rule, 'joiner'> => ({
    column,
    sign: Object.keys(signsOf(column))[0] ?? '=',
    value: column === 'sex' ? 'w' : '',
    on: column === 'age' ? `${year}-01-01` : undefined,
  });
  const row = (rule: Rule, change: RuleProps['change'], index: number): VNode => {
    const others = columnOptions(people, BUILT_IN.includes(rule.column) ? undefined : rule.column);
    const columns = [...Object.entries(words.columns), ...others].filter(([column]) => isAllowed(column));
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
  return (
    <ListField
      {...field}
      items={rulesOf(value)}
      look="conditions"
      write={textOf}
      add={words.add}
      empty={words.everyone}
      blank={{ joiner: 'and', ...freshRule('rating') }}
      row={row}
    />
  );
}
