const LISTED = 12;

/** `1 board`, `3 boards`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `1, 2 and 3`. Names have commas of their own, so semicolons part them. A long list is cut short. */
export function listed(items: readonly (string | number)[]): string {
  const shown = items.length > LISTED ? [...items.slice(0, LISTED - 1), `${items.length - LISTED + 1} more`] : items;
  const separator = shown.some((item) => String(item).includes(',')) ? '; ' : ', ';
  return [shown.slice(0, -1).join(separator), shown.at(-1)].filter((part) => part !== '').join(' and ');
}
