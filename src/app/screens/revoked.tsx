// What the holder of a link sees once it is revoked.
import type { VNode } from 'preact';
import { ledger } from '../ledger.js';
import { linkTo } from '../route.js';
import { connectionTo, setSecret } from '../server.js';
import { Empty, Note } from '../ui/basics.js';
import { hall as words } from '../words/hall.js';
import { status } from '../words/shell.js';

/** Lists the entries that were refused, so that the holder can tell the arbiter. */
export function Revoked({ id, text }: { id: string; text: string }): VNode {
  const lost = ledger.value.filter(({ connection, state }) => connection === connectionTo(id) && state === 'refused');
  const leave = (): void => {
    setSecret(id, undefined);
    location.replace(linkTo(id));
    location.reload();
  };
  return (
    <>
      <h1 class="unseen">{words.revoked}</h1>
      <Empty text={text}>
        <button onClick={leave}>{words.asSpectator}</button>
      </Empty>
      {lost.map(({ key, label }) => (
        <Note key={key} tone="bad">
          {status.refused(label)}
        </Note>
      ))}
    </>
  );
}
