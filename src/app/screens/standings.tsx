// The standings, and the other tables that rank.
import type { VNode } from 'preact';
import { useEvent } from '../hooks.js';
import { isForTeams } from '../matches.js';
import { route, setParameters } from '../route.js';
import { Heading, Note, Opener } from '../ui/basics.js';
import { Select } from '../ui/fields.js';
import { LiveReport, PrintButton, WhyDialog } from '../ui/report.js';
import { common } from '../words/common.js';
import { standings as words } from '../words/papers.js';
import { shell } from '../words/shell.js';
import { terms } from '../words/terms.js';
import { useCatalog } from './catalog.js';
import { openPlayer } from './player.js';
import { chosenQuery, NO_CHOICES, SheetOptions } from './sheet-options.js';

/** What the codes above the tie-breaks stand for. */
function Legend({ tiebreaks }: { tiebreaks: readonly string[] }): VNode {
  const names = new Map(useCatalog()?.tiebreaks.map(({ code, name }) => [code, name]));
  const codes = new Set(tiebreaks.map((code) => code.replace(/[/:].*/, '')));
  return (
    <small>
      {[...codes]
        .filter((code) => names.has(code))
        .map((code) => `${code}: ${names.get(code) ?? ''}`)
        .join(' · ')}
    </small>
  );
}

export function Standings(): VNode {
  const { view, section } = useEvent();
  const given = (name: string): string | undefined => route.value.query.get(name) ?? undefined;
  const unsuited = [
    terms.areTeams && 'teams',
    !isForTeams(section) && 'board-prizes',
    view.kind === 'tournament' && 'overall',
  ];
  const views = Object.entries(words.views).filter(([it]) => !unsuited.includes(it));
  const table = views.find(([it]) => it === given('table'))?.[0] ?? 'standings';
  const type = table === 'overall' ? 'standings' : table;
  const base = { section: section.id || undefined, round: given('round') };
  const offered = useCatalog()?.reports.find((it) => it.type === type)?.options ?? [];
  // The screen has its own choice between a section's table and the overall one.
  const takes = offered.filter((name) => (table === 'overall' ? name === 'only' : name !== 'stages'));
  const own = table === 'overall' ? {} : { ...base, stages: table === 'standings' ? false : undefined };
  const query = { ...own, ...chosenQuery(takes) };
  const rounds = Array.from(
    { length: section.currentRound },
    (_, index) => [index + 1, common.roundNumber(index + 1)] as const,
  );
  const isContinued = view.stages.some(
    ({ from, state }) => from.includes(section.stage ?? section.id) && (state === 'started' || state === 'complete'),
  );
  const why = (id: string, name: string): VNode => (
    <Opener
      label={words.whyRank}
      about={name}
      look="quiet small"
      dialog={<WhyDialog title={words.whyRankOf(name)} type="rank" query={{ ...base, player: id }} />}
    />
  );
  return (
    <>
      <Heading title={shell.screens.standings}>
        <PrintButton type={type} query={query} />
      </Heading>
      <div class="actions spaced no-print">
        <Select
          label={words.view}
          value={table}
          options={views}
          onChange={(it) => {
            setParameters({ ...NO_CHOICES, table: it });
          }}
        />
        {table !== 'overall' && (
          <Select
            label={words.after}
            value={given('round') ?? ''}
            options={[['', words.latest], ...rounds]}
            onChange={(round) => {
              setParameters({ round });
            }}
          />
        )}
        <SheetOptions type={type} takes={takes} />
      </div>
      {table === 'standings' && isContinued && (
        <Note>
          {words.beforeStages}
          <button
            onClick={() => {
              setParameters({ ...NO_CHOICES, table: 'overall' });
            }}
          >
            {words.withStages}
          </button>
        </Note>
      )}
      <LiveReport
        type={type}
        query={query}
        onName={
          type === 'standings' || type === 'wall-chart'
            ? (id) => {
                openPlayer(id, section.id);
              }
            : undefined
        }
        extra={
          // The explanation uses the event's own tie-breaks, so it would not fit a table that is ranked by others.
          table === 'standings' && !given('tiebreaks')
            ? { heading: words.whyRank, cell: ({ id, name }) => why(String(id), String(name)) }
            : undefined
        }
      />
      {table === 'standings' && <Legend tiebreaks={given('tiebreaks')?.split(',') ?? section.tiebreaks} />}
    </>
  );
}
