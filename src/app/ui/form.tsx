// Forms and buttons that change the event, and that show a refusal in place.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { closeDialog } from '../dialogs.js';
import { useEvent } from '../hooks.js';
import { dismiss, send, type Commands, type Entry, type Intent } from '../ledger.js';
import { causeOf } from '../remedies.js';
import { common } from '../words/common.js';
import { status } from '../words/shell.js';
import { Dialog, Note, type Parent } from './basics.js';
import { Input, Values } from './fields.js';
import { Remedies } from './status.js';

/** Sends one change at a time for a part of the screen. */
interface Sender {
  submit: (intent: Omit<Intent, 'connection'>) => void;
  isBusy: boolean;
  /** The latest refusal with its remedies, to be shown beside the control. */
  refusal: ComponentChildren;
}

/** If the component is gone when a refusal arrives, the status bar shows it instead. */
export function useSender(onSaved?: (entry: Entry) => void): Sender {
  const { connection } = useEvent();
  const [isBusy, setBusy] = useState(false);
  const [refused, setRefused] = useState<Entry>();
  const life = useRef({ isShown: true, isBusy: false }).current;
  useLayoutEffect(() => () => (life.isShown = false), []);

  const submit: Sender['submit'] = (intent) => {
    if (life.isBusy) return;
    setBusy((life.isBusy = true));
    void send({ ...intent, connection }).then((entry) => {
      if (!life.isShown) return;
      setBusy((life.isBusy = false));
      setRefused(entry.error && entry);
      if (entry.error) dismiss(entry);
      else onSaved?.(entry);
    });
  };
  const refusal = refused && (
    <Note tone="bad">
      <p>
        <strong>{status.notSaved}.</strong> {causeOf(refused)}
      </p>
      <div class="actions">
        <Remedies entry={refused} onSend={submit} />
      </div>
    </Note>
  );
  return { submit, isBusy, refusal };
}

interface FormProps extends Parent {
  /** What its button says. */
  action: string;
  /** What the status bar calls the change. Default: `action`. */
  label?: string;
  commands: (values: Values) => Commands;
  /** The change is saved even if the audit objects to it, without asking first. */
  lenient?: boolean;
  /** It asks for a reason, which the log keeps. */
  reasoned?: boolean;
  danger?: boolean;
  /** The board that also shows whether the change was saved. */
  spot?: Pick<Intent, 'spot' | 'text'>;
  /** What stands between the fields and the buttons. */
  below?: ComponentChildren;
  onSaved?: (entry: Entry) => void;
  onCancel?: () => void;
}

export function Form(props: FormProps): VNode {
  const { action, label = action, lenient, onCancel } = props;
  const form = useRef<HTMLFormElement>(null);
  const [saved, setSaved] = useState<Entry>();
  const { submit, isBusy, refusal } = useSender(props.onSaved ?? setSaved);
  // After a save the form is reset, so that its fields follow later undos and other desks' changes.
  const { revision } = useEvent().view;
  const arrived = saved?.outcome && saved.outcome.revision <= revision ? saved : undefined;
  useLayoutEffect(() => {
    if (arrived) form.current?.reset();
  }, [arrived]);
  const [misread, setMisread] = useState<string>();
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const values = new Values(event.currentTarget as HTMLFormElement);
    const reason = values.text('reason');
    try {
      const commands = [props.commands(values)].flat().map((it) => (reason ? { ...it, reason } : it));
      setMisread(undefined);
      if (commands.length > 0) submit({ label, commands, strict: !lenient, ...props.spot });
      else onCancel?.();
    } catch (error) {
      setMisread((error as Error).message);
    }
  };
  return (
    <form ref={form} class="stack" onSubmit={onSubmit}>
      <div class="fields">
        {props.children}
        {props.reasoned && <Input name="reason" label={common.reason} whole />}
      </div>
      {props.below}
      <div class="actions">
        <button class={props.danger ? 'danger' : 'primary'} aria-busy={isBusy}>
          {action}
        </button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            {common.cancel}
          </button>
        )}
        <span class="muted">{isBusy && status.saving}</span>
      </div>
      {misread ? <Note tone="bad">{misread}</Note> : refusal}
    </form>
  );
}

/** A form in a dialog, which closes once the change is saved. */
export function FormDialog({
  title,
  text,
  wide,
  ...form
}: FormProps & { title: string; text?: string; wide?: boolean }): VNode {
  const onSaved = (entry: Entry): void => {
    closeDialog();
    form.onSaved?.(entry);
  };
  return (
    <Dialog title={title} wide={wide}>
      {text && <p>{text}</p>}
      <Form label={title} {...form} onSaved={onSaved} onCancel={closeDialog} />
    </Dialog>
  );
}
