// The bar at the foot of the window. It lies over the screen, so a new notice moves nothing.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialogs } from '../dialogs.js';
import { useAnswer, useEvent, useFollowed } from '../hooks.js';
import { dismiss, ledger, markShown, needsReading, send, type Entry, type Intent } from '../ledger.js';
import { readable } from '../messages.js';
import { causeOf, needsClearing, remediesFor, tryWithClearing } from '../remedies.js';
import { linkTo } from '../route.js';
import { common } from '../words/common.js';
import { status as words } from '../words/shell.js';
import { Sentences } from './basics.js';

const TONES = { pending: 'warn', saved: 'good', refused: 'bad' };

/** Says whether a change is saved, beside the place where it was made. */
export function StateBadge({ state }: { state: Entry['state'] | undefined }): VNode | null {
  return state ? (
    <span class={`badge ${TONES[state]}`}>
      {{ pending: words.saving, saved: words.savedMark, refused: words.notSaved }[state]}
    </span>
  ) : null;
}

interface RemedyProps {
  entry: Entry;
  onSend: (intent: Intent) => void;
}

/** In a small window the button would be below the fold of its dialog. */
const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

/** Lists the results that stand in the way of a refused change, and offers to clear them and make the change in one step. */
function Clearing({ entry, onSend }: RemedyProps): VNode {
  const { connection, view } = useEvent();
  const { data, error } = useAnswer(() => tryWithClearing(connection, entry.commands), [entry, view.revision]);
  if (!data) return <p>{error ? readable(error.message) : common.loading}</p>;
  const { cleared, commands } = data;
  return (
    <div class="stack close">
      <Sentences list={cleared} />
      <div class="actions">
        <button
          type="button"
          class="danger"
          ref={reveal}
          onClick={() => {
            onSend({ ...entry, commands });
          }}
        >
          {cleared.length > 0 ? words.clearFirst(cleared.length) : words.tryAgain}
        </button>
      </div>
    </div>
  );
}

/** The ways out of a refusal. */
export function Remedies({ entry, onSend }: RemedyProps): VNode {
  const { view, access } = useEvent();
  if (needsClearing(entry.error?.problem)) return <Clearing entry={entry} onSend={onSend} />;
  const buttons = remediesFor(entry, access.commands).map((remedy) =>
    'intent' in remedy ? (
      <button
        key={remedy.label}
        type="button"
        onClick={() => {
          onSend(remedy.intent);
        }}
      >
        {remedy.label}
      </button>
    ) : (
      <a
        key={remedy.label}
        class="button"
        onClick={closeDialogs}
        href={linkTo(view.id, remedy.screen, { section: remedy.section })}
      >
        {remedy.label}
      </a>
    ),
  );
  return <>{buttons}</>;
}

function Notice({ entry }: { entry: Entry }): VNode {
  const { error, label, remarks = [] } = entry;
  useLayoutEffect(() => {
    markShown(entry);
  }, [entry]);
  const sendAgain = (intent: Intent): void => {
    dismiss(entry);
    void send(intent);
  };
  return (
    <div class={`note ${error ? 'bad' : 'warn'}`} role="alert">
      <div>
        <strong>{error ? words.refused(label) : words.savedWithRemarks(label)}</strong>
        <Sentences list={error ? [causeOf(entry)] : remarks} />
      </div>
      <div class="actions">
        {error && <Remedies entry={entry} onSend={sendAgain} />}
        <button
          type="button"
          onClick={() => {
            dismiss(entry);
          }}
        >
          {words.dismiss}
        </button>
      </div>
    </div>
  );
}

function summaryOf(entries: readonly Entry[], isCutOff: boolean): { text: string; tone: string } {
  const pending = entries.filter(({ state }) => state === 'pending');
  const refused = entries.filter(({ state }) => state === 'refused');
  if (isCutOff) return { text: pending.length > 0 ? words.stalled(pending.length) : words.cutOff, tone: 'bad' };
  if (pending[0]) return { text: words.pending(pending[0].label, pending.length), tone: 'warn' };
  if (refused.length > 0) return { text: words.someRefused(refused.length), tone: 'bad' };
  const { outcome, label = '' } = entries.at(-1) ?? {};
  if (!outcome) return { text: words.idle, tone: 'good' };
  const [only, another] = outcome.changes;
  return { text: only ? words.saved(another ? label : readable(only.text)) : words.unchanged, tone: 'good' };
}

export function StatusBar(): VNode {
  const { connection } = useEvent();
  const { pending, error } = useFollowed(connection);
  const entries = ledger.value.filter((entry) => entry.connection === connection);
  const { text, tone } = summaryOf(entries, error !== undefined || pending.some((it) => it.error));
  const notices = entries.filter(needsReading);
  const bar = useRef<HTMLElement>(null);
  // The page leaves this much room at its foot, so that the bar hides neither the last board nor the one in focus.
  useLayoutEffect(() => {
    document.documentElement.style.setProperty('--bar', `${bar.current?.offsetHeight ?? 0}px`);
  }, [notices.length]);
  return (
    <footer class="status" ref={bar}>
      <div class="notices">
        {notices.toReversed().map((entry) => (
          <Notice key={entry.key} entry={entry} />
        ))}
      </div>
      <p role="status" class={tone}>
        {text}
      </p>
    </footer>
  );
}
