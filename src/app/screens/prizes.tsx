// The prizes that an event gives, and who wins them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PrizeSharing, SavedPrizeCategory } from '../../core/index.js';
import type { EventView, HttpCommand, SectionView } from '../../http/index.js';
import { moneyText, readMoney, sumText } from '../../text/money.js';
import { useEvent } from '../hooks.js';
import { Empty, Heading, Opener, Table } from '../ui/basics.js';
import { ConditionField, conditionText } from '../ui/conditions.js';
import { Check, Input, Select, type Values } from '../ui/fields.js';
import { FormDialog } from '../ui/form.js';
import { ListField } from '../ui/list.js';
import { LiveReport, PrintButton } from '../ui/report.js';
import { common } from '../words/common.js';
import { prizes as words } from '../words/papers.js';
import { conditions, fieldName } from '../words/people.js';
import { shell } from '../words/shell.js';
import { Confirm } from './repair.js';
import { readTeams, TeamFields } from './teams.js';

/** The name of each trophy, which is empty for one that has none. */
const trophiesOf = ({ trophies = [] }: Partial<SavedPrizeCategory>): readonly string[] =>
  typeof trophies === 'number' ? Array.from({ length: trophies }, () => '') : trophies;

function prizesText(category: SavedPrizeCategory, currency: string | undefined): string {
  const { amounts = [], trophies = [] } = category;
  const cups = typeof trophies === 'number' ? [words.trophyCount(trophies)] : trophies;
  return [...amounts.map((amount) => sumText(amount, currency)), ...cups].join(', ');
}

function readCategory(values: Values, currency: string | undefined): SavedPrizeCategory {
  const amounts = values.all('amount').filter(Boolean);
  // Leaving out an empty place would move each later amount up by one.
  const empty = values.all('amount').slice(0, amounts.length).indexOf('');
  if (empty >= 0) throw new Error(words.emptyPlace(empty + 1));
  const names = values.all('trophy');
  if (amounts.length + names.length === 0) throw new Error(words.nothingGiven);
  return {
    name: values.needed('name'),
    amounts: amounts.length > 0 ? amounts.map((text) => readMoney(String(Number(text)), currency)) : undefined,
    trophies: names.some(Boolean) ? names.map((name) => name || words.trophy) : names.length || undefined,
    only: values.data<string>('only'),
    teams: values.flag('forTeams') && readTeams(values),
    extra: values.flag('extra'),
  };
}

const enteredIn = ({ sections }: EventView): SectionView[] => sections.filter(({ stage }) => stage === undefined);

/** Groups that lead to one stage pay their prizes once, but only as long as all of them have the same list. */
function sharesPrizes(view: EventView, section: SectionView): boolean {
  const groups = enteredIn(view);
  const lists = new Set(groups.map(({ organiser }) => JSON.stringify(organiser?.settings.prizes)));
  const haveOneStage = view.stages.some(({ from }) => groups.every(({ id }) => from.includes(id)));
  return section.stage === undefined && groups.length > 1 && haveOneStage && lists.size === 1;
}

/** What `editPrizes` cannot do: rename a category in its place, which decides between equal prizes, and unset the sharing. */
function amended({ id, organiser }: SectionView, values: Values, oldName?: string): HttpCommand[] {
  const { prizes } = organiser?.settings ?? {};
  if (!prizes || !(values.changed('sharing') || (oldName && values.changed('name')))) return [];
  const categories = prizes.categories.map((it) => (it.name === oldName ? { ...it, name: values.needed('name') } : it));
  const sharing = values.changed('sharing') ? undefined : prizes.sharing;
  return [{ type: 'setPrizes', section: id, prizes: { ...prizes, sharing, categories } }];
}

function CategoryDialog({ section, category }: { section: SectionView; category?: SavedPrizeCategory }): VNode {
  const { view } = useEvent();
  const { currency, sharing, categories = [] } = section.organiser?.settings.prizes ?? {};
  const [isForTeams, setForTeams] = useState(category?.teams !== undefined);
  const amounts = category ? (category.amounts ?? []).map((it) => String(Number(moneyText(it, currency)))) : [''];
  const commands = (values: Values): HttpCommand[] => {
    const name = values.needed('name');
    // A category of the same name would be replaced without a word.
    if (
      name !== category?.name &&
      categories.some((it) => it !== category && it.name.toLowerCase() === name.toLowerCase())
    ) {
      throw new Error(words.taken(name));
    }
    const code = values.text('currency')?.toUpperCase() ?? currency;
    const eachSection = values.flag('eachSection');
    const sections = eachSection ? enteredIn(view) : view.sections.filter(({ id }) => id === section.id);
    const edit: HttpCommand = {
      type: 'editPrizes',
      section: eachSection ? undefined : section.id,
      eachSection,
      categories: [readCategory(values, code)],
      currency: code,
      sharing: values.text('sharing') as PrizeSharing | undefined,
    };
    return [...sections.flatMap((it) => amended(it, values, category?.name)), edit];
  };
  return (
    <FormDialog title={category ? words.edit : words.add} action={common.save} commands={commands} wide>
      <Input
        name="name"
        label={words.category}
        value={category?.name ?? (categories.length > 0 ? '' : words.categoryDefault)}
        required
      />
      <Input
        name="currency"
        label={words.currency}
        value={currency}
        placeholder={words.currencyExample}
        required={currency !== undefined}
        suggestions={['EUR', 'USD', 'GBP']}
      />
      <Select name="sharing" label={words.sharing} options={words.sharings} value={sharing} />
      <ConditionField name="only" label={words.only} value={category?.only} section={section} />
      <div class="fields two whole">
        <ListField
          label={words.amounts}
          items={amounts.map((text) => ({ text }))}
          add={words.addAmount}
          blank={{ text: '' }}
          ordered
          row={({ text }, _, index) => (
            <Input name="amount" type="number" label={words.amount(index + 1)} value={text} />
          )}
        />
        <ListField
          label={words.trophies}
          items={trophiesOf(category ?? {}).map((text) => ({ text }))}
          add={words.addTrophy}
          blank={{ text: '' }}
          ordered
          row={({ text }, _, index) => (
            <Input name="trophy" label={words.trophyName(index + 1)} placeholder={words.trophy} value={text} />
          )}
        />
      </div>
      <Check name="extra" label={words.extra} checked={category?.extra} />
      {enteredIn(view).length > 1 && section.stage === undefined && (
        <Check name="eachSection" label={words.eachSection} checked={sharesPrizes(view, section)} />
      )}
      <Check name="forTeams" label={words.forTeams} checked={isForTeams} onChange={setForTeams} />
      {isForTeams && <TeamFields rules={category?.teams} />}
    </FormDialog>
  );
}

export function Prizes(): VNode {
  const { view, section } = useEvent();
  const { currency, categories = [] } = section.organiser?.settings.prizes ?? {};
  const query = { section: section.id || undefined };
  const winnersOf = ({ only, teams }: SavedPrizeCategory): string =>
    [teams && words.teamsBy(fieldName(teams.by)), only && conditionText(only, view, section)]
      .filter(Boolean)
      .join(' · ');
  const removal = ({ name }: SavedPrizeCategory): HttpCommand[] =>
    (sharesPrizes(view, section) ? enteredIn(view) : [section]).map(({ id }) => ({
      type: 'editPrizes',
      section: id,
      remove: [name],
    }));
  return (
    <>
      <Heading title={shell.screens.prizes}>
        {categories.length > 0 && (
          <PrintButton type={section.currentRound > 0 ? 'prizes' : 'prize-fund'} query={query} />
        )}
        <Opener label={words.add} look="primary" dialog={<CategoryDialog section={section} />} />
      </Heading>
      {categories.length === 0 ? (
        <div class="card">
          <Empty text={words.none} />
        </div>
      ) : (
        <Table label={words.list} headings={words.headings} stacks>
          {categories.map((category) => (
            <tr key={category.name}>
              <th scope="row">
                <bdi>{category.name}</bdi>
              </th>
              <td>{winnersOf(category) || conditions.everyone}</td>
              <td>{prizesText(category, currency)}</td>
              <td class="tools">
                <Opener
                  label={common.edit}
                  about={category.name}
                  look="quiet"
                  dialog={<CategoryDialog section={section} category={category} />}
                />
                <Confirm
                  label={common.remove}
                  about={category.name}
                  look="quiet"
                  text={words.removeText}
                  danger
                  command={removal(category)}
                />
              </td>
            </tr>
          ))}
        </Table>
      )}
      {categories.length > 0 && section.currentRound > 0 && <LiveReport type="prizes" query={query} />}
    </>
  );
}
