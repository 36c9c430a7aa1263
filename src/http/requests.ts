// Reads the parts of a request: its query, its body and its conditional headers.
import { quote, refuseUnknown } from '../core/index.js';
import { Refusal } from './problems.js';

/**
 * The type of a query parameter. A list separates its items with commas, and a repeated one is given once for each
 * item.
 */
export type ParameterKind = 'text' | 'integer' | 'flag' | 'list' | 'repeated';

/** Every query parameter of the web API. */
export const PARAMETERS = {
  section: ['text', 'The id of a section or a stage.'],
  round: ['text', 'A round, from 1. A view also takes "all".'],
  player: ['repeated', 'The id of a player.'],
  opponent: ['text', 'Explains why the player does not meet the player with this id.'],
  bye: ['flag', 'Explains why the player does not have the bye.'],
  open: ['flag', 'Only the matches that lack a result.'],
  byBoard: ['flag', 'Lists each match of a schedule by its board, with White or the home side first.'],
  format: ['text', 'json, html, csv or text, or svg for a bracket. It overrides the Accept header.'],
  fragment: ['flag', 'HTML to put inside a page of your own.'],
  colors: ['flag', 'Whether the sides are called White and Black.'],
  tiebreaks: ['list', "Tie-break codes, in place of the event's own."],
  stages: ['flag', "With false, each section's own table, without the later stages merged in."],
  layout: ['text', 'The layout of a wall chart: rounds or grid.'],
  order: ['text', 'rank or number for a wall chart; number or name for a starting list.'],
  only: ['text', 'A condition on players, such as rating<1800.'],
  ratings: ['flag', 'Adds FIDE performance and rating change.'],
  by: ['text', 'The column by which players are grouped into teams. Default: club.'],
  best: ['integer', 'How many members of a team count.'],
  minMembers: ['integer', 'Leaves out teams with fewer counting members.'],
  atLeast: ['repeated', 'A minimum among the members who count, such as 1:sex=w.'],
  atMost: ['repeated', 'A maximum among the members who count.'],
  teamTiebreaks: ['list', 'The tie-breaks between teams.'],
  combined: ['flag', 'One table of teams over all sections.'],
  sharing: ['text', 'How tied players share money: equal, hort or tiebreaks.'],
  measure: ['text', 'What decides board prizes: percentage or performance.'],
  minGames: ['integer', 'The fewest games that qualify for a board prize.'],
  paper: ['text', 'a4 or letter.'],
  kind: ['text', 'The kind of certificate: participation, rank or prize.'],
  top: ['integer', 'Certificates only for this many top places.'],
  rate: ['text', "The rating list: standard, rapid or blitz. Default: by the event's time control."],
  wholeMatches: ['flag', 'Also rates the games that were played after a match was won.'],
  normEvent: ['text', 'A kind of event that has its own rules for norms, such as zonal.'],
  allMisses: ['flag', 'Lists every missed norm, and not only the near ones.'],
  prizes: ['flag', 'With false, the website leaves out the prizes.'],
  byes: ['flag', "Draws each of a bracket's byes as a match."],
  place: ['text', 'A court, pitch or table.'],
  day: ['text', 'Only the matches of this day, such as 2027-03-06.'],
  timeZone: ['text', "The time zone to show, such as Europe/London. Default: the event's own."],
  now: ['text', "The present time, in ISO 8601. Default: the server's clock."],
  minutes: ['integer', 'The length of a match, in place of the saved one.'],
  affiliate: ['text', 'The id of the US Chess affiliate, such as A1234567.'],
  director: ['text', "The chief director's member id."],
  assistant: ['text', "The assistant chief director's member id."],
  state: ['text', 'Where the event was played, such as TX.'],
  zip: ['text', "The site's ZIP code."],
  otherDirectors: ['list', 'The member ids of any other directors.'],
  country: ['text', 'Where the event was played. Default: USA.'],
  sections: ['text', "The US Chess report's options for each section, as JSON."],
  shorten: ['flag', 'Cuts names that are too long, with a warning for each.'],
  final: ['flag', 'Includes findings that matter only for final standings.'],
  since: ['integer', 'Only what came after this revision.'],
  limit: ['integer', 'The most items to return, up to 1,000.'],
  log: ['flag', 'Only the corrections and other interventions.'],
  prefix: ['text', 'Only the ids that start with this.'],
  after: ['text', 'Only the ids after this one.'],
  dryRun: ['flag', 'Says what would happen, and saves nothing.'],
  strict: ['flag', 'Refuses a change that causes a finding which is more than a warning.'],
  lineage: ['text', 'Refuses the change unless the event has this lineage, which its access route gives.'],
} as const satisfies Record<string, readonly [ParameterKind, string]>;

export type Parameter = keyof typeof PARAMETERS;

const FLAGS = new Map([
  ['', true],
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

function refuseValue(name: string, wanted: string, text: string): never {
  throw new Refusal('invalid-argument', `${name} must be ${wanted}, not ${quote(text)}.`);
}

/** A request's query. */
export class Query {
  readonly #values: URLSearchParams;

  constructor(values: URLSearchParams) {
    this.#values = values;
  }

  /** A cache key, which is equal for two queries that differ only in the order of their parameters. */
  get key(): string {
    const sorted = new URLSearchParams(this.#values);
    sorted.sort();
    return sorted.toString();
  }

  /** Refuses any parameter other than these. */
  allow(owner: string, names: readonly Parameter[]): void {
    for (const name of this.#values.keys()) {
      if (!names.includes(name as Parameter)) refuseUnknown(owner, 'parameter', name, names);
    }
  }

  all(name: Parameter): string[] {
    return this.#values.getAll(name);
  }

  text(name: Parameter): string | undefined {
    const [text, another] = this.all(name);
    return another === undefined ? text : refuseValue(name, 'given once', another);
  }

  /** A lone tournament is a section whose id is empty, which is the same as naming none. */
  get section(): string | undefined {
    const text = this.text('section');
    return text === '' ? undefined : text;
  }

  list(name: Parameter): string[] | undefined {
    return this.text(name)
      ?.split(',')
      .flatMap((item) => item.trim() || []);
  }

  json(name: Parameter): unknown {
    const text = this.text(name);
    try {
      return text === undefined ? undefined : JSON.parse(text);
    } catch {
      return refuseValue(name, 'JSON', text ?? '');
    }
  }

  integer(name: Parameter, max = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const wanted = `a whole number${max < Number.MAX_SAFE_INTEGER ? ` up to ${max}` : ''}`;
    return /^\d+$/.test(text) && Number(text) <= max ? Number(text) : refuseValue(name, wanted, text);
  }

  flag(name: Parameter): boolean | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : (FLAGS.get(text) ?? refuseValue(name, 'true or false', text));
  }
}

/** Reads the body as text. It stops as soon as the limit is passed, so no more than that is held in memory. */
export async function readText(request: Request, limit: number): Promise<string> {
  const tooLarge = new Refusal('limit-exceeded', `The request is larger than ${limit} bytes.`, { status: 413 });
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  // In Firefox a `Request` has no `body` stream.
  const { body } = request as Partial<Request>;
  const source = (body === undefined ? (await request.blob()).stream() : body) as ReadableStream<Uint8Array> | null;
  const reader = source?.getReader();
  let text = '';
  let size = 0;
  try {
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      size += part.value.length;
      if (size > limit) throw tooLarge;
      text += decoder.decode(part.value, { stream: true });
    }
    return text + decoder.decode();
  } catch (error) {
    void reader?.cancel().catch(() => undefined);
    throw error === tooLarge ? tooLarge : new Refusal('invalid-argument', 'The body is incomplete, or is not UTF-8.');
  }
}

export const isJSON = ({ headers }: Request): boolean =>
  /^application\/([\w.-]+\+)?json\s*(;|$)/i.test(headers.get('content-type') ?? '');

/** Deeper than any snapshot, and shallow enough for recursive code. */
const MAX_DEPTH = 100;

function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new Refusal('invalid-argument', 'The JSON is nested too deeply.');
  for (const item of Object.values(value)) checkDepth(item, depth + 1);
}

/**
 * Parses a JSON body, or returns `undefined` if it is empty. Requiring the JSON media type blocks forms and cross-site
 * scripts.
 */
export async function readJSON(request: Request, limit: number): Promise<unknown> {
  const wrongType = new Refusal(
    'unsupported-media-type',
    'Send the body as JSON, with Content-Type: application/json.',
  );
  if (request.headers.has('content-type') && !isJSON(request)) throw wrongType;
  const text = await readText(request, limit);
  if (text === '') return undefined;
  if (!isJSON(request)) throw wrongType;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal('invalid-argument', 'The body is not JSON.');
  }
  checkDepth(value);
  return value;
}

const MAX_KEY_LENGTH = 200;

/** The `Idempotency-Key`, if there is one. */
export function keyOf({ headers }: Request): string | undefined {
  const key = headers.get('idempotency-key')?.replace(/^"(.*)"$/, '$1');
  if (key === undefined || (key !== '' && key.length <= MAX_KEY_LENGTH)) return key;
  return refuseValue('Idempotency-Key', `1 to ${MAX_KEY_LENGTH} characters`, key);
}

/**
 * Makes a function that refuses any revision which `If-Match` does not name. Every ETag of an event contains its
 * revision.
 */
export function revisionGuard({ headers }: Request): (revision: number) => void {
  const text = headers.get('if-match') ?? '*';
  const expected = text.split(',').map((tag) => /^\s*(?:W\/)?"?(\d+)(?:-[\w-]+)?"?\s*$/.exec(tag)?.[1]);
  return (revision) => {
    if (text === '*' || expected.includes(String(revision))) return;
    const detail = 'The event has changed since you loaded it, so nothing was saved. Check it and try again.';
    throw new Refusal('conflict', detail, { status: 412, revision });
  };
}

/** The media type that `Accept` prefers among these. The first wins a tie. */
export function preferredType({ headers }: Request, types: readonly string[]): string | undefined {
  const ranges = (headers.get('accept')?.trim() || '*/*').split(',').map((item) => ({
    range: item.split(';')[0]?.trim().toLowerCase(),
    weight: Number(/;\s*q=([\d.]+)/i.exec(item)?.[1] ?? 1),
  }));
  const weights = types.map((type) => {
    const fitting = [type, type.replace(/\/.*/, '/*'), '*/*'].map((it) => ranges.find(({ range }) => range === it));
    const closeness = fitting.findIndex(Boolean);
    // A type that is named exactly beats one that only a wildcard matches.
    return (fitting[closeness]?.weight ?? 0) * (1 - closeness / 1e6) || 0;
  });
  const best = Math.max(...weights);
  return best > 0 ? types[weights.indexOf(best)] : undefined;
}
