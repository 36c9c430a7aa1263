// An open event: its connection, the frame that every screen shares, and the screen that the address names.
import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { AccessView } from '../http/index.js';
import { dialogs, openDialog } from './dialogs.js';
import { EventContext, useAnswer, useEvent, useFollowed, useKeys, type OpenEvent } from './hooks.js';
import { follow } from './ledger.js';
import { isForTeams } from './matches.js';
import { go, linkTo, route } from './route.js';
import { isAtLeast, type Screen } from './screen.js';
import { CreationNotes } from './screens/events.js';
import { FindDialog } from './screens/find.js';
import { SCREENS } from './screens/index.js';
import { UndoDialog } from './screens/log.js';
import { SaveCopy } from './screens/publish.js';
import { Revoked } from './screens/revoked.js';
import { connectionTo, hasServer, secretOf } from './server.js';
import { Empty, Opener, TopBar, type Parent } from './ui/basics.js';
import { Select } from './ui/fields.js';
import { StatusBar } from './ui/status.js';
import { common } from './words/common.js';
import { shell as words } from './words/shell.js';
import { setTerms } from './words/terms.js';

/** With more sections than this, they are chosen from a list. */
const MOST_TABS = 6;

function SectionChoice({ path }: { path: string }): VNode | null {
  const { view, section } = useEvent();
  const linkOf = (id: string): string => linkTo(view.id, path, { section: id });
  if (view.sections.length < 2) return null;
  return (
    <nav class="tabs actions" aria-label={words.sections}>
      {view.sections.length > MOST_TABS ? (
        <Select
          label={common.section}
          value={section.id}
          options={view.sections.map(({ id }) => [id, id] as const)}
          onChange={(id) => {
            go(linkOf(id));
          }}
        />
      ) : (
        view.sections.map(({ id }) => (
          <a key={id} href={linkOf(id)} aria-current={id === section.id}>
            <bdi>{id}</bdi>
          </a>
        ))
      )}
    </nav>
  );
}

/** Keeps a fault of one screen from blanking the page. */
function Guard({ children }: Parent): VNode {
  const [error] = useErrorBoundary(console.error) as [unknown, unknown];
  if (!error) return <>{children}</>;
  return (
    <Empty text={words.broken}>
      <button
        onClick={() => {
          location.reload();
        }}
      >
        {words.reload}
      </button>
    </Empty>
  );
}

function Frame({ screens, screen }: { screens: readonly Screen[]; screen: Screen | undefined }): VNode {
  const event = useEvent();
  const { view, section } = event;
  const isStaff = isAtLeast(event, 'desk');
  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const isUndo = key === 'z' && (ctrlKey || metaKey) && !shiftKey && isStaff;
    if (key === '/' || isUndo) openDialog(isUndo ? <UndoDialog /> : <FindDialog />);
    return key === '/' || isUndo;
  });
  useEffect(() => {
    document.title = [screen?.label, view.name ?? view.id].filter(Boolean).join(' · ');
    document.querySelector('.screens [aria-current=page]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [screen, view.name]);
  return (
    <div class="frame">
      <button class="skip" onClick={() => document.querySelector('main')?.focus()}>
        {words.skip}
      </button>
      <TopBar title={view.name ?? view.id}>
        <Opener label={words.find} dialog={<FindDialog />} />
        {isStaff && <Opener label={words.undo} dialog={<UndoDialog />} />}
      </TopBar>
      <nav class="screens" aria-label={common.screens}>
        {screens.map(
          ({ path, label }) =>
            label && (
              <a
                key={path}
                href={linkTo(view.id, path, { section: section.id })}
                aria-current={path === screen?.path && 'page'}
              >
                {label}
              </a>
            ),
        )}
      </nav>
      <main tabIndex={-1}>
        {!hasServer && (
          <p class="only-here">
            {words.onlyHere} <SaveCopy look="quiet" />
          </p>
        )}
        <CreationNotes />
        {screen?.bySection && <SectionChoice path={screen.path} />}
        <Guard key={`${screen?.path ?? ''}/${section.id}`}>
          {screen ? <screen.component /> : <Empty text={common.noSuchScreen} />}
        </Guard>
      </main>
      {isAtLeast(event, 'player') && <StatusBar />}
    </div>
  );
}

export function Shell({ id }: { id: string }): VNode {
  const connection = connectionTo(id);
  const { view, live, error } = useFollowed(connection);
  // The role is fetched again after each reconnection. The last known one stays while the connection is down.
  const { data, error: denial } = useAnswer(() => connection.get<AccessView>('access'), [live, secretOf(id)]);
  const known = useRef(data);
  const access = (known.current = data ?? known.current);
  useLayoutEffect(() => {
    if (view) follow(id, access?.lineage, view.revision);
  }, [view?.revision, access?.lineage]);
  const { screen: path, query } = route.value;
  const section = view?.sections.find((it) => it.id === query.get('section')) ?? view?.sections[0];
  const event = useMemo(
    (): OpenEvent | undefined => view && section && access && { connection, view, section, access, live },
    [view, section, access?.role, access?.actor, live],
  );
  const isRevoked = error?.status === 401;
  if (!event || isRevoked) {
    return (
      <>
        <TopBar />
        <main>
          {isRevoked ? (
            <Revoked id={id} text={error.message} />
          ) : (
            <Empty text={(error ?? denial)?.message ?? common.loading} />
          )}
        </main>
      </>
    );
  }
  setTerms(event.section.sport, isForTeams(event.section));
  const screens = SCREENS.filter((it) => isAtLeast(event, it.role) && (it.applies?.(event) ?? true));
  const wanted = path ? [path] : isAtLeast(event, 'desk') ? ['rounds'] : ['phone', 'standings'];
  const [screen] = wanted.flatMap((name) => screens.filter((it) => it.path === name));
  return (
    <EventContext.Provider value={event}>
      {screen?.bare ? <screen.component /> : <Frame screens={screens} screen={screen} />}
      {dialogs.value.map(({ key, content }) => (
        <Guard key={key}>{content}</Guard>
      ))}
    </EventContext.Provider>
  );
}
