// Files in and out of the browser, and the printer.

/** Reads a file as UTF-16 if it has that mark, else as UTF-8, and as Windows-1252 if it is not valid UTF-8. */
export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function download(name: string, ...parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** Prints a report's HTML, as the API gives it, in place of the screen. */
export function printSheet(html: string): void {
  const remove = (): void => document.getElementById('sheet')?.remove();
  remove();
  document.body.append(Object.assign(document.createElement('div'), { id: 'sheet', innerHTML: html }));
  // On a phone, print() returns before the page is printed, so the sheet stays until the user next acts.
  for (const type of ['pointerdown', 'keydown', 'hashchange']) addEventListener(type, remove, { once: true });
  print();
}

const CRC_TABLE = Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

const crc32 = (bytes: Uint8Array): number =>
  ~bytes.reduce((crc, byte) => (crc >>> 8) ^ (CRC_TABLE[(crc ^ byte) & 0xff] ?? 0), -1) >>> 0;

const short = (value: number): number[] => [value & 0xff, (value >>> 8) & 0xff];
const long = (value: number): number[] => [...short(value), ...short(value >>> 16)];

/** The parts of a ZIP archive that holds these texts without compression (APPNOTE 4.3). */
export function zip(files: readonly { name: string; text: string }[]): BlobPart[] {
  const now = new Date();
  const time = short((now.getHours() << 11) | (now.getMinutes() << 5));
  const date = short(((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate());
  const parts: BlobPart[] = [];
  const directory: number[] = [];
  let offset = 0;
  for (const file of files) {
    const name = new TextEncoder().encode(file.name);
    const data = new TextEncoder().encode(file.text);
    const sizes = [crc32(data), data.length, data.length].flatMap(long);
    // The version needed, the flag for names in UTF-8, and the method.
    const shared = [...[20, 0x800, 0].flatMap(short), ...time, ...date, ...sizes, ...short(name.length), ...short(0)];
    const header = new Uint8Array([...long(0x04034b50), ...shared, ...name]);
    // After the shared part: no comment, the first disk, and no attributes.
    directory.push(...long(0x02014b50), ...short(20), ...shared, ...new Uint8Array(10), ...long(offset), ...name);
    parts.push(header, data);
    offset += header.length + data.length;
  }
  const counts = [0, 0, files.length, files.length].flatMap(short);
  const end = [...long(0x06054b50), ...counts, ...long(directory.length), ...long(offset), ...short(0)];
  return [...parts, new Uint8Array(directory), new Uint8Array(end)];
}
