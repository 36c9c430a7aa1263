// When each of the peers' departures from the pairing rules can show. SPEC.md says what the text asks in each case.
export const departureOfBbp = () => undefined;
export const departureOfGacrux = () => undefined;
