// When each of the peers' departures from the pairing rules can show. SPEC.md says what the text asks in each case.

const hadBye = ({ entries }) => entries.some(({ kind }) => kind === 'pairing-bye');

export function departureOfBbp(tournament, { round }) {
  const { players, scoring } = tournament.history({ round: round - 1 });
  return scoring.pairingBye <= scoring.loss && players.some(hadBye) ? 'an allocated bye worth 0' : undefined;
}

export function departureOfGacrux(tournament, { round, ours, theirs }) {
  const reversed = ours.map((board) => board.split('-').reverse().join('-'));
  const onlyColors = reversed.toSorted().join() === theirs.toSorted().join();
  if (!onlyColors || !tournament.scoring.match) return undefined;
  const { players, byId } = tournament.history({ round });
  const toCome = players.filter((team) => !hadBye(team) && team.entries.every(({ opponent }) => !opponent));
  // C.04.6 4.3.1 decides only between two who have yet to play, by the number of one of them.
  const isNew = ({ entries }) => entries.slice(0, -1).every(({ played }) => !played);
  const isShifted = (team) => toCome.filter((it) => it.pairingNumber < team.pairingNumber).length % 2 === 1;
  const matches = ours.map((board) => board.split('-').map((id) => byId.get(id)));
  const byParity = matches.every((teams) => teams.every(isNew) && teams.some(isShifted));
  return byParity ? 'the number of a team that has not arrived' : undefined;
}
