// What has been changed, and taking the last change back.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChangeView } from '../../http/index.js';
import { closeDialog } from '../dialogs.js';
import { useAnswer, useEvent, useFeed, useIsChief } from '../hooks.js';
import { readable } from '../messages.js';
import { Dialog, Empty, Heading, Sentences, Table, Waiting } from '../ui/basics.js';
import { Check } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { common, dateAndTime } from '../words/common.js';
import { log as words } from '../words/play.js';
import { shell } from '../words/shell.js';

const PAGE_SIZE = 200;
/** The most changes that the API gives at once. */
const MAX_PAGE_SIZE = 1000;

export function UndoDialog(): VNode {
  const { connection } = useEvent();
  const { data, error } = useAnswer(async () => {
    const { changes } = await connection.run({ type: 'undo' }, { dryRun: true });
    const revisions = changes.flatMap(({ reverts }) => reverts ?? []);
    const since = Math.min(...revisions) - 1;
    const history = await connection.get<ChangeView[]>('history', { since, limit: MAX_PAGE_SIZE });
    return history.filter(({ revision }) => revisions.includes(revision));
  }, []);
  return (
    <Dialog key={String(data === undefined)} title={shell.undoTitle}>
      {data ? (
        <>
          <Sentences list={data.map(({ text }) => readable(text))} />
          <Form
            action={shell.undoAction}
            label={shell.undo}
            lenient
            commands={() => ({ type: 'undo' })}
            onSaved={closeDialog}
            onCancel={closeDialog}
          />
        </>
      ) : (
        <Empty text={error ? readable(error.message) : common.loading} />
      )}
    </Dialog>
  );
}

export function Log(): VNode {
  const { view } = useEvent();
  const [isBrief, setBrief] = useState(false);
  // The revision after which the page starts. While it is unset, the page follows the latest changes.
  const [since, setSince] = useState<number>();
  const { data, error } = useFeed<ChangeView[]>(
    'history',
    isBrief ? { log: true, limit: MAX_PAGE_SIZE } : { since, limit: PAGE_SIZE },
  );
  const start = since ?? view.revision - PAGE_SIZE;
  return (
    <>
      <Heading title={words.title}>
        {useIsChief() && <Check label={words.onlyInterventions} onChange={setBrief} />}
      </Heading>
      {!data && <Waiting error={error} />}
      {data?.length === 0 && <Empty text={words.empty} />}
      {data?.[0] && (
        <Table stacks label={words.title} headings={isBrief ? words.headings.slice(1, 2) : words.headings}>
          {data.toReversed().map(({ revision, time, text, actor = '' }) => (
            <tr key={revision}>
              {!isBrief && <td class="muted">{time && dateAndTime(time)}</td>}
              <td>{readable(text)}</td>
              {!isBrief && <td class="muted">{words.actors[actor] ?? actor}</td>}
            </tr>
          ))}
        </Table>
      )}
      {!isBrief && view.revision > PAGE_SIZE && (
        <div class="actions">
          <button
            disabled={since === undefined}
            onClick={() => {
              setSince(start + 2 * PAGE_SIZE >= view.revision ? undefined : start + PAGE_SIZE);
            }}
          >
            {words.newer}
          </button>
          <button
            disabled={start <= 0}
            onClick={() => {
              setSince(Math.max(start - PAGE_SIZE, 0));
            }}
          >
            {words.older}
          </button>
        </div>
      )}
    </>
  );
}
