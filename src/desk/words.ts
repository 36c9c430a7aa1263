// Counts and lists in a sentence.
const LISTED = 12;

/** `1 board`, `3 boards`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `1, 2 and 3`. Items that contain commas are separated by semicolons. A long list is cut short. */
export function listed(items: readonly (string | number)[], limit = LISTED): string {
  const shown = items.length > limit ? [...items.slice(0, limit - 1), `${items.length - limit + 1} more`] : items;
  const separator = shown.some((item) => String(item).includes(',')) ? '; ' : ', ';
  return [shown.slice(0, -1).join(separator), shown.at(-1)].filter((part) => part !== '').join(' and ');
}

/** The words of a name in camel case: `thirdPlace` gives `third place`. */
export const spaced = (name: string, separator = ' '): string =>
  name.replace(/(?<=[a-z])[A-Z]/g, (letter) => separator + letter.toLowerCase());
