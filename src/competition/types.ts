// The public types of a competition.
import type {
  ChangeRecord,
  CommandRecord,
  ErasureEdit,
  EventDetails,
  Patch,
  SavedSystem,
  Scoring,
  Tournament,
  TournamentSnapshot,
} from '../core/index.js';
import type { FixedDraw } from '../stages/index.js';

/** One tournament of a competition. */
export interface Section {
  /** The section's name, such as `Minor`, as commands and sheets use it. Two ids must differ in more than case. */
  id: string;
  /** Its players, rounds and results. */
  tournament: Tournament;
  /**
   * Who it is for, as a condition such as `rating<1800 or unrated`. Other players may enter, but the audit reports
   * them.
   */
  limits?: string;
  /** The id of the later stage to which the section belongs, if any. */
  stage?: string;
}

/** A later stage, as it is declared ahead. Exactly one of `top`, `tiedFor` and `players` says who plays it. */
export interface StagePlan {
  /**
   * The stage's name, which is also the id of its section. With `groups`, each section adds a letter: `Second phase A`.
   */
  id: string;
  /** The sections or earlier stages that its players come from. */
  from: readonly string[];
  /** For a cut, how many players qualify from each source. */
  top?: number;
  /** How many more qualify from the next place, chosen by their records. */
  best?: number;
  /** As in `qualifiers`. */
  evenOut?: boolean;
  /** The bracket, where regulations fix it. */
  draw?: FixedDraw;
  /** The play-offs that settle a tie for the last places of a cut. Default: every play-off from the same sections. */
  playOffs?: readonly string[];
  /**
   * Makes the stage a play-off among the players level on score at this place of one section. Without a tie it is
   * skipped.
   */
  tiedFor?: number;
  /** A field that is chosen by hand, in the order of its seeds. */
  players?: readonly string[];
  /** Deals its players into this many groups. */
  groups?: number;
  /** What `pairingSystemById` takes. Default: `'knockout'`, or `'round-robin'` for groups. */
  system?: string | SavedSystem;
  /** Default: as many as its system needs. */
  rounds?: number;
  /** Default: the tie-breaks of its first source if that has the same format, or else the usual ones for its format. */
  tiebreaks?: readonly string[];
  /** What differs from the scoring of its first source. */
  scoring?: Scoring;
  /** Default: that of its first source. */
  sport?: string;
}

/** A later stage, with its progress. */
export interface StageStatus extends StagePlan {
  /** It is `waiting` until its sources and their play-offs are finished. A play-off without a tie is `not-needed`. */
  state: 'waiting' | 'ready' | 'not-needed' | 'started' | 'complete';
  /** The ids of its sections, once it has started. */
  sections: string[];
}

/** What a `Competition` is made of. */
export interface CompetitionOptions {
  /** The competition's name, place and dates. A section inherits any that it does not have itself. */
  details?: EventDetails;
  /** At least one, in the order in which their boards are numbered. The tournaments are copied. */
  sections: readonly Section[];
  /** The later stages, each after those that it follows. */
  stages?: readonly StagePlan[];
}

/** A section as plain JSON. */
export interface SavedSection extends Omit<Section, 'tournament'> {
  /** As its `toJSON` gives it. */
  tournament: TournamentSnapshot;
}

/** Opens a section's snapshot as a tournament, supplying the pairing system and any acceleration. */
export type SectionOpener = (snapshot: TournamentSnapshot, section: string) => Tournament;

/** A whole competition as plain JSON. */
export interface CompetitionSnapshot {
  /** The format's version, which is that of its sections. */
  version: number;
  /** How many changes the competition has seen. */
  revision: number;
  /** The competition's name, place and dates. */
  details?: EventDetails;
  /** In their order. A tournament's snapshot has no such key. */
  sections: SavedSection[];
  /** The later stages, started or not. */
  stages?: StagePlan[];
  /** Corrections and other interventions, oldest first. */
  log?: SectionChangeRecord[];
  /** The record that stops a match id from being reused for another pair when a section is recreated. */
  past?: {
    /** For each section that was removed, how many ids its matches used up. */
    spentIds: Record<string, number>;
  };
  /** In an event file, its stored updates. `fromJSON` applies the changes that come after `revision`. */
  wallchartHistory?: {
    /** The changes of one update. */
    changes?: CompetitionPatchRecord[];
  }[];
}

/** One change to a competition, as saved data has it. */
export interface SectionChangeRecord<C extends CommandRecord = CommandRecord> extends ChangeRecord<C> {
  /** Present if the command was a tournament's, and ran in this section alone. */
  section?: string;
}

/** A change to a competition in full, as saved data has it. */
export interface CompetitionPatchRecord<C extends CommandRecord = CommandRecord> extends SectionChangeRecord<C> {
  /** The edits that the change made, in order. */
  edits: CompetitionEdit[];
  /** Present on a routine change, such as an ordinary result. The log leaves those out unless they have a reason. */
  routine?: true;
}

/** One step of a change. A competition's state changes only through edits. */
export type CompetitionEdit = SectionChangeEdit | ErasureEdit | UndoableEdit;

/** A change to one section. */
export interface SectionChangeEdit {
  /** The kind of edit. */
  type: 'change';
  /** The section's id. */
  section: string;
  /** The patch that the section's own listeners receive. */
  patch: Patch;
}

/** Sets one of the competition's own facts. */
export type OutlineEdit = SectionEdit | LimitsEdit | StagesEdit | DetailsEdit;

/** An edit of the competition's own facts, as a patch has it. */
export type UndoableEdit = OutlineEdit & {
  /** The edit that undoes this one. */
  undo: OutlineEdit;
};

/** Adds or removes a whole section. */
export interface SectionEdit {
  /** The kind of edit. */
  type: 'section';
  /** The section's id. */
  section: string;
  /** A new section's place among the others, from 0. */
  index?: number;
  /** Absent to remove it. */
  value?: Omit<SavedSection, 'id'>;
}

/** Sets who a section is for. */
export interface LimitsEdit {
  /** The kind of edit. */
  type: 'limits';
  /** The section's id. */
  section: string;
  /** Absent for everyone. */
  limits?: string;
}

/** Sets the later stages. */
export interface StagesEdit {
  /** The kind of edit. */
  type: 'stages';
  /** The complete list of stages. */
  stages: readonly StagePlan[];
}

/** Sets the competition's details. */
export interface DetailsEdit {
  /** The kind of edit. */
  type: 'details';
  /** The complete details. */
  details: EventDetails;
}
