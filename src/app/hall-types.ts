// The types of the routes that `wallchart serve` adds to the web API.

/** Whom a link is for: a desk by its name in the log, or a player by their id. */
export type Holder = { role: 'desk'; actor: string } | { role: 'player'; player: string };

/** What lets one desk or one player into one event. */
export type Link = Holder & {
  /** Identifies the link in a request to revoke it. */
  id: string;
  event: string;
  secret: string;
};

/** How the server can be reached. */
export interface Hall {
  /** Whether it is open to the local network. */
  isOpen: boolean;
  /** Its origins on that network, the likeliest first. */
  addresses: string[];
}

/** The sample events. */
export type Sample = 'open' | 'congress' | 'league' | 'cup';
