const DIGEST_BYTES = 16;
const TOKEN_BYTES = 8;

const hex = (bytes: Uint8Array): string => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

let processToken: string | undefined;
let tokensGiven = 0;

/** Unlike any other, from any process. Not `randomUUID`, which browsers withhold from a page served over plain HTTP. */
export function newToken(): string {
  processToken ??= hex(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)));
  return processToken + (tokensGiven++).toString(16);
}

/** 32 hex digits that stand for an id where the id itself cannot: in a file's name, in an index. */
export async function digestOf(id: string): Promise<string> {
  // As JSON, because UTF-8 would make all lone surrogates alike.
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(id)));
  return hex(new Uint8Array(digest, 0, DIGEST_BYTES));
}
