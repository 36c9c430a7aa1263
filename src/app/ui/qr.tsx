// QR codes, on the screen and on slips of paper.
import { render, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { printSheet } from '../files.js';
import { hall as words } from '../words/hall.js';

/** The blank margin that readers need, in modules. */
const QUIET_ZONE = 4;

/** An SVG path with one stroke for each horizontal run of dark modules. */
const pathOf = (rows: boolean[][]): string =>
  rows
    .flatMap((row, y) =>
      [...row.map(Number).join('').matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
    )
    .join('');

/** A QR code. It is black on white in the dark theme too, since not every phone reads an inverted one. */
export const Code = ({ link, about }: { link: string; about: string }): VNode =>
  useMemo(() => {
    const { data, size } = encode(link, { ecc: 'M', border: QUIET_ZONE });
    return (
      <svg
        class="qr"
        role="img"
        aria-label={words.code(about)}
        viewBox={`0 0 ${size} ${size}`}
        shape-rendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={pathOf(data)} stroke="#000" />
      </svg>
    );
  }, [link, about]);

/** What one piece of paper says beside its code. */
export interface Slip {
  title: string;
  text: string;
  link: string;
}

/** Slips are cut out of the page, and a poster fills it. */
export function printCodes(event: string, slips: readonly Slip[], look: 'slips' | 'poster'): void {
  const holder = document.createElement('div');
  render(
    <div class={`codes ${look}`}>
      {slips.map(({ title, text, link }) => (
        <section key={link}>
          <Code link={link} about={title} />
          <div>
            <p>
              <bdi>{event}</bdi>
            </p>
            <h2>
              <bdi>{title}</bdi>
            </h2>
            <p>{text}</p>
            <small>{link}</small>
          </div>
        </section>
      ))}
    </div>,
    holder,
  );
  printSheet(holder.innerHTML);
}
