// A bracket whose matches take results.
import type { VNode } from 'preact';
import type { MatchView } from '../../http/index.js';
import type { BracketMatch } from '../../pairing/index.js';
import { opens } from '../dialogs.js';
import { useEvent, useFeed } from '../hooks.js';
import { isPlayable, sideName, sidesText, whiteFirst } from '../matches.js';
import { isAtLeast } from '../screen.js';
import { Empty, Heading, Scroll, Waiting } from '../ui/basics.js';
import { pointsText, PrintButton } from '../ui/report.js';
import { match as words } from '../words/play.js';
import { shell } from '../words/shell.js';
import { MatchDialog } from './match.js';

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

function Box({ match, drawn }: { match: MatchView; drawn: BracketMatch }): VNode {
  const event = useEvent();
  const isStaff = isAtLeast(event, 'desk');
  const seated = whiteFirst(match, event.section);
  const label = [match.name, sidesText(seated), seated.result].filter(Boolean).join(', ');
  return (
    <button
      class={isPlayable(match) && match.state !== 'decided' ? 'box open' : 'box'}
      title={label}
      disabled={!isStaff}
      onClick={opens(<MatchDialog match={match} />)}
    >
      <i class="unseen">{match.name}: </i>
      {match.sides.map((side, index) => {
        // A leg lists its home side first, which need not be the upper side of the drawing.
        const { seed, score: soFar } = drawn.sides.find(({ player }) => player === side.player) ?? {};
        const score = match.score?.[index] ?? soFar;
        const shootout = match.shootout?.[index];
        return (
          <span
            key={index}
            class={side.player === undefined ? 'muted' : side.player === drawn.winner ? 'winner' : undefined}
          >
            <small>{seed}</small>
            <bdi>{sideName(side)}</bdi>
            <b>
              {score !== undefined && pointsText(score)}
              {shootout !== undefined && ` (${shootout})`}
            </b>
          </span>
        );
      })}
    </button>
  );
}

export function Bracket(): VNode {
  const { section } = useEvent();
  const query = { section: section.id || undefined };
  const { data, error } = useFeed<{ matches: BracketMatch[] }>('reports/bracket', query);
  const listed = new Map(section.matches.map((it) => [`${it.round}/${it.board}`, it]));
  const matchOf = ({ round = 0, board = 0 }: BracketMatch): MatchView | undefined => listed.get(`${round}/${board}`);
  const parts = grouped(data?.matches ?? [], ({ bracket, id }) =>
    bracket === 'places' ? id.split('-')[0] : bracket === 'reset' ? 'grand-final' : bracket,
  );
  const trees = parts.map((part) =>
    grouped(part, ({ bracket, bracketRound }) => `${bracket}${bracketRound}`).filter((column) => column.some(matchOf)),
  );
  return (
    <>
      <Heading title={shell.screens.bracket}>
        <PrintButton type="bracket" query={query} />
      </Heading>
      {section.players.length < 2 ? (
        <Empty text={words.bracketEmpty} />
      ) : data ? (
        <p class="muted no-print">{words.bracketHint}</p>
      ) : (
        <Waiting error={error} />
      )}
      {trees.map((columns, index) => {
        const part = columns[0]?.[0]?.bracket;
        return (
          part && (
            <Scroll key={index} label={words.parts[part]}>
              <div class="tree">
                {columns.map((column, at) => (
                  <section
                    key={at}
                    class={
                      (columns[at + 1]?.at(-1)?.position ?? Infinity) < (column.at(-1)?.position ?? 0)
                        ? 'halves'
                        : undefined
                    }
                  >
                    <h2>{column[0]?.name.replace(/,.*/, '')}</h2>
                    {grouped(column, ({ position }) => position).map((legs, position) => (
                      <div key={position} class={legs.some(matchOf) ? 'slot' : 'slot bye'}>
                        {legs.map((drawn) => {
                          const match = matchOf(drawn);
                          return match ? (
                            <Box key={drawn.id} match={match} drawn={drawn} />
                          ) : (
                            <div key={drawn.id} class="box" />
                          );
                        })}
                      </div>
                    ))}
                  </section>
                ))}
              </div>
            </Scroll>
          )
        );
      })}
    </>
  );
}
