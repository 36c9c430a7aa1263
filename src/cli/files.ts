// Files are read synchronously: a command has nothing else to do meanwhile, and Node's streams and promises of files
// take longer to load than a tournament takes to read.
import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { getSystemErrorMap, TextDecoder } from 'node:util';
import { MAX_BYTES, quote } from '../core/index.js';
import { EXIT, Failure } from './failure.js';
import { print } from './terminal.js';

const CHUNK_BYTES = 2 ** 18;

/** The file name that means standard input or output. */
export const STANDARD_STREAM = '-';

/** Whether `path` names a file, rather than a standard stream. */
export const isFile = (path: string | undefined): path is string => path !== undefined && path !== STANDARD_STREAM;

/** Whether a file's text looks like JSON rather than TRF. */
export const isJSON = (text: string): boolean => /^\s*[{[]/.test(text);

/** How messages name an input. */
export const inputName = (path: string): string => (isFile(path) ? path : 'standard input');

/** Converts an operating system error into a failure, with the system's own description. */
export function fileFailure(action: string, error: unknown): Failure {
  const { errno, message } = error as NodeJS.ErrnoException;
  return new Failure(`Cannot ${action}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`, EXIT.file);
}

/** Runs `work`. An operating system error becomes a failure that says "Cannot ACTION". */
export async function withFileFailure<T>(action: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw (error as NodeJS.ErrnoException).errno === undefined ? error : fileFailure(action, error);
  }
}

/** Reads in chunks, because a device or a pipe has no size that could be checked beforehand. */
function* chunksOf(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** The first chunk of a regular file. It is empty for anything else, because reading would consume a pipe. */
export function startOf(path: string): string {
  const [chunk] = isFile(path) && statSync(path, { throwIfNoEntry: false })?.isFile() ? chunksOf(path) : [];
  return chunk?.toString() ?? '';
}

async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of isFile(path) ? chunksOf(path) : (process.stdin as AsyncIterable<Buffer>)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BYTES) {
      throw new Failure(`${inputName(path)} is over the limit of ${MAX_BYTES / 2 ** 20} MiB.`, EXIT.tooLarge);
    }
  }
  return Buffer.concat(chunks);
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
  /** Replace undecodable bytes with U+FFFD instead of failing. Use it only if no name will be shown. */
  lenient?: boolean;
}

/** The text of a file or of standard input. */
export async function readText(path: string, { encoding = 'utf-8', lenient }: Decoding): Promise<string> {
  const decoder = decoderFor(encoding, !lenient);
  const bytes = await withFileFailure(`read ${inputName(path)}`, () => readBytes(path));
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

/** Whether two paths lead to one file that exists. */
export function isSameFile(a: string | undefined, b: string | undefined): boolean {
  try {
    return isFile(a) && isFile(b) && realpathSync.native(a) === realpathSync.native(b);
  } catch {
    return false;
  }
}

/** Refuses an output that would overwrite its own input. */
export function protectInput(input: string | undefined, output: string | undefined): void {
  if (isSameFile(input, output)) throw new Failure(`${output ?? ''} is the input file. Name another for the output.`);
}

/** Refuses to write `output` over content that could not be recreated, such as an event. `wayOut` ends the message. */
export async function protectContent(path: string | undefined, output: string, wayOut: string): Promise<void> {
  if (!isFile(path)) return;
  const loss = await withFileFailure(`write ${path}`, async () => {
    const start = startOf(path);
    return start === '' ? undefined : (await import('./protect.js')).lossOf(path, start, output);
  });
  if (loss !== undefined) throw new Failure(`${path} holds ${loss}, which would be lost. ${wayOut}`);
}

/** Writes UTF-8 to standard output or, whole or not at all, to a file. With `force` it replaces whatever is there. */
export async function writeOutput(path: string | undefined, text: string, force: boolean): Promise<void> {
  if (!isFile(path)) {
    print(text);
    return;
  }
  if (!force) await protectContent(path, text, 'Name another file for the output, or add --force.');
  const { replaceFile } = await import('../store/file/disk.js');
  await withFileFailure(`write ${path}`, () => replaceFile(path, text));
}
