// When each of the peers' departures from the pairing rules can show. SPEC.md says what the text asks in each case.

const hadBye = ({ entries }) => entries.some(({ kind }) => kind === 'pairing-bye');

export function departureOfBbp(tournament, { round }) {
  const { players, scoring } = tournament.history({ round: round - 1 });
  return scoring.pairingBye <= scoring.loss && players.some(hadBye) ? 'an allocated bye worth 0' : undefined;
}

export function departureOfGacrux(tournament, { round, ours, theirs }) {
  const reversed = ours.map((board) => board.split('-').reverse().join('-'));
  const onlyColors = reversed.toSorted().join() === theirs.toSorted().join();
  const neverPaired = (team) => !hadBye(team) && team.entries.every(({ opponent }) => !opponent);
  const someoneIsToCome = tournament.scoring.match && tournament.history({ round }).players.some(neverPaired);
  return onlyColors && someoneIsToCome ? 'the number of a team that has not arrived' : undefined;
}
