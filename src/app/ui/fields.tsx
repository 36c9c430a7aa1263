// Labelled native controls. Each keeps what the user has typed, and a form reads it by its name.
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps {
  label: string;
  name?: string;
  hint?: string;
  /** It takes a whole row of the form. */
  whole?: boolean;
  required?: boolean;
  /** What it starts with. */
  value?: string | number;
  onChange?: (value: string) => void;
}

/** The attributes that tie a control to its label and its hint. */
interface ControlProps {
  id: string;
  name?: string;
  required?: boolean;
  'aria-describedby'?: string;
  onInput: (event: Event) => void;
}

function Field(props: FieldProps & { control: (attributes: ControlProps) => ComponentChildren }): VNode {
  const { label, name, hint, whole, required, onChange, control } = props;
  const id = useId();
  const onInput = (event: Event): void => onChange?.((event.target as HTMLInputElement).value);
  return (
    <div class={whole ? 'field whole' : 'field'}>
      <label for={id}>{label}</label>
      {control({ id, name, required, onInput, 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface InputProps extends FieldProps {
  type?: 'text' | 'search' | 'number' | 'date' | 'time' | 'datetime-local';
  placeholder?: string;
  /** Values to suggest. */
  suggestions?: readonly string[];
}

export function Input({ type = 'text', placeholder, suggestions, ...field }: InputProps): VNode {
  const own = { type: type as 'text', placeholder, step: type === 'number' ? 'any' : undefined, autocomplete: 'off' };
  const control = (attributes: ControlProps): VNode => (
    <>
      <input
        {...attributes}
        {...own}
        dir="auto"
        list={suggestions && `${attributes.id}-list`}
        defaultValue={String(field.value ?? '')}
      />
      {suggestions && (
        <datalist id={`${attributes.id}-list`}>
          {suggestions.map((it) => (
            <option key={it} value={it} />
          ))}
        </datalist>
      )}
    </>
  );
  return <Field {...field} control={control} />;
}

/** With `onChange`, it always shows `value`. */
export function TextArea({
  rows = 4,
  placeholder,
  ...field
}: FieldProps & { rows?: number; placeholder?: string }): VNode {
  const text = { [field.onChange ? 'value' : 'defaultValue']: String(field.value ?? '') };
  const control = (attributes: ControlProps): VNode => (
    <textarea {...attributes} {...text} rows={rows} placeholder={placeholder} spellcheck={false} />
  );
  return <Field {...field} whole control={control} />;
}

/** Each value with what the user reads for it. */
export type Options = readonly (readonly [value: string | number, label: string])[] | Readonly<Record<string, string>>;

/** With `onChange`, it always shows `value`. */
export function Select({ options, ...field }: FieldProps & { options: Options }): VNode {
  const list = (Array.isArray(options) ? options : Object.entries(options)) as [string | number, string][];
  const chosen = String(field.value ?? list[0]?.[0]);
  const control = (attributes: ControlProps): VNode => (
    <select {...attributes} {...(field.onChange && { value: chosen })}>
      {list.map(([value, label]) => (
        <option key={value} value={value} {...{ defaultSelected: String(value) === chosen }}>
          {label}
        </option>
      ))}
    </select>
  );
  return <Field {...field} control={control} />;
}

interface CheckProps {
  label: string;
  name?: string;
  /** For one of several boxes of the same name. */
  value?: string;
  checked?: boolean;
  onChange?: (checked: boolean) => void;
}

export const Check = ({ label, name, value = 'on', checked, onChange }: CheckProps): VNode => (
  <label class="check">
    <input
      type="checkbox"
      name={name}
      value={value}
      defaultChecked={checked}
      onChange={(event) => onChange?.(event.currentTarget.checked)}
    />
    <bdi>{label}</bdi>
  </label>
);

/** Looks like a button, and asks for a file. */
export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => unknown }): VNode {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Otherwise choosing the same file again would fire no event.
    input.value = '';
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={take} />
    </label>
  );
}

/** What a form holds. An empty field is `undefined`. */
export class Values {
  readonly #form: HTMLFormElement;
  readonly #data: FormData;

  constructor(form: HTMLFormElement) {
    this.#form = form;
    this.#data = new FormData(form);
  }

  /** The texts of all the fields of that name. */
  all(name: string): string[] {
    return this.#data.getAll(name).map((value) => (value as string).trim());
  }

  text(name: string): string | undefined {
    return this.all(name)[0] || undefined;
  }

  /** The text of a required field. */
  needed(name: string): string {
    return this.text(name) ?? '';
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : Number(text);
  }

  flag(name: string): true | undefined {
    return this.#data.has(name) || undefined;
  }

  /** The value of a field that holds data, such as a `ListField`. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The caller knows its own field.
  data<Value>(name: string): Value | undefined {
    return (JSON.parse(this.text(name) ?? 'null') as Value | null) ?? undefined;
  }

  /** The lines of a text, without the blank ones. */
  lines(name: string): string[] {
    return this.needed(name)
      .split(/\s*\n\s*/)
      .filter(Boolean);
  }

  /** Whether the user has changed it. Only those fields are sent, so that another desk's changes stay. */
  changed(name: string): boolean {
    const control = this.#form.elements.namedItem(name);
    if (control instanceof HTMLSelectElement) return control.selectedOptions[0]?.defaultSelected === false;
    if (!(control instanceof HTMLInputElement)) return false;
    return control.type === 'checkbox'
      ? control.checked !== control.defaultChecked
      : control.value !== control.defaultValue;
  }
}
