// The lists are invented. Their headings are those of the programs named.
import { describe, expect, it } from 'vitest';
import { Tournament } from 'wallchart';
import { readEntries } from 'wallchart/entries';
import { dutch, roundRobin } from 'wallchart/pairing';
import { pairingsByBoard, playerCard, standingsReport, wallChart } from 'wallchart/reports';

const read = (text, options?) => readEntries(text, options).players;
const column = (heading, cells, options?) =>
  read(`Name;${heading}\n${cells.map((cell, i) => `N${i};${cell}`).join('\n')}`, options);
const refusal = (message, line?) =>
  expect.objectContaining({ code: 'invalid-entries', message: expect.stringMatching(message), ...(line && { line }) });

describe("other programs' lists", () => {
  it.each([
    [
      'Swiss-Manager',
      `Nr;Name;Titel;Identnr;EloNat;EloInt;Geburt;Fed;Sex;Typ;Gr;KlubNr;Klub;FideIdent;Quelle;Pkt;Rang;Nachname;Vorname;Atitel
1;Alder Ann;WFM;0;2101;2150;07.05.1990;AUT;W;;;0;North;1600001;AUT;½;1;Alder;Ann;Dr.`,
      {
        name: 'Alder, Ann',
        title: 'WFM',
        rating: 2150,
        nationalRating: 2101,
        birthDate: '1990-05-07',
        sex: 'w',
        club: 'North',
        fideId: '1600001',
        Pkt: '½',
      },
    ],
    [
      'XadrezSuico',
      `No;Nome Completo;ID;FED;FIDE;id FIDE;Elonac;Sexo;DNasc;Cat;Gr;NoClube;Nome Clube;Sobrenome;Nome;Fonte\r
1;Ana da Silva;4711;BRA;1850;2100001;1900;f;17/05/1990;;;3;Norte;da Silva;Ana;\r\n`,
      {
        name: 'da Silva, Ana',
        rating: 1850,
        nationalRating: 1900,
        fideId: '2100001',
        sex: 'w',
        club: 'Norte',
        birthDate: '1990-05-17',
      },
    ],
    [
      'Vega',
      `Spring Open
Starting Rank List
N;NAME;COUNTRY;BIRTHDAY;GENDER;TITLE;RATING;IDFIDE;ELOFIDE;KFIDE;IDNAT;ELONAT;KNAT;CLUB;INFO
  1;ALDER ANN   ;VIC;0000.00.00;f;IGM;2400; 3200001;2510;10;0;2400;15;North   ;`,
      {
        name: 'ALDER ANN',
        federation: 'VIC',
        title: 'GM',
        rating: 2510,
        nationalRating: 2400,
        fideId: '3200001',
        club: 'North',
      },
    ],
    [
      'Sharly Chess',
      `title,last_name,first_name,date_of_birth,year_of_birth,mail,gender,tournament,federation,club,fide_id,rating
,Alder,Ann,1990-05-17,1990,ann@example.org,F,Open,fra,"North, B",600001,1700`,
      {
        name: 'Alder, Ann',
        birthDate: '1990-05-17',
        mail: 'ann@example.org',
        section: 'Open',
        federation: 'FRA',
        club: 'North, B',
        rating: 1700,
      },
    ],
    [
      'the Danish list',
      `""\n"Nr";"Født";"Alder";"Navn";"Klub";"Titel";"Rat.";"Hur.";"Lyn";"Fide";"Nr";"K"
"12";"1990";"36";"Åse Ørn";"Nord";"";"1900";"0";"0";"1950";"1400001";"20"`,
      { name: 'Åse Ørn', birthDate: '1990', rating: 1950, nationalRating: 1900, Nr: '12', 'Nr (2)': '1400001' },
    ],
    [
      'the Canadian list',
      `cfc_id,name_first,name_last,cfc_expiry,cfc_rating,cfc_rating_rapid,fide_id,city,province,sex
0,---,---,,0,0,0,,,\n100001,Ann,Alder,2027-01-01,1650,1500,0,Hull,QC,F`,
      { name: 'Alder, Ann', nationalRating: 1650, sex: 'w' },
    ],
    [
      'the Czech list',
      'ID_no\tName\tClubName\tBirthDay\tSex\tRtg_nat\tRtg_int\tTitle\tFIDE_no\tFed\n7\tŠípek Zoë\tSever\t00.00.2011\tF\t1400\t1520\t\t300001\tCZE',
      { name: 'Šípek Zoë', club: 'Sever', birthDate: '2011', rating: 1520, nationalRating: 1400, fideId: '300001' },
    ],
  ])('reads that of %s', (_, text, expected) => {
    expect(read(text)).toMatchObject([expected]);
  });
});

describe('the table', () => {
  const PLAYERS = [
    { id: 'p1', name: 'Alder, Ann', rating: 2100 },
    { id: 'p2', name: 'Birch, Bo' },
  ];

  it.each([
    'Name,Rating\n"Alder, Ann",2100\n"Birch, Bo",',
    '\ufeffNAME;RATING\r\nAlder, Ann;2100\r\n;\r\n\r\nBirch, Bo;unr.\r\n',
    'name\trating\t\t\rAlder, Ann\t2100\t\t\rBirch, Bo\t0',
    'sep=;\n"Spring" Open, 2026\nName;Spring Open\n\n Player ; Elo \n "Alder,\nAnn" ; 2100 \nBirch,  Bo',
    ',Last name,First name,Rating (standard)\n,Alder,Ann,"2,100"\n,Birch,Bo,n/a',
    'Name;Vorname;Elo\nAlder;Ann;2100\nBirch;Bo;-',
    'Name;Surname;FIDE\nAnn;Alder;2.100\nBo;Birch;',
  ])('reads %j', (text) => {
    expect(read(text)).toEqual(PLAYERS);
  });

  it('does not cut a single column at its commas, and takes a list of teams for their names', () => {
    expect(read('Name\nAlder, Ann').map(({ name }) => name)).toEqual(['Alder, Ann']);
    expect(read('Team,City\nNorth,Hull')).toEqual([{ id: 'p1', name: 'North', City: 'Hull' }]);
  });

  it('says what it took each column for, and takes others on request', () => {
    const text = 'Wer;Name;EloInt;EloNat;Blitz\nAnn;A. Alder;2100;2000;1900';
    expect(readEntries(text).columns.map(({ field, key }) => field ?? `own ${key}`)).toEqual([
      'own Wer',
      'name',
      'rating',
      'nationalRating',
      'own Blitz',
    ]);
    expect(read(text, { columns: { name: 'wer', rating: 5, nationalRating: null } })).toEqual([
      { id: 'p1', name: 'Ann', rating: 1900, Name: 'A. Alder', EloInt: '2100', EloNat: '2000' },
    ]);
    expect(() => read(text, { columns: { rating: 'Rapid' } })).toThrow(refusal(/no column "Rapid".*"Blitz"/));
    expect(() => read(text, { columns: { elo: 1 } })).toThrow(/no field "elo"/);
  });

  it('reads a list without headings by position', () => {
    expect(() => read('Alder;2100')).toThrow(refusal(/No line has a heading.*"Alder;2100"/));
    expect(read('Alder, Ann;2100\nBirch, Bo', { headerLine: 0, columns: { name: 1, rating: 2 } })).toEqual(PLAYERS);
  });

  it('leaves out what is no entry, and says so', () => {
    const { players, warnings } = readEntries('Name;Fee\n---;---\nAlder;5\nName;Fee\n# late\nBirch;5\nTotal;10');
    expect([players.length, warnings.map(({ line }) => line)]).toEqual([2, [2, 4, 5, 7]]);
  });

  it('keeps other columns under keys that mean nothing else, and out of the reports', () => {
    const players = read('Name,E-mail,roster,__proto__,k,\nAlder,secret1,secret2,secret3,secret4,"secret\n5"\nBirch');
    expect(players[0]).toEqual({
      id: 'p1',
      name: 'Alder',
      'E-mail': 'secret1',
      'roster (2)': 'secret2',
      '__proto__ (2)': 'secret3',
      'k (2)': 'secret4',
      'Column 6': 'secret\n5',
    });
    const event = new Tournament({ pairingSystem: dutch, players, rounds: 1 });
    event.pairRound();
    const sheets = [pairingsByBoard(event), standingsReport(event), wallChart(event), playerCard(event, 'p1')];
    expect(JSON.stringify(sheets)).not.toContain('secret');
  });

  it.each([
    ['Name,Rating\nAlder,2100\n\nBirch, Bo,1900', /^Line 4: "1900" is beyond the last column/, 4],
    [
      'Name,Note,Rating\nAlder,"a\nb",21O5\n,,1900',
      /^Line 2: "21O5" under "Rating" is not a rating.*\nLine 4: the name is missing/,
      2,
    ],
    ['Name;Club\n"Alder;North\nBirch;"South"', /^Line 2: a quote opens/, 2],
    ['Name;FIDE ID\nAlder;1.6E+07', /is not a FIDE number/, 2],
    ['id;Name\na;Alder\na;Birch', /^Line 3: the id "a" also appears on line 2/, 3],
    [' \n', /empty/, undefined],
  ])('refuses %j', (text, message, line) => {
    expect(() => read(text)).toThrow(refusal(message, line));
  });

  it("leaves a terminal's colours out of a name", () => {
    expect(read('Name\n\x1b[32mAlder\x1b[0m')).toEqual([{ id: 'p1', name: 'Alder' }]);
  });

  it('refuses what is past a limit', () => {
    expect(() => read(`Name\n${'x'.repeat(1001)}`)).toThrow(refusal(/more than 1000 characters/, 2));
    const tooLarge = expect.objectContaining({ code: 'limit-exceeded' });
    expect(() => read(`Name\n${'A\n'.repeat(50_001)}`)).toThrow(tooLarge);
    expect(() => read(`Name${';x'.repeat(1000)}`)).toThrow(tooLarge);
  });
});

describe('values', () => {
  it('reads ratings', () => {
    const cells = ['1850', '1850.0', '1 850', "1'850", '1850P12', '1850 F', '="1850"', '0', 'Unr.', '-', '', '1850,5'];
    expect(column('Elo', cells).map(({ rating }) => rating)).toEqual([...Array(7).fill(1850), ...Array(4), 1850.5]);
    expect(column('Elo', ['1.705E+03'])).toMatchObject([{ rating: 1705 }]);
    for (const cell of ['1.7E+03', '-5', '18500', '185O', '#N/A', '1850-1900'])
      expect(() => column('Elo', [cell])).toThrow(refusal(/rating/, 2));
  });

  it('tells a FIDE number from a FIDE rating, and passes over a rating column that is empty', () => {
    expect(column('FIDE', ['1600001'])).toMatchObject([{ fideId: '1600001' }]);
    expect(column('FIDE rating;DWZ', ['0;1700'])).toMatchObject([{ nationalRating: 1700 }]);
  });

  it('reads titles and sexes', () => {
    expect(column('Title', ['gm', 'wg', 'mf', 'MF', 'NC', 'AIM']).map(({ title }) => title)).toEqual([
      'GM',
      'WGM',
      'WIM',
      'FM',
      undefined,
      'AIM',
    ]);
    expect(column('Sex', ['M', 'Female', 'W', 'x']).map(({ sex }) => sex)).toEqual(['m', 'w', 'w', 'x']);
    expect(column('Sexo', ['H', 'M']).map(({ sex }) => sex)).toEqual(['m', 'w']);
  });

  const born = (cells, options?, heading = 'Born') => column(heading, cells, options).map(({ birthDate }) => birthDate);

  it.each([
    '1990-05-07',
    '1990/5/7',
    '19900507',
    '7.5.1990',
    '07. 05. 90',
    '07051990',
    '7051990',
    '7 May 1990',
    'May 7, 1990',
    '07-May-90',
    '1990-05-07 00:00:00',
  ])('reads the date %s', (cell) => expect(born([cell])).toEqual(['1990-05-07']));

  it('names a date that can be read two ways, unless the others, the heading or the caller tell', () => {
    expect(() => born(['03/03/1990', '01/02/2003'])).toThrow(
      refusal(/^Line 3: .*"01\/02\/2003" may be 2003-02-01 or 2003-01-02/),
    );
    expect(() => born(['01/02/2003', '13/01/2000', '01/13/2000'])).toThrow(refusal(/may be/, 2));
    expect(born(['01/02/2003', '13/01/2000'])[0]).toBe('2003-02-01');
    expect(born(['01/02/2003', '01/13/2000'])[0]).toBe('2003-01-02');
    expect(born(['01/02/2003'], {}, 'Born (mm/dd/yyyy)')).toEqual(['2003-01-02']);
    expect(born(['01/02/2003'], { dates: 'day-first' })).toEqual(['2003-02-01']);
  });

  it.each(['30.02.1990', '1990-13-01', '33010', '0199', 'soon'])('refuses the date %s', (cell) => {
    expect(() => born([cell])).toThrow(refusal(/is not a birth date/, 2));
  });
});

describe('people, teams and sections', () => {
  it('names a repeated person, but not namesakes who are told apart', () => {
    const text =
      'Name;FIDE ID;Born\nAlder, Ann;;\nann ALDER;;1990\nBirch;100001;\nBirk;100001;\nElm;;1960\nElm;;1990\nFir;100002\nFir;100003';
    expect(readEntries(text).warnings.map(({ message }) => message)).toEqual([
      'Line 2 has only "Alder, Ann", which is entered. Delete the row if it is a caption.',
      'Line 3: "ann ALDER" also appears on line 2.',
      'Line 5: "Birk" has the FIDE id of "Birch" on line 4.',
    ]);
  });

  it("keeps the list's ids, and makes others that are free", () => {
    expect(read('id,Name\n0,A\np1,B\n,C', { takenIds: ['p3'] }).map(({ id }) => id)).toEqual(['p2', 'p1', 'p4']);
  });

  it('gathers teams on request, in board order', () => {
    const text = 'Team,Board,Name\nNorth,2,Alder\nSouth,,Birch\nnorth,1,Cedar';
    expect(read(text)[0]).toEqual({ id: 'p1', name: 'Alder', team: 'North', Board: '2' });
    expect(read(text, { teams: true })).toEqual([
      {
        id: 't1',
        name: 'North',
        roster: [
          { id: 'p3', name: 'Cedar' },
          { id: 'p1', name: 'Alder' },
        ],
      },
      { id: 't2', name: 'South', roster: [{ id: 'p2', name: 'Birch' }] },
    ]);
    expect(() => read(`${text}\n,3,Elm`, { teams: true })).toThrow(refusal(/"Elm" has no team/, 5));
  });

  it('lists the sections, and reads one', () => {
    const text = 'Name,Section\nAlder,Open\nBirch,U1800\nCedar,open';
    expect(readEntries(text, { section: 'OPEN' })).toMatchObject({
      sections: ['Open', 'U1800'],
      players: [{ name: 'Alder' }, { name: 'Cedar' }],
    });
    expect(() => read(text, { section: 'Minor' })).toThrow(refusal(/It has "Open", "U1800"/));
    expect(() => read(`${text}\nElm,`, { section: 'Open' })).toThrow(refusal(/section is missing/, 5));
  });
});

const names = (text, options?) => read(text, options).map(({ name }) => name);

describe('ratings of several lists', () => {
  const TEXT = 'Name,FIDE rating,ECF rating\nTop,2300,2250\nStrong,,2290\nWeak,1700,1710';
  const seeded = (text, options?) => {
    const { players, seeding } = readEntries(text, options);
    const event = new Tournament({ pairingSystem: dutch, rounds: 1, players, seeding });
    return event.history().players.map(({ player }) => player.name);
  };

  it('keeps each rating in its own field, and hands the preference on as the seeding', () => {
    for (const options of [{ rating: 'national' }, { columns: { rating: 'ECF rating' } }]) {
      expect(read(TEXT, options)).toEqual(read(TEXT));
      expect(seeded(TEXT, options)).toEqual(['Strong', 'Top', 'Weak']);
    }
    expect(read(TEXT)[1]).toEqual({ id: 'p2', name: 'Strong', nationalRating: 2290 });
    expect(seeded(TEXT)).toEqual(['Top', 'Strong', 'Weak']);
    expect(seeded('Name;DWZ\nAlder;950\nBirch;1980')).toEqual(['Birch', 'Alder']);
    expect(readEntries('Name;Elo\nAlder;1980').seeding).toBeUndefined();
    expect(readEntries('Team;Name;DWZ\nNorth;Alder;1980', { teams: true }).seeding).toBe('roster');
    const teams = 'Team;Name;Elo;DWZ\nNorth;Alder;1900;1700\nSouth;Birch;;1800';
    expect(readEntries(teams, { teams: true, rating: 'national' }).seeding).toBe('national-roster');
  });

  it.each([
    'DWZ',
    'ECF',
    'ECF grade',
    'Grade',
    'Rating (USCF)',
    'NRtg',
    'Elo nacional',
    'Rating (FIDE or national)',
    'Club rating',
    'National Elo',
    'SSB Elo',
    'Rating (SCA)',
  ])("never takes %s for FIDE's", (heading) =>
    expect(column(heading, ['1850'])).toEqual([{ id: 'p1', name: 'N0', nationalRating: 1850 }]),
  );

  it.each([
    ['Rating (blitz);Rating (standard)', { rating: 1900 }],
    ['FIDE rapid;Rating', { rating: 1900 }],
    ['Rating (rapid);FIDE Elo (classical)', { rating: 1900 }],
    ['Elo (blitz);DWZ', { nationalRating: 1900 }],
    ['Rating;Rating (FIDE)', { rating: 1900, nationalRating: 1800 }],
    ['Rating blitz;Rating standard', { rating: 1900 }],
    ['Rating ID;Rating (JAN)', { rating: 1900 }],
    ['Fee;Rating (blitz)', { rating: 1900 }],
  ])('chooses among %s', (headings, expected) => {
    const [{ rating, nationalRating }] = column(headings, ['1800;1900']);
    expect({ rating, nationalRating }).toEqual(expected);
  });

  it('asks which of two fast ratings counts', () => {
    expect(() => column('Rapid rating;Blitz rating', ['1800;1900'])).toThrow(refusal(/Say which counts/));
    expect(column('Rapid rating;Blitz rating', ['1800;1900'], { columns: { rating: 3 } })).toMatchObject([
      { rating: 1900 },
    ]);
  });

  it("keeps a school's grades and a membership as text", () => {
    expect(column('Grade;ECF', ['3;Gold', 'K;123456A', '5th;'])).toEqual([
      { id: 'p1', name: 'N0', Grade: '3', ECF: 'Gold' },
      { id: 'p2', name: 'N1', Grade: 'K', ECF: '123456A' },
      { id: 'p3', name: 'N2', Grade: '5th' },
    ]);
  });
});

describe('rows that would lose an entry or invent one', () => {
  it.each([
    ['Name,Rating\nAnn,2000\nBo,1900\n\nName,Rating,Club\nCy,1800,N', /headings/, 5],
    ['Name,Rating,Club\nCy,1800,N\nRating,Name\n2000,Ann', /headings differ/, 3],
    ['Name,Rating\nAnn,2000\nName;Rating;Club\nCy;1800;N', /headings/, 3],
    ['Name\nAnn\nName,Club\nCy,N', /headings/, 3],
    ['Name,Club\nAnn,N\nName,Fee\nCy,5', /headings differ/, 3],
    ['Ann,2000\nName,Rating\nZoe,1800', /above the headings/, 1],
    ['Name,Rating\nAnn,2000\nCy;1800', /not separated by ","/, 3],
    ['Name,Club,E-mail\nAnn,North,a@x\nBo,",b@x\nCy,",c@x', /ditto/, 3],
    ['Name;Club\nAnn;North\nBo;"\nCy;"', /ditto/, 3],
    ['Name,Club,Fed,E-mail\nAnn,North,NOR,a@x\nBo,",",b@x', /ditto/, 3],
    ['Name,Club\nAnn,North\nBo,""""', /ditto/, 3],
    ['Name,Club\nAnn,North\nBo,ditto', /ditto/, 3],
    ['Name,Club,E-mail\nBo,"North,b@x\nCy,South",c@x', /closes only on line 3/, 2],
    ['Name,Rating\nAnn,2000\nWaiting list\nBo,1900', /"Waiting list" looks like a caption/, 3],
    ['No.;Name\n1;Ann\n--- WARTELISTE ---;\n2;Bo', /caption/, 3],
    ['Name\nAnn\nSection B\nBo', /caption/, 3],
    ['Name,Rating\nAnn,2000\n\nVenteliste\nBo,1900', /caption/, 4],
  ])('refuses %j', (text, message, line) => {
    expect(() => read(text)).toThrow(refusal(message, line));
  });

  it('still reads people and teams that only resemble them', () => {
    expect(names('Surname,Club\nPlayer,North\nLast,\nDito,South\nMajor')).toEqual(['Player', 'Last', 'Dito', 'Major']);
    expect(names('Team\nFirsts\nReserves')).toEqual(['Firsts', 'Reserves']);
    expect(names('Name,Address\nAnn,"1 High St\nLeeds, UK"')).toEqual(['Ann']);
  });

  it('gives the way out as data, and keeps it out of the cause', () => {
    const text = 'Name;Spring Open\nDate;14 March\nName;Elo\nAlder;2100';
    expect(() => read(text)).toThrow(expect.objectContaining({ remedyFields: { headerLine: 3 } }));
    expect(() => read('Name,Elo\nAnn,2000\nName,Elo,Club\nCy')).toThrow(/one row of headings\.$/);
    expect(names(text, { headerLine: 3 })).toEqual(['Alder']);
    expect(() => column('Elo', ['x'])).toThrow(
      expect.objectContaining({ remedyFields: { columns: { rating: null } } }),
    );
  });

  it('refuses an endless line before it takes it apart', () => {
    expect(() => read(`Name\n${'x'.repeat(200_000)}`)).toThrow(
      expect.objectContaining({ code: 'limit-exceeded', line: 2 }),
    );
  });

  it('refuses an unknown option or field, and names the nearest', () => {
    expect(() => read('Name\nAnn', { columns: null })).toThrow(/columns must be/);
    expect(() => read('Name\nAnn', { team: true })).toThrow(/no option "team".*"teams"/);
    expect(() => read('Name\nAnn', { columns: { fideID: 1 } })).toThrow(/no field "fideID".*"fideId"/);
  });
});

describe('columns that are known by their values', () => {
  const titles = (text) => read(text).map(({ title }) => title);

  it('finds titles under no heading, but not a sex or a position', () => {
    expect(titles('No.;;Name;Rtg\n1;GM;Alder;2510\n2;;Birch;2000\n3;AIM;Cedar;1800')).toEqual(['GM', undefined, 'AIM']);
    expect(titles('Title;Name;Chess title\nMr;Alder;FM/WGM')).toEqual(['FM/WGM']);
    expect(titles('Name;Note\nAlder;GM coach')).toEqual([undefined]);
    expect(titles(';Name\nm;Alder\nf;Birch')).toEqual([undefined, undefined]);
    expect(titles('Name;Position\nAlder;CM\nBirch;GK')).toEqual([undefined, undefined]);
  });

  it('takes no form of address for a title', () => {
    expect(titles('Titre;Nom\nM.;Alder\nMme;Birch\nM;Cedar\nGM;Elm')).toEqual([undefined, undefined, undefined, 'GM']);
  });

  it('orders the entries by their start numbers', () => {
    const { players } = readEntries('No.;Name\n3;Alder\n1;Birch\n4;Cedar\n2;Elm');
    const event = new Tournament({ pairingSystem: roundRobin, players });
    expect(event.history().players.map(({ player }) => player.name)).toEqual(['Birch', 'Elm', 'Alder', 'Cedar']);
    expect(names('#;Name\n;Alder\n4.;Birch\n1.;Cedar')).toEqual(['Cedar', 'Birch', 'Alder']);
    expect(names('Nr;Name;Section\n2;A;Open\n2;B;Minor\n1;C;Open\n1;D;Minor')).toEqual(['C', 'A', 'D', 'B']);
    expect(names('No;Team;Name\n2;North;A\n;North;B\n1;South;C', { teams: true })).toEqual(['South', 'North']);
    expect(names('Lot;Name\n6;Alder\n1;Birch\n\nChess-Tournament-Results-Server: Chess-Results')).toEqual([
      'Birch',
      'Alder',
    ]);
    expect(readEntries('Seed;Name\n2;Alder\n1;Birch').seeding).toBe('given');
    expect(() => read('No.;Name\n2;Alder\n2;Birch')).toThrow(refusal(/start number 2 also appears on line 2/, 3));
  });

  it('does not take membership numbers or boards for start numbers', () => {
    expect(names('Nr;Name\n4711;Alder\n815;Birch')).toEqual(['Alder', 'Birch']);
    expect(names('No;Team;Name\n2;North;A\n1;North;B\n1;South;C')).toEqual(['A', 'B', 'C']);
  });

  it("reads Swiss-Chess's list", () => {
    expect(read('TlnNr;Teilnehmer;ELO;Attr.;Verein/Ort;FideKenn.\n1;Alder,Ann;2100;w;Nord;4600001')).toEqual([
      { id: 'p1', name: 'Alder,Ann', rating: 2100, sex: 'w', club: 'Nord', fideId: '4600001', TlnNr: '1' },
    ]);
  });

  it.each([
    'FIDE ID\n4600001\n1600002',
    'FIDE\n4600001\n1600002',
    '4600001\n1600002\n',
    'Name;FideID\n;4600001\n;1600002',
  ])('enters the FIDE ids of %j without names', (text) => {
    expect(readEntries(text)).toMatchObject({ warnings: [] });
    expect(read(text)).toEqual([
      { id: 'p1', fideId: '4600001' },
      { id: 'p2', fideId: '1600002' },
    ]);
  });

  it('does not pass over names under an unknown heading', () => {
    expect(() => read('Zawodnik;FIDE ID\nAlder, Ann;4600001')).toThrow(refusal(/column 1 seems to hold names/));
  });
});

describe('rows and columns that are in doubt', () => {
  const warned = (text, options?) => readEntries(text, options).warnings.map(({ code, line }) => `${code} ${line}`);

  it('enters a name that stands alone among full rows, and warns that it may be a caption', () => {
    const text = 'Name,Rating\nAnn,2000\nVenteliste\nBo,1900\nPáid Elm,0';
    expect(names(text)).toEqual(['Ann', 'Venteliste', 'Bo', 'Páid Elm']);
    expect(warned(text)).toEqual(['name-only 3', 'name-only 5']);
    expect(warned('No,Name,Club\n1,Ann,\n,Minor,\n2,Bo,North')).toEqual(['name-only 3']);
    expect(warned('Name,Rating\nAnn,2000\nBo,\nCy,')).toEqual([]);
    expect(warned('Name,FIDE ID\nAnn,4600001\n,1600002')).toEqual([]);
  });

  it('warns of a line above the headings that could be an entry', () => {
    expect(warned('Ann,North\nBo,South\nName,Club\nZoe,East')).toEqual(['ignored 1', 'ignored 2']);
    expect(warned('Ann\nName\nZoe')).toEqual(['ignored 1']);
    expect(warned('Ann,2020\nName,Rating\nZoe,1800')).toEqual(['ignored 1']);
    expect(warned('Spring Open\nName,Club\nZoe,East')).toEqual([]);
    expect(warned('Spring Open, 2026\nName,Club\nZoe,East', { headerLine: 2 })).toEqual([]);
  });

  it.each([
    ['No,Name,Rating\n1,Ann,2000\n2,Waiting list,\n3,Bo,1900', /caption/, 3],
    ['Name,Rating,Club\nAnn,2000,N\nOn the waiting list,,from May\nBo,1900,S', /caption/, 3],
    ['Name,Rating\nAnn,2000\nReserves (2),\nBo,1900', /caption/, 3],
    ['Name,Rating,,Name,Rating\nAnn,2000,,Bo,1900', /side by side/, undefined],
    ['Name,Club,Note\nBo,"North\nCy,South,x\nDi,West",y', /hides an entry/, 2],
    ['Name\nAnn\nBo\nName,Rating\nCy,1800', /one row of headings\.$/, 4],
  ])('refuses %j', (text, message, line) => {
    expect(() => read(text)).toThrow(refusal(message, line));
  });

  it.each([
    ['Rating (960);Rating (standard)', '1800;1900', { rating: 1900 }],
    ['Rating (last year);Rating', '1800;1900', { rating: 1900 }],
    ['Rating (Schnellschach);Elo', '1800;1900', { rating: 1900 }],
    ['Rating (standard);Rating (blitz)', ';1900', {}],
    ['US Chess Rating;Chess rating', '1800;1900', { rating: 1900, nationalRating: 1800 }],
    ['Rating NZCF', '1800', { nationalRating: 1800 }],
  ])('chooses among %s', (headings, cells, expected) => {
    const [{ rating, nationalRating }] = column(headings, [cells]);
    expect({ rating, nationalRating }).toEqual(expected);
  });

  it("takes no sex for a title, no parent's name for the player's, and no average for an entry", () => {
    const titles = (cells) => column('Title', cells).map(({ title }) => title);
    expect(titles(['M', 'F', 'M'])).toEqual([undefined, undefined, undefined]);
    expect(titles(['G', 'M', 'Dr. med.'])).toEqual(['GM', undefined, undefined]);
    expect(titles(['G', 'M', 'F'])).toEqual(['GM', 'IM', 'FM']);
    expect(names('Name (parent),Name (child)\nAnn,Bo')).toEqual(['Bo']);
    expect(names('Name,Rating\nAnn,2000\nAverage,2000')).toEqual(['Ann']);
  });
});
