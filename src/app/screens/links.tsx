// Where the arbiter opens the projector view, and hands out, prints and revokes links.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { addressOf, chooseAddress, urlOf, useHall } from '../addresses.js';
import { closeDialog, openDialog } from '../dialogs.js';
import type { Hall, Holder, Link } from '../hall-types.js';
import { useAnswer, useEvent } from '../hooks.js';
import { linkTo } from '../route.js';
import { ask, hasServer } from '../server.js';
import { Card, Dialog, Heading, Note, Opener, Waiting } from '../ui/basics.js';
import { Input, Select, Values } from '../ui/fields.js';
import { byName, fitting } from '../ui/people.js';
import { Code, printCodes, type Slip } from '../ui/qr.js';
import { attempt } from '../ui/report.js';
import { common } from '../words/common.js';
import { hall as words, projector } from '../words/hall.js';
import { shell } from '../words/shell.js';

const PLAYERS_SHOWN = 12;

/** An event's links, and what can be done to them. */
interface Register {
  links: readonly Link[];
  issue: (holders: readonly Holder[]) => Promise<Link[]>;
  revoke: (links: readonly Link[]) => Promise<unknown>;
  slipOf: (link: Link, name: string) => Slip;
}

function useEventName(): string {
  const { view } = useEvent();
  return view.name ?? view.id;
}

function LinkDialog({ slip }: { slip: Slip }): VNode {
  const event = useEventName();
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(slip.link);
    setCopied(true);
  };
  return (
    <Dialog title={slip.title}>
      <div class="handout">
        <Code link={slip.link} about={slip.title} />
        <p>{slip.text}</p>
        <code>{slip.link}</code>
      </div>
      <div class="actions">
        <button
          class="primary"
          onClick={() => {
            printCodes(event, [slip], 'slips');
          }}
        >
          {common.print}
        </button>
        <button onClick={attempt(words.copy, copy)}>{words.copy}</button>
        <span class="muted" role="status">
          {isCopied && words.copied}
        </span>
      </div>
    </Dialog>
  );
}

function Revoke({ register, links, name }: { register: Register; links: readonly Link[]; name?: string }): VNode {
  const label = name === undefined ? words.revokeAll : words.revoke;
  const dialog = (
    <Dialog title={name === undefined ? label : common.about(label, name)}>
      <p>{words.revokeText(links.length)}</p>
      <div class="actions">
        <button
          class="danger"
          onClick={attempt(label, () => {
            closeDialog();
            return register.revoke(links);
          })}
        >
          {label}
        </button>
        <button onClick={closeDialog}>{common.cancel}</button>
      </div>
    </Dialog>
  );
  return (
    <Opener
      label={label}
      about={name}
      look={name === undefined ? 'danger' : 'quiet danger'}
      disabled={links.length === 0}
      dialog={dialog}
    />
  );
}

const isFor =
  (holder: Holder) =>
  (link: Link): boolean =>
    holder.role === 'desk'
      ? link.role === 'desk' && link.actor === holder.actor
      : link.role === 'player' && link.player === holder.player;

/** Shows a holder's link, and makes it first if they have none. */
async function handOut(register: Register, holder: Holder, name: string): Promise<void> {
  const link = (await register.issue([holder])).find(isFor(holder));
  if (link) openDialog(<LinkDialog slip={register.slipOf(link, name)} />);
}

function Row({ register, holder, name }: { register: Register; holder: Holder; name: string }): VNode {
  const link = register.links.find(isFor(holder));
  const label = link ? words.show : words.make;
  return (
    <li>
      <bdi>{name}</bdi>
      {link && <Revoke register={register} links={[link]} name={name} />}
      <button
        class="quiet"
        aria-label={common.about(label, name)}
        onClick={attempt(label, () => handOut(register, holder, name))}
      >
        {label}
      </button>
    </li>
  );
}

function Desks({ register }: { register: Register }): VNode {
  const names = register.links.flatMap((link) => (link.role === 'desk' ? link.actor : []));
  // The arbiter's own computer counts as desk 1.
  let number = 2;
  while (names.includes(words.suggestedDesk(number))) number++;
  const add = (event: Event): void => {
    event.preventDefault();
    const actor = new Values(event.currentTarget as HTMLFormElement).needed('name');
    attempt(words.make, () => handOut(register, { role: 'desk', actor }, actor))();
  };
  return (
    <Card title={words.desks}>
      <p class="muted">{words.desksText}</p>
      <form class="inline-form" onSubmit={add}>
        <Input key={names.length} name="name" label={words.deskName} value={words.suggestedDesk(number)} required />
        <button class="primary">{words.make}</button>
      </form>
      {names.length > 0 && (
        <ul class="holders">
          {names.map((actor) => (
            <Row key={actor} register={register} holder={{ role: 'desk', actor }} name={actor} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function Players({ register }: { register: Register }): VNode {
  const { view } = useEvent();
  const event = useEventName();
  const [text, setText] = useState('');
  // Someone who has moved or qualified is in several sections, and has one link.
  const players = useMemo(
    () => byName([...new Map(view.sections.flatMap((it) => it.players).map((it) => [it.id, it])).values()]),
    [view],
  );
  const links = register.links.filter(({ role }) => role === 'player');
  const linkOf = new Map(links.map((link) => [link.role === 'player' && link.player, link]));
  const missing = players.filter(({ id }) => !linkOf.has(id)).map(({ id }): Holder => ({ role: 'player', player: id }));
  const found = players.filter(fitting(text));
  const print = (): void => {
    const slips = players.flatMap(({ id, name }) => {
      const link = linkOf.get(id);
      return link ? register.slipOf(link, name) : [];
    });
    printCodes(event, slips, 'slips');
  };
  return (
    <Card title={words.players}>
      <p class="muted">{words.playersText}</p>
      <div class="actions">
        <button disabled={missing.length === 0} onClick={attempt(words.makeAll, () => register.issue(missing))}>
          {words.makeAll}
        </button>
        <button disabled={missing.length === players.length} onClick={print}>
          {words.printAll}
        </button>
        <Revoke register={register} links={links} />
        <span class="muted" role="status">
          {words.linked(players.length - missing.length, players.length)}
        </span>
      </div>
      {players.length > PLAYERS_SHOWN && <Input type="search" label={shell.findLabel} onChange={setText} />}
      {found.length > 0 && (
        <ul class="holders">
          {found.slice(0, PLAYERS_SHOWN).map(({ id, name }) => (
            <Row key={id} register={register} holder={{ role: 'player', player: id }} name={name} />
          ))}
        </ul>
      )}
      {found.length > PLAYERS_SHOWN && <small>{words.searchForMore(found.length - PLAYERS_SHOWN)}</small>}
      {found.length === 0 && text !== '' && <small>{shell.nobody}</small>}
    </Card>
  );
}

function Spectators({ hall, address }: { hall: Hall; address: string }): VNode {
  const event = useEventName();
  const link = urlOf(address, useEvent().view.id);
  const poster = { title: words.posterTitle, text: words.posterText, link };
  return (
    <Card title={words.spectators}>
      <div class="invitation">
        <Code link={link} about={words.spectators} />
        <div class="stack">
          <p class="muted">{words.spectatorsText}</p>
          <code>{link}</code>
          {hall.addresses.length > 1 && (
            <Select
              label={words.address}
              hint={words.addressHint}
              value={address}
              options={hall.addresses.map((it) => [it, it] as const)}
              onChange={chooseAddress}
            />
          )}
          <div class="actions">
            <button
              onClick={() => {
                printCodes(event, [poster], 'poster');
              }}
            >
              {words.printPoster}
            </button>
          </div>
        </div>
      </div>
    </Card>
  );
}

function Holders({ address }: { address: string }): VNode {
  const { id } = useEvent().view;
  const path = `events/${encodeURIComponent(id)}/links`;
  const first = useAnswer(() => ask<Link[]>(path), [path]);
  const [latest, setLatest] = useState<Link[]>();
  const links = latest ?? first.data;
  if (!links) return <Waiting error={first.error} />;
  const change = async (method: string, body: unknown): Promise<Link[]> => {
    const changed = await ask<Link[]>(path, { method, body });
    setLatest(changed);
    return changed;
  };
  const register: Register = {
    links,
    issue: (holders) => change('POST', holders),
    revoke: (revoked) =>
      change(
        'DELETE',
        revoked.map((link) => link.id),
      ),
    slipOf: (link, title) => ({
      title,
      text: link.role === 'desk' ? words.deskSlip : words.playerSlip,
      link: urlOf(address, id, link),
    }),
  };
  return (
    <>
      <Desks register={register} />
      <Players register={register} />
    </>
  );
}

function Network({ hall }: { hall: Hall }): VNode {
  const address = addressOf(hall);
  if (!hall.isOpen) {
    return (
      <Card title={words.others}>
        <p class="muted">{hasServer ? words.notOpen : words.noServer}</p>
        <code>{words.command}</code>
      </Card>
    );
  }
  return (
    <>
      {address === undefined ? (
        <Note tone="warn">{words.noNetwork}</Note>
      ) : (
        <Spectators hall={hall} address={address} />
      )}
      <Holders address={address ?? location.origin} />
    </>
  );
}

export function Links(): VNode {
  const { view } = useEvent();
  const { data, error } = useHall();
  return (
    <div class="stack hall">
      <Heading title={words.title} />
      <Card title={projector.title}>
        <p class="muted">{words.projectorText}</p>
        <div class="actions">
          <a class="button" target="_blank" href={linkTo(view.id, 'projector')}>
            {words.openProjector}
          </a>
        </div>
      </Card>
      {data ? <Network hall={data} /> : <Waiting error={error} />}
    </div>
  );
}
