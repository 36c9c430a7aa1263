// A process that watches the tournament 'event', and tells its parent of each change and when it heard of it.
import { once } from 'node:events';
import { openAt } from '../places.mjs';

const [{ address }] = await once(process, 'message');
process.on('disconnect', () => process.exit());
await openAt(address).store.watch('event', ({ revision }) => {
  process.send({ revision, at: Number(process.hrtime.bigint()) / 1e6 });
});
process.send('ready');
