import type { ComponentType } from 'preact';
import type { Role } from '../http/index.js';
import type { OpenEvent } from './hooks.js';

/** One screen of an event. */
export interface Screen {
  /** The last part of its address. */
  path: string;
  /** What the navigation calls it. Without one it is reached only by links. */
  label?: string;
  /** The lowest role that may open it. */
  role: Role;
  /** Whether the event has such a screen. Default: always. */
  applies?: (event: OpenEvent) => boolean;
  /** It fills the window, without the header and the navigation, and so has its own `main`. */
  bare?: boolean;
  /** It shows one section at a time, below the tabs that choose the section. */
  bySection?: boolean;
  component: ComponentType;
}

const ROLES: readonly Role[] = ['spectator', 'player', 'desk', 'chief'];

export const isAtLeast = ({ access }: OpenEvent, least: Role): boolean =>
  ROLES.indexOf(access.role) >= ROLES.indexOf(least);
