// Builds the OpenAPI description from the tables of routes and commands.
import { competitionFieldsOf, asCompetitionAction } from '../competition/commands.js';
import { deskFieldsOf, isDeskAction } from '../desk/actions.js';
import { COMMAND_TYPES, roleFor } from './access.js';
import { EXPORT_TYPES, MEDIA_TYPES, REPORT_TYPES } from './documents.js';
import { JSON_TYPE } from './renderings.js';
import { PARAMETERS, type Parameter } from './requests.js';
import { ROUTES, type Route } from './routes.js';
import { COMMAND_SHAPES, SCHEMAS } from './schemas.js';

const VERSION = '0.3.0';

const reference = (name: string): object =>
  name.endsWith('[]')
    ? { type: 'array', items: reference(name.slice(0, -2)) }
    : { $ref: `#/components/schemas/${name}` };

function fieldsOfType(type: string): string[] {
  if (type === 'undo') return ['actor', 'reason'];
  return isDeskAction(type) ? deskFieldsOf(type) : competitionFieldsOf(asCompetitionAction(type));
}

/**
 * The table of commands lists the fields, and the generated shapes give their types. A field without a type is in the
 * table only so that it can be refused with a better message.
 */
function commandSchema(type: string): object {
  const { properties = {}, ...shape } = COMMAND_SHAPES[type] ?? {};
  const fields = fieldsOfType(type).map((name) => [name, properties[name] ?? { not: {} }] as const);
  return {
    type: 'object',
    required: ['type'],
    ...shape,
    properties: { type: { const: type }, ...Object.fromEntries(fields) },
    additionalProperties: false,
    'x-role': roleFor(type),
  };
}

const TEXT = { type: 'string' };
const KINDS = {
  text: TEXT,
  list: TEXT,
  integer: { type: 'integer', minimum: 0 },
  flag: { type: 'boolean' },
  repeated: { type: 'array', items: TEXT },
};

function queryParameter(name: Parameter): object {
  const [kind, description] = PARAMETERS[name];
  return { name, in: 'query', description, schema: KINDS[kind] };
}

const header = (name: string, description: string): object => ({ name, in: 'header', description, schema: TEXT });

function parametersOf({ method, path, parameters = [], gives }: Route): object[] {
  const choices: Record<string, string[]> = { type: [...REPORT_TYPES.keys()], kind: [...EXPORT_TYPES.keys()] };
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: { ...TEXT, enum: choices[name] },
  }));
  const headers = [
    gives === 'StreamMessage' && header('Last-Event-ID', 'The last revision that the client has received.'),
    (gives === 'Outcome' || gives === 'Created') &&
      header('Idempotency-Key', 'A retry with the same key is applied only once.'),
    (gives === 'Outcome' || method === 'DELETE') &&
      header('If-Match', 'The revision that the client last saw, or an ETag of it.'),
  ];
  return [...inPath, ...parameters.map(queryParameter), ...headers.filter((it) => it !== false)];
}

function contentOf({ gives, path, status }: Route): object | undefined {
  if (status === 204) return undefined;
  if (gives) return { [gives === 'StreamMessage' ? 'text/event-stream' : JSON_TYPE]: { schema: reference(gives) } };
  if (!path.includes('/reports/')) return { '*/*': {} };
  const texts = Object.values(MEDIA_TYPES).map((type) => [type, { schema: TEXT }] as const);
  const schema = { anyOf: [reference('Report'), reference('SectionReports'), { type: 'object' }] };
  return { ...Object.fromEntries(texts), [JSON_TYPE]: { schema } };
}

const operationOf = (route: Route): object => ({
  operationId: route.operation,
  summary: route.summary,
  'x-role': route.role,
  parameters: parametersOf(route),
  requestBody: route.takes && { required: true, content: { [JSON_TYPE]: { schema: reference(route.takes) } } },
  responses: {
    [route.status ?? 200]: { description: 'Done.', content: contentOf(route) },
    default: { description: 'Refused.', content: { 'application/problem+json': { schema: reference('Problem') } } },
  },
});

/** The description of a handler that is mounted under `base`. */
export function openAPI(base: string): object {
  const paths: Record<string, Record<string, object>> = {
    '/openapi.json': {
      get: { operationId: 'describe', summary: 'This description', responses: { 200: { description: 'Done.' } } },
    },
  };
  for (const route of ROUTES) (paths[route.path] ??= {})[route.method.toLowerCase()] = operationOf(route);
  const description = 'x-role is the lowest role that may use a route or a command: spectator, player, desk or chief.';
  return {
    openapi: '3.1.0',
    info: { title: 'wallchart', version: VERSION, description },
    servers: [{ url: base || '/' }],
    paths,
    components: {
      schemas: {
        ...SCHEMAS,
        ...Object.fromEntries(COMMAND_TYPES.map((type) => [type, commandSchema(type)])),
        Command: { oneOf: COMMAND_TYPES.map(reference), discriminator: { propertyName: 'type' } },
        Commands: { oneOf: [reference('Command'), reference('Command[]')] },
      },
    },
  };
}
