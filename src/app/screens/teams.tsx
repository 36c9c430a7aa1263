// How individual players are added up into teams, for the team table and for team prizes.
import type { VNode } from 'preact';
import { compact, type TeamRules } from '../../core/index.js';
import { columnOptions, ConditionField, usePeople } from '../ui/conditions.js';
import { Input, Select, type Values } from '../ui/fields.js';
import { ListField } from '../ui/list.js';
import { teams as words } from '../words/papers.js';
import { TiebreaksField } from './tiebreaks.js';

/** A quota with one limit. The library's may have both, and is then two rows. */
interface QuotaRow {
  limit: string;
  count: number;
  condition?: string;
}

const LIMITS = ['atLeast', 'atMost'] as const;

const quotaRow = ({ limit, count, condition }: QuotaRow, change: (changes: Partial<QuotaRow>) => void): VNode => (
  <>
    <Select
      label={words.limit}
      options={words.limits}
      value={limit}
      onChange={(it) => {
        change({ limit: it });
      }}
    />
    <Input
      type="number"
      label={words.count}
      value={count}
      required
      onChange={(it) => {
        change({ count: Number(it) });
      }}
    />
    <ConditionField
      label={words.who}
      value={condition}
      required
      onChange={(it) => {
        change({ condition: it });
      }}
    />
  </>
);

export function TeamFields({ rules }: { rules?: TeamRules }): VNode {
  const quotas = (rules?.quotas ?? []).flatMap(({ condition, ...limits }) =>
    LIMITS.flatMap((limit): QuotaRow[] =>
      limits[limit] === undefined ? [] : [{ limit, count: limits[limit], condition }],
    ),
  );
  return (
    <>
      <Select name="by" label={words.by} options={columnOptions(usePeople(), rules?.by)} value={rules?.by} />
      <Input name="best" type="number" label={words.best} value={rules?.best} placeholder="4" />
      <Input name="minMembers" type="number" label={words.minMembers} value={rules?.minMembers} placeholder="1" />
      <ListField
        name="quotas"
        label={words.quotas}
        items={quotas}
        write={(rows) => rows.map(({ limit, count, condition }) => ({ condition, [limit]: count }))}
        add={words.addQuota}
        blank={{ limit: 'atLeast', count: 1, condition: 'sex=w' }}
        row={quotaRow}
      />
      <TiebreaksField
        name="teamTiebreaks"
        label={words.tiebreaks}
        hint={words.tiebreaksHint}
        value={rules?.teamTiebreaks ?? ['countback', 'places']}
        more={words.ownTiebreaks}
      />
    </>
  );
}

export const readTeams = (values: Values): TeamRules =>
  compact({
    by: values.needed('by'),
    best: values.number('best'),
    minMembers: values.number('minMembers'),
    quotas: values.data<TeamRules['quotas']>('quotas'),
    teamTiebreaks: values.data<string[]>('teamTiebreaks'),
  });
