// The small parts that every screen is made of.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog, opens } from '../dialogs.js';
import type { Answer } from '../hooks.js';
import { common } from '../words/common.js';

/** What a component with content takes. */
export interface Parent {
  children?: ComponentChildren;
}

/** A screen's title, with its buttons beside it. */
export const Heading = ({ title, children }: Parent & { title: string }): VNode => (
  <div class="heading">
    <h1>{title}</h1>
    <div class="actions">{children}</div>
  </div>
);

/** A titled part of a screen. */
export function Card({ title, actions, children }: Parent & { title: string; actions?: ComponentChildren }): VNode {
  return (
    <section class="card">
      <div class="heading">
        <h2>{title}</h2>
        {actions && <div class="actions">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** Says why there is nothing to show. Its children are the buttons for what to do next. */
export const Empty = ({ text, children }: Parent & { text: string }): VNode => (
  <div class="empty">
    <p>{text}</p>
    <div class="actions">{children}</div>
  </div>
);

/** A remark that stands out. */
export const Note = ({ tone, children }: Parent & { tone?: 'good' | 'warn' | 'bad' }): VNode => (
  <div class={`note ${tone ?? ''}`} role={tone === 'bad' ? 'alert' : undefined}>
    {children}
  </div>
);

/** With more than this, a list of sentences is folded. */
const SENTENCES_SHOWN = 5;

export function Sentences({ list }: { list: readonly string[] }): VNode {
  const lines = list.map((text, index) => <p key={index}>{text}</p>);
  return (
    <div class="sentences">
      {lines.slice(0, SENTENCES_SHOWN)}
      {lines.length > SENTENCES_SHOWN && (
        <details>
          <summary>{common.andMore(lines.length - SENTENCES_SHOWN)}</summary>
          {lines.slice(SENTENCES_SHOWN)}
        </details>
      )}
    </div>
  );
}

/** Holds what may be wider than the window. The keyboard can scroll it. */
export const Scroll = ({ label, children }: Parent & { label: string }): VNode => (
  <div class="scroll" role="group" aria-label={label} tabIndex={0}>
    {children}
  </div>
);

interface TableProps extends Parent {
  label: string;
  /** An empty one heads a column of buttons. */
  headings: readonly string[];
  /** In a narrow window, each row's cells wrap onto several lines, so that its buttons stay in view. */
  stacks?: boolean;
}

export const Table = ({ label, headings, stacks, children }: TableProps): VNode => (
  <Scroll label={label}>
    <table class={stacks ? 'stacks' : undefined}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading || <span class="unseen">{common.actions}</span>}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </Scroll>
);

/** A button that opens a dialog. */
export function Opener(props: {
  label: string;
  dialog: VNode;
  look?: string;
  disabled?: boolean;
  about?: string;
}): VNode {
  const { label, about } = props;
  return (
    <button
      type="button"
      class={props.look}
      disabled={props.disabled}
      aria-label={about && `${label}: ${about}`}
      onClick={opens(props.dialog)}
    >
      <bdi>{label}</bdi>
    </button>
  );
}

/** Shows that an answer is loading, or why it failed. */
export const Waiting = ({ error }: Answer<unknown>): VNode => <Empty text={error?.message ?? common.loading} />;

/** A modal dialog, which is open while it is rendered. The focus then goes back to where it was. */
export function Dialog(props: Parent & { title: string; wide?: boolean; onClose?: () => void }): VNode {
  const { onClose = closeDialog } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('.body :is(input, select, textarea, form .primary):enabled')?.focus();
    return () => element?.close();
  }, []);
  const cancel = (event: Event): void => {
    // A file picker that is dismissed sends the same event.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={dialog} class={props.wide ? 'wide' : undefined} aria-labelledby={id} onCancel={cancel}>
      <header>
        <h2 id={id}>
          <bdi>{props.title}</bdi>
        </h2>
        <button type="button" class="quiet" onClick={onClose}>
          {common.close}
        </button>
      </header>
      <div class="body">{props.children}</div>
    </dialog>
  );
}

/** The head of the window. */
export const TopBar = ({ title, children }: Parent & { title?: string }): VNode => (
  <header class="top">
    <a class="brand" href="#/" aria-label={`${common.product}: ${common.allEvents}`} title={common.allEvents}>
      <span>{common.product}</span>
    </a>
    <strong title={title}>
      <bdi>{title}</bdi>
    </strong>
    {children}
  </header>
);
