// Rating lists of invented players, in FIDE's columns.
export const COMBINED =
  'ID Number      Name                                                         Fed Sex Tit  WTit OTit           FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag';
export const SINGLE =
  'ID Number      Name                                                         Fed Sex Tit  WTit OTit           FOA JAN26 Gms K  B-day Flag';

/** Each row has its values by heading. */
export const listOf = (rows, header = COMBINED) =>
  [header, ...rows.map((row) => lineOf(row, header))].map((line) => `${line}\r\n`).join('');

function lineOf(row, header) {
  const cells = Object.entries(row).map(([heading, value]) => [` ${header} `.indexOf(` ${heading} `), value]);
  return cells.reduce((line, [column, value]) => line.padEnd(column) + value, '').padEnd(header.length);
}

export const LIST = listOf([
  {
    ID: 101,
    Name: 'Alder, Ann',
    Fed: 'NOR',
    Sex: 'F',
    Tit: 'FM',
    WTit: 'WGM',
    OTit: 'IA,FT',
    SRtng: 2310,
    SGm: 9,
    SK: 20,
    RRtng: 2250,
    Rk: 40,
    BRtng: 0,
    'B-day': 1999,
    Flag: 'w',
  },
  {
    ID: 1010,
    Name: 'Alderson, Annika',
    Fed: 'SWE',
    Sex: 'F',
    Tit: 'WIM',
    WTit: 'WIM',
    SRtng: 2400,
    SK: 10,
    'B-day': 1980,
    Flag: 'wi',
  },
  { ID: 202, Name: 'Sorensen, Bjorn', Fed: 'DEN', Sex: 'M', FOA: 'AGM', SRtng: 0, RRtng: 1600, Rk: 40, 'B-day': 0 },
  { ID: 303, Name: "O'Elm, Carl", Fed: 'IRL', Sex: 'M', SRtng: 1900, SK: 20, 'B-day': 1970 },
]);
