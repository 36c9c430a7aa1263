// Every sheet that the API has, with a preview.
import type { VNode } from 'preact';
import { useEvent } from '../hooks.js';
import { isForTeams } from '../matches.js';
import { route, setParameters } from '../route.js';
import { Empty, Heading, Waiting } from '../ui/basics.js';
import { Select, type Options } from '../ui/fields.js';
import { byName } from '../ui/people.js';
import { DownloadButton, LiveReport, PrintButton } from '../ui/report.js';
import { common } from '../words/common.js';
import { print as words } from '../words/papers.js';
import { shell } from '../words/shell.js';
import { terms } from '../words/terms.js';
import { useCatalog } from './catalog.js';
import { chosenQuery, NO_CHOICES, SheetOptions } from './sheet-options.js';

const ALL = '*';

export function Print(): VNode {
  const { view, section } = useEvent();
  const catalog = useCatalog();
  if (!catalog) return <Waiting />;
  const given = (name: string): string | undefined => route.value.query.get(name) ?? undefined;
  const isChess = view.sections.some(({ sport }) => sport === undefined);
  const suits: Partial<Record<string, boolean>> = {
    bracket: view.sections.some(({ format }) => format === 'knockout'),
    teams: !terms.areTeams,
    ratings: isChess,
    norms: isChess,
    'board-prizes': view.sections.some(isForTeams),
    sections: view.kind === 'competition',
    everyone: view.kind === 'competition',
  };
  const offered = catalog.reports.filter(({ type }) => suits[type] ?? true);
  const wanted = given('sheet') ?? (section.currentRound > 0 ? 'pairings' : 'starting-list');
  const { type = '', options = [], formats = [] } = offered.find((it) => it.type === wanted) ?? offered[0] ?? {};

  const people = byName(section.players).map(({ id, name }) => [id, name] as const);
  const rounds = Array.from(
    { length: section.currentRound },
    (_, index) => [index + 1, common.roundNumber(index + 1)] as const,
  );
  const choices: Record<string, [label: string, options: Options]> = {
    round: [common.round, [['', words.latest], ...rounds]],
    player: [terms.Player, type === 'card' ? people : [['', words.everyone], ...people]],
    paper: [words.paper, words.papers],
    kind: [words.kind, words.kinds],
  };
  const asked = Object.entries(choices).filter(([name]) => options.includes(name));
  const chosen = (name: string): string | undefined =>
    given(name) ?? (name === 'player' && type === 'card' ? people[0]?.[0] : undefined);
  const isForAll = given('section') === ALL || !options.includes('section');
  const query = {
    section: isForAll ? undefined : section.id || undefined,
    byBoard: options.includes('byBoard') || undefined,
    ...Object.fromEntries(asked.map(([name]) => [name, chosen(name)])),
    ...chosenQuery(options),
  };
  return (
    <>
      <Heading title={shell.screens.print}>
        {formats.includes('csv') && (
          <DownloadButton label={words.csv} path={`reports/${type}.csv`} query={query} ending={`-${type}.csv`} />
        )}
        {formats.includes('svg') && (
          <DownloadButton label={words.svg} path={`reports/${type}.svg`} query={query} ending={`-${type}.svg`} />
        )}
        <DownloadButton label={words.html} path={`reports/${type}.html`} query={query} ending={`-${type}.html`} />
        <PrintButton type={type} query={query} primary />
      </Heading>
      <div class="actions spaced no-print">
        <Select
          label={words.sheet}
          value={type}
          options={offered.map((it) => [it.type, words.sheetName(it.type) ?? it.name] as const)}
          onChange={(sheet) => {
            setParameters({ ...NO_CHOICES, sheet, player: undefined });
          }}
        />
        {view.sections.length > 1 && options.includes('section') && (
          <Select
            label={common.section}
            value={isForAll ? ALL : section.id}
            options={[[ALL, words.allSections], ...view.sections.map(({ id }) => [id, id] as const)]}
            onChange={(id) => {
              setParameters({ section: id, player: undefined, round: undefined });
            }}
          />
        )}
        {asked.map(([name, [label, list]]) => (
          <Select
            key={name}
            label={label}
            options={list}
            value={chosen(name)}
            onChange={(value) => {
              setParameters({ [name]: value });
            }}
          />
        ))}
        <SheetOptions type={type} takes={options} />
      </div>
      {type === 'bracket' ? <Empty text={words.onPaper} /> : <LiveReport type={type} query={query} />}
    </>
  );
}
