// Choosing and finding people.
import type { VNode } from 'preact';
import type { PersonView, PlayerView, SectionView } from '../../http/index.js';
import { nameFit, nameWords } from '../../text/people.js';
import { common } from '../words/common.js';
import { terms } from '../words/terms.js';
import { Select } from './fields.js';
import { ListField, type DataProps } from './list.js';

const collator = new Intl.Collator(undefined, { numeric: true });

export const byName = <Person extends PersonView>(people: readonly Person[]): Person[] =>
  people.toSorted((a, b) => collator.compare(a.name, b.name));

export const nameIn = ({ players }: SectionView, id: string): string => players.find((it) => it.id === id)?.name ?? id;

/** Makes the filter for a search. It matches a start number, or words of a name, a club or a member's name. */
export function fitting(text: string): (player: PlayerView) => boolean {
  const sought = nameWords(text);
  const fits = (name = ''): boolean => nameFit(sought, nameWords(name)) !== undefined;
  return ({ number, name, club, roster = [] }) =>
    text.trim() === '' ||
    String(number) === text.trim() ||
    fits(name) ||
    fits(club) ||
    roster.some((it) => fits(it.name));
}

interface ChoiceProps {
  label: string;
  name?: string;
  players: readonly PlayerView[];
  value?: string;
  /** What choosing nobody is called. Without it, somebody must be chosen. */
  none?: string;
  onChange?: (id: string) => void;
}

export const PlayerSelect = ({ players, none, ...field }: ChoiceProps): VNode => (
  <Select
    {...field}
    required={none === undefined}
    options={[
      ['', none ?? common.choose],
      ...byName(players).map(({ id, name, number }) => [id, `${name} (${number})`] as const),
    ]}
  />
);

/** Its value is the ids of the players who are chosen. */
export const PlayersField = ({
  players,
  ...field
}: DataProps<string[]> & { players: readonly PlayerView[]; ordered?: boolean }): VNode => (
  <ListField
    {...field}
    items={[]}
    write={(rows) => rows.map(({ id }) => id)}
    add={common.addAnother}
    blank={{ id: '' }}
    required
    row={({ id }, change, index) => (
      <PlayerSelect
        label={common.item(terms.Player, index + 1)}
        players={players}
        value={id}
        onChange={(it) => {
          change({ id: it });
        }}
      />
    )}
  />
);
