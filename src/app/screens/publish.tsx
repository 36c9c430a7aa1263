// What leaves the app: the event's file, the rating report and the website.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FindingView } from '../../http/index.js';
import type { Page } from '../../reports/index.js';
import { download, zip } from '../files.js';
import { useEvent, useFeed } from '../hooks.js';
import { recall, remember } from '../memory.js';
import { linkTo } from '../route.js';
import { hasServer } from '../server.js';
import { Card, Heading, Note, Opener } from '../ui/basics.js';
import { Check } from '../ui/fields.js';
import { attempt, DownloadButton } from '../ui/report.js';
import { publish as words, usChess } from '../words/papers.js';
import { shell } from '../words/shell.js';
import { USChessDialog } from './uschess.js';

/** The revision of each event's latest copy. */
const copies = signal(new Map<string, string | undefined>());

const copyOf = (id: string): string | undefined => (copies.value.has(id) ? copies.value.get(id) : recall(`copy:${id}`));

/** Records the revision of which a copy was saved. Without one, it records that there is no copy. */
export function noteCopy(id: string, revision?: number): void {
  remember(`copy:${id}`, revision?.toString());
  copies.value = new Map(copies.value).set(id, revision?.toString());
}

export function SaveCopy({ look }: { look?: string }): VNode {
  const { connection, view } = useEvent();
  const save = async (): Promise<void> => {
    const snapshot = await connection.get<{ revision: number }>('exports/json');
    download(`${view.id}.json`, `${JSON.stringify(snapshot)}\n`);
    noteCopy(view.id, snapshot.revision);
  };
  return (
    <button class={look} onClick={attempt(shell.saveCopy, save)}>
      {shell.saveCopy}
    </button>
  );
}

function CopyState(): VNode {
  const { id, revision } = useEvent().view;
  const copy = copyOf(id);
  if (copy === undefined) return <Note tone="warn">{words.noCopy}</Note>;
  return Number(copy) === revision ? (
    <Note tone="good">{words.current}</Note>
  ) : (
    <Note tone="warn">{words.behind(revision - Number(copy))}</Note>
  );
}

function RatingReport(): VNode {
  const { view } = useEvent();
  const { data = [] } = useFeed<FindingView[]>('findings', { final: true });
  return (
    <Card title={words.rating}>
      <p>{words.ratingText}</p>
      {view.sections.map(({ id, currentRound: round }) => {
        const query = { section: id || undefined };
        const stem = id && `-${id}`;
        return (
          <div key={id} class="actions" role="group" aria-label={id || words.rating}>
            {id && (
              <strong class="row-name">
                <bdi>{id}</bdi>
              </strong>
            )}
            <DownloadButton label={words.trf} path="exports/trf" query={query} ending={`${stem}.trf`} />
            <DownloadButton label={words.trf16} path="exports/trf16" query={query} ending={`${stem}-2016.trf`} />
            <DownloadButton label={words.pgn} path="exports/pgn" query={query} ending={`${stem}.pgn`} />
            {round > 0 && (
              <DownloadButton
                label={words.pgnOf(round)}
                path="exports/pgn"
                query={{ ...query, round }}
                ending={`${stem}-${round}.pgn`}
              />
            )}
          </div>
        );
      })}
      <div class="actions">
        <Opener label={usChess.title} dialog={<USChessDialog />} />
      </div>
      {data.length > 0 && (
        <Note tone="warn">
          <a href={linkTo(view.id, 'findings', { final: 1 })}>{words.toCheck(data.length)}</a>
        </Note>
      )}
    </Card>
  );
}

export function Publish(): VNode {
  const { connection, view } = useEvent();
  const [withPrizes, setWithPrizes] = useState(true);
  const website = async (): Promise<void> => {
    const pages = await connection.get<Page[]>('exports/website', { prizes: withPrizes });
    download(`${view.id}-website.zip`, ...zip(pages.map(({ path, html }) => ({ name: path, text: html }))));
  };
  return (
    <>
      <Heading title={shell.screens.publish} />
      <Card title={words.file}>
        <p>{words.fileText}</p>
        <div class="actions">
          <SaveCopy look="primary" />
        </div>
        {!hasServer && <CopyState />}
      </Card>
      <Card title={words.website}>
        <p>{words.websiteText}</p>
        <div class="actions">
          <button onClick={attempt(words.websiteAction, website)}>{words.websiteAction}</button>
          {view.sections.some(({ organiser }) => organiser?.settings.prizes) && (
            <Check label={words.withPrizes} checked onChange={setWithPrizes} />
          )}
        </div>
      </Card>
      {view.sections.some(({ sport }) => sport === undefined) && <RatingReport />}
    </>
  );
}
