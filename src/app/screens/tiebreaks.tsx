// The editor of a list of tie-breaks. It builds the codes, such as `BH/C1`, from their names and variants.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Catalog } from '../../http/index.js';
import { Check, Input, Select } from '../ui/fields.js';
import { ListField, type DataProps } from '../ui/list.js';
import { tiebreaks as words } from '../words/setup.js';
import { terms } from '../words/terms.js';
import { useCatalog } from './catalog.js';

/** A code in its parts. */
interface Code {
  head: string;
  suffixes: string[];
  /** For `EXT`, the name under which its values are entered. */
  source?: string;
}

const OLD_EDITION = 'V2024';

function partsOf(code: string): Code {
  const [, source, reversed] = /^EXT:(.*?)(?:\/(R))?$/i.exec(code) ?? [];
  if (source !== undefined) return { head: 'EXT', source, suffixes: reversed ? ['R'] : [] };
  const [head = '', ...suffixes] = code.split(/[/:]/);
  return { head, suffixes };
}

const codeOf = ({ head, source, suffixes }: Code): string =>
  [head === 'EXT' ? `EXT:${source?.trim() ?? ''}` : head, ...suffixes].join('/').replace(/\/([MG]P)\b/, ':$1');

/** Splits a suffix such as `U1400` into its letters and the number that the user may choose. A cut has no such number. */
function splitSuffix(suffix: string): { kind: string; number?: string } {
  const [, kind, number] = /^(?![CMV]\d)([A-Z]+)([+-]?[\d_]+)$/.exec(suffix) ?? [];
  return kind ? { kind, number } : { kind: suffix };
}

const isQualifier = (suffix: string): boolean => suffix === 'MP' || suffix === 'GP';

interface VariantProps {
  code: Code;
  /** The suffixes that the tie-break takes. */
  offered: readonly string[];
  change: (changes: Partial<Code>) => void;
}

/** A choice for each suffix that a code has, and one more for adding another. */
function Variants({ code: { suffixes }, offered, change }: VariantProps): VNode {
  const used = suffixes.map((it) => splitSuffix(it).kind);
  const control = (suffix: string, index: number): VNode | null => {
    const { kind, number } = splitSuffix(suffix);
    const set = (text: string): void => {
      const changed = suffixes.toSpliced(index, 1, text).filter(Boolean);
      change({ suffixes: changed.toSorted((a, b) => Number(isQualifier(b)) - Number(isQualifier(a))) });
    };
    const free = offered.filter((it) => !used.includes(splitSuffix(it).kind));
    const examples = new Map([...free.toReversed(), suffix].map((it) => [splitSuffix(it).kind, it]));
    const kinds = new Set([...offered.map((it) => splitSuffix(it).kind), kind].filter((it) => it && examples.has(it)));
    if (kinds.size === 0) return null;
    const none = suffix ? words.noVariant : index > 0 ? words.anotherVariant : words.plain;
    const setNumber = (text: string): void => {
      set(
        kind +
          (kind === 'L' && Number(text) >= 0 ? '+' : '') +
          (text
            .split(/[\s,]+/)
            .filter(Boolean)
            .join('_') || '0'),
      );
    };
    return (
      <div key={index} class={number === undefined ? 'controls' : 'controls wide'}>
        <Select
          label={words.variant(index + 1)}
          value={kind}
          options={[['', none], ...[...kinds].map((it) => [it, words.variants[it] ?? it] as const)]}
          onChange={(it) => {
            set(examples.get(it) ?? '');
          }}
        />
        {number !== undefined && (
          <Input
            key={kind}
            // A cap may be a list, with a number for each round.
            type={kind === 'CAP' ? 'text' : 'number'}
            label={words.variants[kind] ?? kind}
            value={number.replace('+', '').replaceAll('_', ', ')}
            onChange={setNumber}
          />
        )}
      </div>
    );
  };
  return <>{[...suffixes, ''].map(control)}</>;
}

interface TiebreaksProps extends DataProps<readonly string[]> {
  /** Offered before the players' own tie-breaks, by their codes. */
  more?: Readonly<Record<string, string>>;
}

/** Its value is the list of codes. */
export function TiebreaksField({ value = [], more, ...field }: TiebreaksProps): VNode {
  const known: Catalog['tiebreaks'] = [
    ...Object.entries(more ?? {}).map(([code, name]) => ({ code, name, suffixes: [] })),
    ...(useCatalog()?.tiebreaks ?? []),
    { code: 'EXT', name: words.outside, suffixes: ['R'] },
  ];
  const codes = value.map(partsOf);
  const hasEdition = ({ head }: Code): boolean => !more && head !== 'EXT' && !head.startsWith('OTHER_');
  const wasOld =
    codes.some(hasEdition) && codes.filter(hasEdition).every(({ suffixes }) => suffixes.includes(OLD_EDITION));
  const [isOld, setOld] = useState(wasOld);
  const withoutEdition = (code: Code): Code => ({
    ...code,
    suffixes: code.suffixes.filter((it) => it !== OLD_EDITION),
  });
  const withEdition = (code: Code): Code =>
    isOld && hasEdition(code)
      ? { ...code, suffixes: [...code.suffixes.filter((it) => !/^V\d/.test(it)), OLD_EDITION] }
      : code;

  const row = (code: Code, change: VariantProps['change']): VNode => {
    const own = known.find((it) => it.code === code.head);
    const options = known.map(
      (it) => [it.code, it.code in (more ?? {}) ? it.name : `${it.name} (${it.code})`] as const,
    );
    return (
      <>
        <Select
          label={words.one}
          value={code.head}
          required
          options={[...(own ? [] : [[code.head, code.head || words.choose] as const]), ...options]}
          onChange={(head) => {
            change({ head, suffixes: [] });
          }}
        />
        {code.head === 'EXT' && (
          <Input
            label={words.source}
            placeholder={words.source}
            value={code.source}
            required
            onChange={(source) => {
              change({ source });
            }}
          />
        )}
        <Variants key={code.head} code={code} offered={own?.suffixes ?? []} change={change} />
      </>
    );
  };
  return (
    <ListField
      empty={words.none}
      {...field}
      items={wasOld ? codes.map(withoutEdition) : codes}
      write={(items) => items.map(withEdition).map(codeOf)}
      add={words.add}
      blank={{ head: '', suffixes: [] }}
      ordered
      row={row}
    >
      {!more && (terms.isChess || wasOld) && <Check label={words.oldEdition} checked={wasOld} onChange={setOld} />}
    </ListField>
  );
}
