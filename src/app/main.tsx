import { render, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { guardAgainstDoubleTaps } from './double-tap.js';
import { resumeUnsaved } from './ledger.js';
import { route } from './route.js';
import { Events } from './screens/events.js';
import { GatherScreen } from './screens/gather.js';
import { NewEventScreen } from './screens/setup.js';
import { Shell } from './shell.js';
import { TopBar } from './ui/basics.js';
import { common } from './words/common.js';

function App(): VNode {
  const { event, screen } = route.value;
  useEffect(() => {
    if (event === undefined) document.title = common.product;
  }, [event]);
  if (event !== undefined) return <Shell key={event} id={event} />;
  return (
    <>
      <TopBar />
      <main class="narrow">
        {screen === 'new' ? <NewEventScreen /> : screen === 'gather' ? <GatherScreen /> : <Events />}
      </main>
    </>
  );
}

addEventListener('hashchange', () => {
  scrollTo(0, 0);
});

// A browser cannot show what is wrong with a field that is folded away, and would refuse the form without a word.
addEventListener('invalid', ({ target }) => (target as Element).closest('details')?.setAttribute('open', ''), true);

guardAgainstDoubleTaps();
resumeUnsaved();
render(<App />, document.getElementById('app') as HTMLElement);
