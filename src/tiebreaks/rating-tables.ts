// The two conversion tables of FIDE's rating regulations, B.02 8.1.

/** The rating difference for a score of 50%, 51% … 100%. */
const DIFFERENCES = [
  0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184, 193, 202,
  211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
  800,
];

/** The largest rating lead for which the expected score is 50%, 51% … 99%. */
const LEADS = [
  3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162, 170, 179, 188, 197,
  206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517, 559, 619,
  735,
];

/** The rating difference for a score of 100%, at which both tables end. */
export const FULL_DIFFERENCE = 800;

/** The rating difference for a score, given as a whole percentage. */
export function ratingDifference(percent: number): number {
  const size = DIFFERENCES[Math.abs(percent - 50)] ?? FULL_DIFFERENCE;
  return percent < 50 ? -size : size;
}

/** The expected score of one game for a rating lead, in hundredths of a point. */
export function expectedPercent(lead: number): number {
  const size = Math.abs(lead);
  const row = LEADS.findIndex((largest) => size <= largest);
  const edge = row < 0 ? LEADS.length : row;
  return lead < 0 ? 50 - edge : 50 + edge;
}
