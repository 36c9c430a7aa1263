// The dialogs that are open, each above the one before. They leave the screen as it is, so the user comes back to their place.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';

export const dialogs = signal<readonly { key: number; content: VNode }[]>([]);

let opened = 0;

export function openDialog(content: VNode): void {
  dialogs.value = [...dialogs.value, { key: ++opened, content }];
}

/** Makes the click handler of a button that opens this dialog. */
export const opens = (content: VNode) => (): void => {
  openDialog(content);
};

export function closeDialog(): void {
  dialogs.value = dialogs.value.slice(0, -1);
}

export function closeDialogs(): void {
  dialogs.value = [];
}

addEventListener('hashchange', closeDialogs);
