// A field that holds a list, with a row of controls for each item.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { common } from '../words/common.js';

/** What a field takes whose value is data. A form reads that with `values.data(name)`. */
export interface DataProps<Value> {
  label: string;
  name?: string;
  hint?: string;
  /** Shown in place of the rows while there are none. */
  empty?: string;
  /** The last row cannot be removed. */
  required?: boolean;
  /** What it starts with. Give the field a `key` if it must follow a later value. */
  value?: Value;
  onChange?: (value: Value | undefined) => void;
}

interface ListProps<Item, Value> extends Omit<DataProps<Value>, 'value'> {
  items: readonly Item[];
  /** The field's value for these items. Default: the list itself. */
  write?: (items: Item[]) => Value | undefined;
  /** The label of the button that adds a row, and the item that such a row starts with. */
  add: string;
  blank: Item;
  /** The rows are numbered, and can be moved up. */
  ordered?: boolean;
  /** The controls' own labels are shown. Otherwise only screen readers get them. */
  labelled?: boolean;
  /** A class for the style sheet. */
  look?: string;
  row: (item: Item, change: (changes: Partial<Item>) => void, index: number) => ComponentChildren;
  /** Stands beside the button that adds a row. */
  children?: ComponentChildren;
}

let lastKey = 0;

export function ListField<Item extends object, Value = Item[]>(props: ListProps<Item, Value>): VNode {
  const { label, name, hint, ordered, write = (items) => items as Value } = props;
  const first = props.required && props.items.length === 0 ? [props.blank] : props.items;
  const [rows, setRows] = useState(() => first.map((item) => ({ key: ++lastKey, item })));
  const text = JSON.stringify(write(rows.map(({ item }) => item)) ?? null);
  const initial = useRef(text).current;

  // The focus follows a row that is added or moved, and goes to the last button when one is removed.
  const box = useRef<HTMLFieldSetElement>(null);
  const toFocus = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (toFocus.current) box.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
    toFocus.current = undefined;
  });
  const update = (changed: typeof rows, focus?: string): void => {
    toFocus.current = focus;
    setRows(changed);
    props.onChange?.(write(changed.map(({ item }) => item)));
  };
  const startOf = (key: number): string => `[data-row="${key}"] :is(select, input)`;
  const add = (): void => {
    const key = ++lastKey;
    update([...rows, { key, item: props.blank }], startOf(key));
  };

  return (
    <fieldset ref={box} class={`rows whole ${props.labelled ? '' : 'unlabelled'} ${props.look ?? ''}`}>
      <legend>{label}</legend>
      {rows.length === 0 && props.empty && <p class="muted">{props.empty}</p>}
      {rows.map((row, index) => {
        const change = (changes: Partial<Item>): void => {
          update(rows.with(index, { ...row, item: { ...row.item, ...changes } }));
        };
        const moveUp = (): void => {
          update(rows.toSpliced(index, 1).toSpliced(index - 1, 0, row), startOf(row.key));
        };
        const remove = (): void => {
          update(rows.toSpliced(index, 1), ':scope > .actions > button');
        };
        return (
          <div key={row.key} class="row" data-row={row.key} role="group" aria-label={common.item(label, index + 1)}>
            {ordered && <span class="place">{index + 1}.</span>}
            <div class="controls">{props.row(row.item, change, index)}</div>
            {ordered && <RowButton sign="↑" label={common.moveUp} disabled={index === 0} onClick={moveUp} />}
            <RowButton sign="×" label={common.remove} disabled={props.required && rows.length === 1} onClick={remove} />
          </div>
        );
      })}
      <div class="actions">
        <button type="button" class="quiet" onClick={add}>
          <span aria-hidden="true">+</span> {props.add}
        </button>
        {props.children}
      </div>
      {hint && <small>{hint}</small>}
      {name && <input hidden name={name} defaultValue={initial} value={text} />}
    </fieldset>
  );
}

function RowButton(props: { sign: string; label: string; disabled?: boolean; onClick: () => void }): VNode {
  const { sign, label, ...button } = props;
  return (
    <button type="button" class="quiet sign" title={label} aria-label={label} {...button}>
      {sign}
    </button>
  );
}
