// Draws whatever the server sends. With ?desk=… in its address, the page also enters results.
const RESULTS = new Map([
  [1, '1-0'],
  [0.5, '½-½'],
  [0, '0-1'],
]);

const number = new URLSearchParams(location.search).get('desk');
const desk = number && `desk ${number}`;
const find = (selector) => document.querySelector(selector);

/** Texts are added as text, so no name can become markup. */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const fill = (selector, rows) =>
  find(selector).replaceChildren(
    ...rows.map((cells) => element('tr', ...cells.map((it) => element('td', ...[it].flat())))),
  );

async function send(path, body) {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ desk, ...body }),
  };
  find('[role=alert]').textContent = await fetch(path, request).then(
    (response) => response.text(),
    () => 'The server did not answer. Send it again.',
  );
}

function resultOf({ round, white, black, game }) {
  if (game) return RESULTS.get(game.result);
  if (!desk) return '';
  return [...RESULTS].map(([result, label]) =>
    Object.assign(element('button', label), { onclick: () => send('/result', { round, white, black, result }) }),
  );
}

function draw({ revision, currentRound, rounds, isComplete, names, boards, standings, changes }) {
  const byId = new Map(names);
  const name = (id) => byId.get(id) ?? id;
  find('[role=status]').textContent = desk ? `Live, at ${desk}` : 'Live';
  find('#round').textContent = `Round ${currentRound} of ${rounds}`;
  fill(
    '#boards',
    boards.map((it) => [it.board, name(it.white), name(it.black), resultOf(it)]),
  );
  fill(
    '#standings',
    standings.map(({ rank, player, score, tiebreaks }) => [rank, name(player), score, ...tiebreaks]),
  );
  const said = ({ action, players }) => `${action} ${players.map(name).join(' – ')}`.trim();
  fill(
    '#changes',
    changes.toReversed().map((it) => [new Date(it.time).toLocaleTimeString(), it.actor ?? '', said(it)]),
  );
  find('#pair').hidden = !desk || isComplete || boards.some(({ game }) => !game);
  find('#pair').onclick = () => send('/pair', { revision });
}

const events = new EventSource('/events');
events.onmessage = ({ data }) => draw(JSON.parse(data));
// The browser connects again by itself.
events.onerror = () => (find('[role=status]').textContent = 'Connecting…');
