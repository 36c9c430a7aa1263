// Pairings and standings in large type, which turn their own pages.
import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { addressOf, urlOf, useHall } from '../addresses.js';
import { useEvent, useFollowed, useKeys } from '../hooks.js';
import { linkTo, route, setParameters } from '../route.js';
import { Dialog, Empty } from '../ui/basics.js';
import { Check, Input, Select } from '../ui/fields.js';
import { Code } from '../ui/qr.js';
import { common } from '../words/common.js';
import { hall, projector as words } from '../words/hall.js';
import { status } from '../words/shell.js';
import { ClockFace, useRoundClock, type RoundClock } from './clock.js';
import { listingsOf, slidesOf, type Room, type Slide, type TableKind } from './slides.js';

const KINDS = Object.keys(words.tables) as TableKind[];
const USUAL_SECONDS = 12;
const SECONDS = [5, 8, USUAL_SECONDS, 20, 30, 60];
/** With more players than this, the pairings are also listed by name. */
const MANY_PLAYERS = 40;
/** The height of a row in ems. */
const ROW_HEIGHT = 1.7;

/** The more players there are, the smaller the text, so that nobody waits long for their page. */
const usualSize = (players: number): number => (players > 300 ? 0.6 : players > 60 ? 0.75 : players > 24 ? 1 : 1.3);

/** What is shown, and how. It is in the address, so each of several projectors has its own. */
interface Choices {
  /** The id of the one section to show. Absent for all. */
  only: string | undefined;
  kinds: TableKind[];
  seconds: number;
  size: number;
}

function useChoices(): Choices {
  const { sections } = useEvent().view;
  const { query } = route.value;
  const asked = KINDS.filter((kind) => query.get('show')?.split(',').includes(kind));
  const only = sections.find(({ id }) => id === query.get('only'));
  const players = Math.max(0, ...(only ? [only] : sections).map((it) => it.players.length));
  const among = (name: string, values: number[]): number | undefined =>
    values.find((it) => String(it) === query.get(name));
  return {
    only: only?.id,
    kinds: asked.length > 0 ? asked : KINDS.filter((kind) => kind !== 'names' || players > MANY_PLAYERS),
    seconds: among('seconds', SECONDS) ?? USUAL_SECONDS,
    size:
      among(
        'size',
        words.sizes.map(([size]) => size),
      ) ?? usualSize(players),
  };
}

function SetUp({ clock, onClose }: { clock: RoundClock; onClose: () => void }): VNode {
  const { sections } = useEvent().view;
  const { only, kinds, seconds, size } = useChoices();
  const choose =
    (name: string) =>
    (value: string): void => {
      setParameters({ [name]: value });
    };
  const show =
    (kind: TableKind) =>
    (isOn: boolean): void => {
      setParameters({ show: KINDS.filter((it) => (it === kind ? isOn : kinds.includes(it))).join(',') });
    };
  return (
    <Dialog title={words.settings} onClose={onClose}>
      <div class="fields">
        <Input
          type="number"
          label={words.minutes}
          hint={words.minutesHint}
          value={clock.minutes}
          onChange={(text) => {
            clock.setMinutes(Number(text) > 0 ? Number(text) : undefined);
          }}
        />
        <Select
          label={words.seconds}
          value={seconds}
          options={SECONDS.map((it) => [it, String(it)] as const)}
          onChange={choose('seconds')}
        />
        <Select label={words.size} value={size} options={words.sizes} onChange={choose('size')} />
        {sections.length > 1 && (
          <Select
            label={common.section}
            value={only ?? ''}
            options={[['', words.allSections], ...sections.map(({ id }) => [id, id] as const)]}
            onChange={choose('only')}
          />
        )}
      </div>
      {KINDS.map((kind) => (
        // The last one that is shown cannot be turned off.
        <fieldset key={kind} disabled={kinds.length === 1 && kinds.includes(kind)}>
          <Check label={words.tables[kind]} checked={kinds.includes(kind)} onChange={show(kind)} />
        </fieldset>
      ))}
    </Dialog>
  );
}

function useRoom(stage: RefObject<HTMLElement | null>, size: number): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const em = parseFloat(getComputedStyle(element).fontSize);
      setRoom({
        rows: Math.max(1, Math.floor(element.clientHeight / (ROW_HEIGHT * em)) - 1),
        width: element.clientWidth / em,
      });
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
    };
  }, [size]);
  return room;
}

/** Keeps the screen from going dark, where the browser allows that. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const ask = (): void => {
      if ('wakeLock' in navigator && !document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    };
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      void lock?.then((it) => it?.release());
    };
  }, []);
}

const Tables = ({ slide: { listing, blocks } }: { slide: Slide }): VNode => (
  <>
    {blocks.map((rows, block) => (
      <table key={block} aria-label={listing.title}>
        <thead>
          <tr>
            {listing.columns.map(([heading, look]) => (
              <th key={heading} class={look}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => {
                const look = listing.columns[column]?.[1];
                return (
                  <td key={column} class={look}>
                    {look === 'name' ? <bdi>{cell}</bdi> : cell}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    ))}
  </>
);

function Invitation(): VNode | null {
  const { view } = useEvent();
  const { data } = useHall();
  const address = data && addressOf(data);
  return address === undefined ? null : <Code link={urlOf(address, view.id)} about={hall.posterTitle} />;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function Projector(): VNode {
  const { view, connection } = useEvent();
  const { error } = useFollowed(connection);
  const { only, kinds, seconds, size } = useChoices();
  const sections = view.sections.filter(({ id }) => (only ?? id) === id);
  const clock = useRoundClock(view.id, sections);
  const stage = useRef<HTMLDivElement>(null);
  const room = useRoom(stage, size);
  const slides = useMemo(
    () =>
      room
        ? sections.flatMap((section) => listingsOf(section, kinds)).flatMap((listing) => slidesOf(listing, room))
        : [],
    [view, only, kinds.join(), room],
  );
  const [key, setKey] = useState<string>();
  const [isHeld, setHeld] = useState(false);
  const [isSettingUp, setSettingUp] = useState(false);
  // The page stays while results come in. With a new round it is gone, and the first one shows.
  const index = Math.max(
    slides.findIndex((it) => it.key === key),
    0,
  );
  const slide = slides[index];
  const turn = useRef<(by: number) => void>(() => undefined);
  turn.current = (by) => {
    setKey(slides.at((index + by) % slides.length)?.key);
  };
  useEffect(() => {
    const timer = isHeld
      ? undefined
      : setInterval(() => {
          turn.current(1);
        }, seconds * 1000);
    return () => {
      clearInterval(timer);
    };
  }, [slide?.key, seconds, isHeld]);
  useKeys(({ key: pressed }) => {
    const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[pressed];
    if (by) turn.current(by);
    return by !== undefined;
  });
  useWakeLock();
  const name = view.name ?? view.id;
  useEffect(() => {
    document.title = `${words.title} · ${name}`;
  }, [name]);

  return (
    <main class="projector" style={{ '--size': size, '--row': `${ROW_HEIGHT}em` }}>
      <header>
        <div>
          <p>
            <bdi>{name}</bdi>
          </p>
          <h1>
            {slide?.listing.section && (
              <>
                <bdi>{slide.listing.section}</bdi> ·{' '}
              </>
            )}
            {slide?.listing.title ?? words.title}
          </h1>
        </div>
        <ClockFace clock={clock} />
        <Invitation />
      </header>
      <div class="stage" ref={stage}>
        {slide ? <Tables slide={slide} /> : room && <Empty text={common.nothingYet} />}
      </div>
      <footer>
        <p class={error && 'badge bad'}>{error ? status.cutOff : slide && words.page(index + 1, slides.length)}</p>
        <div class="actions">
          <button
            class="quiet"
            onClick={() => {
              turn.current(-1);
            }}
          >
            {words.previous}
          </button>
          <button
            class="quiet"
            aria-pressed={isHeld}
            onClick={() => {
              setHeld(!isHeld);
            }}
          >
            {words.hold}
          </button>
          <button
            class="quiet"
            onClick={() => {
              turn.current(1);
            }}
          >
            {words.next}
          </button>
          <button class="quiet switch" onClick={clock.toggle}>
            {clock.isRunning ? words.pause : words.start}
          </button>
          <button class="quiet" disabled={!clock.isSetByHand} onClick={clock.reset}>
            {words.reset}
          </button>
          <button
            class="quiet"
            onClick={() => {
              setSettingUp(true);
            }}
          >
            {words.settings}
          </button>
          {document.fullscreenEnabled && (
            <button class="quiet" onClick={toggleFullScreen}>
              {words.fullScreen}
            </button>
          )}
          <a class="button quiet" href={linkTo(view.id)}>
            {words.leave}
          </a>
        </div>
      </footer>
      {isSettingUp && (
        <SetUp
          clock={clock}
          onClose={() => {
            setSettingUp(false);
          }}
        />
      )}
    </main>
  );
}
