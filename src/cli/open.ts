import {
  MAX_ROUNDS,
  Tournament,
  TournamentError,
  type MatchScore,
  type PairingResult,
  type PairingSystem,
  type RoundPairing,
  type TournamentSnapshot,
} from '../core/index.js';
import { pairingSystemById } from '../pairing/internal/index.js';
import { isStoreText, snapshotInStoreText } from '../store/file/by-path/index.js';
import { readTRF } from '../trf/index.js';
import type { Arguments, Option } from './command.js';
import { Failure, toFailure, withHint } from './failure.js';
import { inputName, readText, STANDARD_STREAM } from './files.js';
import { chosenSystem, DEFAULT_SYSTEM, SYSTEM_OPTION } from './systems.js';
import { complain } from './terminal.js';

/** What a file claims of one player. */
export interface Stated {
  player: string;
  rank?: number;
  score?: number;
}

/** A tournament as read from a file. */
export interface Opened {
  tournament: Tournament;
  source: 'trf' | 'json';
  /** Empty for a snapshot, which stores no standings. */
  stated: readonly Stated[];
  /** The boards for which the file gives no colours. */
  colorless: readonly RoundPairing[];
}

/** What overrides the file. */
export interface OpenOptions {
  encoding?: string;
  /** No name will be shown, so it does no harm if one is misread. */
  lenient?: boolean;
  system?: PairingSystem;
  rounds?: number;
  primaryScore?: MatchScore;
}

/** The options that `openInput` reads. */
export const INPUT_OPTIONS: Record<string, Option> = {
  system: SYSTEM_OPTION,
  rounds: { value: 'N', help: "the event's number of rounds, in place of the file's own" },
  primary: { value: 'SCORE', help: 'what ranks the teams of a TRF: match-points or game-points' },
  encoding: { value: 'NAME', help: "the file's encoding, such as windows-1252; default utf-8" },
};

/** The system that a snapshot names. */
export function systemOf({ system }: Pick<TournamentSnapshot, 'system'>): PairingSystem {
  if (system === undefined) complain('The file names no pairing system, so Dutch is used. Choose one with --system.');
  return withHint('unknown-system', 'Choose one with --system.', () => pairingSystemById(system ?? DEFAULT_SYSTEM));
}

/** Points at the line of a syntax error, where the engine gives only its position. */
function parseJSON(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = (error as Error).message.replace(/at position (\d+).*/, (_, position: string) => {
      return `on line ${text.slice(0, Number(position)).split('\n').length}`;
    });
    throw new TournamentError('invalid-snapshot', `This is not valid JSON: ${message.replace(/\s+/g, ' ')}`);
  }
}

/** A snapshot, or the one that a file of `fileStore` holds. */
function parseSnapshot(text: string): TournamentSnapshot {
  if (!isStoreText(text)) return parseJSON(text) as TournamentSnapshot;
  try {
    return snapshotInStoreText(text);
  } catch (error) {
    throw new Failure(`This file of a store cannot be read: ${(error as Error).message}`);
  }
}

function openSnapshot(text: string, { system, rounds, primaryScore }: OpenOptions): Tournament {
  if (primaryScore) throw new Failure('--primary is for TRF files. A snapshot has its own scoring.');
  const snapshot = parseSnapshot(text);
  if (rounds !== undefined) snapshot.rounds = rounds;
  // Standings and reports need no pairing system, so an unknown one is refused only when it is called.
  const deferred: PairingSystem = (...input) => systemOf(snapshot)(...input);
  deferred.traits = typeof snapshot.system === 'object' ? snapshot.system : { id: snapshot.system };
  return Tournament.fromJSON(snapshot, system ?? deferred);
}

/** Opens a TRF file or a JSON snapshot, whatever its name. Warnings go to standard error. */
export async function openFile(path: string, options: OpenOptions): Promise<Opened> {
  const name = inputName(path);
  const text = await readText(path, options);
  if (text.trim() === '') throw new Failure(`${name} is empty.`);
  try {
    if (/^\s*[{[]/.test(text))
      return { tournament: openSnapshot(text, options), source: 'json', stated: [], colorless: [] };
    const { tournament, stated, colorless } = readTRF(text, {
      pairingSystem: options.system,
      rounds: options.rounds,
      primaryScore: options.primaryScore,
      onWarning: ({ message }) => {
        complain(`${name}: warning: ${message}`);
      },
    });
    if (options.primaryScore && tournament.scoring.match?.between !== 'teams') {
      throw new Failure('--primary is for team events.');
    }
    return { tournament, source: 'trf', stated, colorless };
  } catch (error) {
    const { message, exitCode } = toFailure(error);
    throw new Failure(`${name}: ${message}`, exitCode);
  }
}

/** Opens the file that a command was given, or standard input. */
export function openInput(args: Arguments): Promise<Opened> {
  const [path] = args.positionals;
  if (path === undefined && process.stdin.isTTY) throw new Failure('Name a TRF or JSON file, or pipe one in.');
  return openFile(path ?? STANDARD_STREAM, {
    encoding: args.text('encoding'),
    system: chosenSystem(args),
    rounds: args.count('rounds', 1, MAX_ROUNDS),
    primaryScore: args.choice('primary', ['match-points', 'game-points'] as const),
  });
}

/** The value of `--round`. Whether the event has that round is for the library to say. */
export const chosenRound = (args: Arguments): number | undefined => args.integer('round', 0, MAX_ROUNDS);

/** Pairs the next round. A file that gives no number of rounds reads as finished, so that refusal names the way out. */
export const pairNext = (tournament: Tournament): PairingResult =>
  withHint('no-rounds-left', 'If the event has more, give their number with --rounds, or in a 142 or XXR line.', () =>
    tournament.pairRound(),
  );
