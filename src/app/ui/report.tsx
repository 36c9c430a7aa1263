// The API's reports and explanations on the screen, on paper and as files.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Query } from '../../client/types.js';
import type { EventView, Explanation } from '../../http/index.js';
import type { Report, Row } from '../../reports/index.js';
import { lacksHalf, showColumns, showValue, type ShownColumn } from '../../reports/render/cells.js';
import { openDialog } from '../dialogs.js';
import { download, printSheet } from '../files.js';
import { useEvent, useFeed } from '../hooks.js';
import { common } from '../words/common.js';
import { Dialog, Empty, Note, Scroll, Waiting } from './basics.js';

/** A score, with `½`. */
export const pointsText = (points: number): string => showValue(points, { key: '', heading: '', type: 'points' });

interface TableProps {
  report: Report;
  /** What a click on a row's name does, if the row has an id. */
  onName?: (id: string) => void;
  /** A last column, for a button. */
  extra?: { heading: string; cell: (row: Row) => ComponentChildren };
}

const classOf = ({ align, role, type }: ShownColumn): string => `${align} ${role ?? ''} ${type}`;

export function ReportTable({ report, onName, extra }: TableProps): VNode {
  return useMemo(() => {
    const columns = showColumns(report);
    const content = (column: ShownColumn, row: Row, index: number): ComponentChildren => {
      const text = column.cells[index] ?? '';
      if (column.type !== 'text' || text === '') return text;
      if (!onName || column.key !== 'name' || row.id === undefined) return <bdi>{text}</bdi>;
      return (
        <button
          type="button"
          class="link"
          onClick={() => {
            onName(String(row.id));
          }}
        >
          <bdi>{text}</bdi>
        </button>
      );
    };
    const table = (
      <Scroll label={report.title}>
        <table class="report">
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.key} class={classOf(column)}>
                  {column.heading || <span class="unseen">{column.key}</span>}
                </th>
              ))}
              {extra && (
                <th class="tools">
                  <span class="unseen">{extra.heading}</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {report.rows.map((row, index) => (
              <tr key={index} data-part={row.part}>
                {columns.map((column) => (
                  <td
                    key={column.key}
                    class={classOf(column) + (lacksHalf(column, column.cells[index] ?? '') ? ' no-half' : '')}
                  >
                    {content(column, row, index)}
                  </td>
                ))}
                {extra && <td class="tools">{extra.cell(row)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
    );
    return (
      <div class="stack close">
        {report.rows.length > 0 ? table : <Empty text={common.nothingYet} />}
        {report.notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </div>
    );
  }, [report]);
}

/** A report of the open event, kept current, under its own title. */
export function LiveReport({
  type,
  query,
  ...table
}: Omit<TableProps, 'report'> & { type: string; query: Query }): VNode {
  const { data, error } = useFeed<Report | { sections: Report[] }>(`reports/${type}`, query);
  if (!data) return <Waiting error={error} />;
  const reports = 'sections' in data ? data.sections : [data];
  if (reports.length === 0) return <Empty text={common.nothingYet} />;
  return (
    <>
      {reports.map((report, index) => (
        <section key={index} class="stack">
          <h2>
            {report.title} {reports.length > 1 && <small>{report.event}</small>}
          </h2>
          <ReportTable report={report} {...table} />
        </section>
      ))}
    </>
  );
}

/** Makes a click handler that runs `work`. If that fails, a dialog says why. */
export const attempt = (title: string, work: () => Promise<unknown>) => (): void => {
  work().catch((error: unknown) => {
    openDialog(
      <Dialog title={title}>
        <Note tone="bad">{(error as Error).message}</Note>
      </Dialog>,
    );
  });
};

interface SheetProps {
  type: string;
  query: Query;
  label?: string;
}

export function PrintButton({ type, query, label = common.print, primary }: SheetProps & { primary?: boolean }): VNode {
  const { connection } = useEvent();
  const work = async (): Promise<void> => {
    printSheet(await connection.get<string>(`reports/${type}`, { ...query, format: 'html', fragment: true }));
  };
  return (
    <button type="button" class={primary ? 'primary' : undefined} onClick={attempt(label, work)}>
      {label}
    </button>
  );
}

/** Saves a route's text as a file, whose name begins with the event's id. */
export function DownloadButton(props: { path: string; query?: Query; ending: string; label: string }): VNode {
  const { connection, view } = useEvent();
  const work = async (): Promise<void> => {
    download(view.id + props.ending, await connection.get<string>(props.path, props.query));
  };
  return (
    <button type="button" onClick={attempt(props.label, work)}>
      {props.label}
    </button>
  );
}

export function WhyDialog({ title, type, query }: SheetProps & { title: string }): VNode {
  const { data, error } = useFeed<Explanation>(`explanations/${type}`, query);
  return (
    <Dialog title={title} wide>
      {data ? <Explained text={data.text} /> : <Waiting error={error} />}
    </Dialog>
  );
}

/** The library's explanations give each name with its id, which means nothing to the app's users. */
function withoutIds(text: string, { sections }: EventView): string {
  const people = sections.flatMap(({ players }) => players.flatMap((player) => [player, ...(player.roster ?? [])]));
  const names = new Map(people.map(({ id, name }) => [id, name]));
  return text.replace(/ \(([^()]+)\)/g, (whole, id: string, at: number) => {
    const name = names.get(id);
    return name !== undefined && text.endsWith(name, at) ? '' : whole;
  });
}

/** A line that is set in columns for a terminal becomes a row whose last cell can wrap. */
function Explained({ text }: { text: string }): VNode {
  const line = (words: string, index: number): VNode => {
    const cells = words.trim().split(/ {2,}/);
    return (
      <p key={index} class={cells.length > 1 ? 'cells' : undefined}>
        {cells.map((cell, at) => (
          <span key={at}>{cell} </span>
        ))}
      </p>
    );
  };
  return (
    <>
      {withoutIds(text, useEvent().view)
        .split('\n\n')
        .map((part, index) => (
          <div key={index} class="explained">
            {part.split('\n').map(line)}
          </div>
        ))}
    </>
  );
}
