// Titles as older and national programs write them.

const TITLES = ['GM', 'IM', 'WGM', 'FM', 'WIM', 'CM', 'WFM', 'WCM'];

const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    // TRF06 and FIDE's old rating lists.
    ...{ G: 'GM', M: 'IM', F: 'FM', C: 'CM', WG: 'WGM', WM: 'WIM', WF: 'WFM', WC: 'WCM' },
    // French programs mark a woman's title with a final f.
    ...{ GF: 'WGM', MF: 'WIM', FF: 'WFM', CF: 'WCM', GMI: 'GM', MI: 'IM', GMF: 'WGM', MIF: 'WIM', MFF: 'WFM' },
  }),
);

/** FIDE's spelling of a title. Any other text, such as a national title, stays as it is. */
export function titleOf(written: string, sex: string): string {
  const title = written.toUpperCase();
  // In capitals it is also "Maître FIDE" or "Maestro FIDE".
  if (written === 'MF' && sex === 'm') return 'FM';
  return OTHER_SPELLINGS.get(title) ?? (TITLES.includes(title) ? title : written);
}
