/** One of the three files of a rating report. */
export interface DbfFile {
  /** `THEXPORT.DBF` for the event, `TSEXPORT.DBF` for its sections, or `TDEXPORT.DBF` for the players. */
  name: string;
  /** A dBASE III table. */
  bytes: Uint8Array;
}

/** A problem that stops a report, or a warning that the report differs from the event. */
export interface DbfFinding {
  /** An error stops the report. */
  severity: 'error' | 'warning';
  /** The section's id, if it is about one section of a competition. */
  section?: string;
  /** The player's id, if it is about one. */
  player?: string;
  /** What it is, and how to mend it. */
  message: string;
}

/** What a report says of one section. */
export interface DbfSectionOptions {
  /** Default: the section's id. */
  name?: string;
  /** The member id of the section's chief director. Default: the event's chief director. */
  director?: string;
  /** The member id of the section's assistant director. Default: the event's assistant director. */
  assistant?: string;
  /** US Chess's letter for a scholastic section. Default `N`, for none. */
  scholasticLevel?: string;
  /** Its Grand Prix points, if it has any. */
  grandPrixPoints?: number;
  /** Whether FIDE rates it too. Default false. */
  fide?: boolean;
}

/** What a report needs besides the event. Its name, city, dates and time control are the event's `details`. */
export interface DbfOptions {
  /** The id of the affiliate that holds the event: `A` and seven digits. Required. */
  affiliate?: string;
  /** The chief director's member id. Required. */
  director?: string;
  /** The assistant chief director's member id. */
  assistant?: string;
  /** The member ids of any other directors. */
  otherDirectors?: readonly string[];
  /** Where the event was played, as two letters. Required. */
  state?: string;
  /** The site's ZIP code. Required. */
  zip?: string;
  /** Default `USA`. */
  country?: string;
  /** By the section's id, which is `''` for a lone tournament. */
  sections?: Readonly<Record<string, DbfSectionOptions>>;
  /** Cuts a name that is too long, with a warning. By default it is an error. */
  shorten?: boolean;
  /** Called with each warning when a report is written. */
  onWarning?: (finding: DbfFinding) => void;
}
