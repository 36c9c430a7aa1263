import { randomUUID } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap, TextDecoder } from 'node:util';
import { MAX_BYTES, quote } from '../core/index.js';
import { EXIT, Failure } from './failure.js';

/** In a file's place, standard input or output. */
export const STANDARD_STREAM = '-';

/** How messages name an input. */
export const inputName = (path: string): string => (path === STANDARD_STREAM ? 'standard input' : path);

/** A system's refusal of a file, in its own words. */
export function fileFailure(action: string, error: unknown): Failure {
  const { errno, message } = error as NodeJS.ErrnoException;
  return new Failure(`Cannot ${action}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`, EXIT.file);
}

async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === STANDARD_STREAM
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) break;
    }
  } catch (error) {
    throw fileFailure(`read ${inputName(path)}`, error);
  }
  if (size <= MAX_BYTES) return Buffer.concat(chunks);
  throw new Failure(`${inputName(path)} is over the limit of ${MAX_BYTES / 2 ** 20} MiB.`, EXIT.tooLarge);
}

function decoderFor(encoding: string, fatal: boolean): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal });
  } catch {
    throw new Failure(
      `--encoding does not know ${quote(encoding)}. Try utf-8, windows-1252, windows-1251 or utf-16le.`,
    );
  }
}

/** How bytes become text. */
export interface Decoding {
  encoding?: string;
  /** Bytes that the encoding does not have become U+FFFD, and are not refused. */
  lenient?: boolean;
}

/** The text of a file or of standard input. */
export const readText = async (path: string, decoding: Decoding): Promise<string> =>
  decodeText(path, await readBytes(path), decoding);

/** The text of bytes that were read from `path`. */
export function decodeText(path: string, bytes: Uint8Array, { encoding = 'utf-8', lenient }: Decoding): string {
  const decoder = decoderFor(encoding, !lenient);
  const wrongEncoding = (): Failure =>
    new Failure(
      `${inputName(path)} is not ${decoder.encoding.toUpperCase()} text. ` +
        'Name its encoding with --encoding, such as --encoding windows-1252 or --encoding utf-16le.',
    );
  let text: string;
  try {
    // Without `stream`, some releases of Node read windows-1252 as Latin-1, which loses Š, ž and Œ.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw wrongEncoding();
  }
  if (text.includes('\0')) throw wrongEncoding();
  return text;
}

/** Writes beside the file and renames, so that the file is either whole or as it was. */
async function replaceFile(path: string, text: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A device or a pipe cannot be replaced.
  if (existing && !existing.isFile()) return writeFile(path, text);
  const target = existing ? await realpath(path) : path;
  const draft = join(dirname(target), `.wallchart-${randomUUID()}.tmp`);
  try {
    await writeFile(draft, text, { flag: 'wx', mode: existing?.mode, flush: true });
    // The umask has narrowed that mode.
    if (existing) await chmod(draft, existing.mode);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Refuses an output that would take the place of the file that it is made from. */
export async function protectInput(input: string | undefined, output: string | undefined): Promise<void> {
  if (input === undefined || output === undefined || [input, output].includes(STANDARD_STREAM)) return;
  const [from, to] = await Promise.all([input, output].map((path) => realpath(path).catch(() => undefined)));
  if (from !== undefined && from === to) throw new Failure(`${output} is the input file. Name another for the output.`);
}

/** Whether `path` names a file, rather than standard output. */
export const isFile = (path: string | undefined): path is string => path !== undefined && path !== STANDARD_STREAM;

/** Empties a file if there is one. */
export async function emptyFile(path: string): Promise<void> {
  if (isFile(path) && statSync(path, { throwIfNoEntry: false })?.isFile()) await writeText(path, '');
}

/** Writes UTF-8 to a file, or to standard output if none is named. */
export async function writeText(path: string | undefined, text: string): Promise<void> {
  if (!isFile(path)) {
    process.stdout.write(text);
    return;
  }
  try {
    await replaceFile(path, text);
  } catch (error) {
    throw fileFailure(`write ${path}`, error);
  }
}
