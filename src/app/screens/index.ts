import type { OpenEvent } from '../hooks.js';
import { isForTeams } from '../matches.js';
import type { Screen } from '../screen.js';
import { shell } from '../words/shell.js';
import { Bracket } from './bracket.js';
import { CheckIn } from './check-in.js';
import { Findings } from './findings.js';
import { LineUps } from './games.js';
import { HALL_SCREENS, PHONE_SCREEN } from './hall.js';
import { Log } from './log.js';
import { Players } from './players.js';
import { Print } from './print.js';
import { Prizes } from './prizes.js';
import { Publish } from './publish.js';
import { Rounds } from './rounds.js';
import { Schedule } from './schedule.js';
import { Sections } from './sections.js';
import { Settings } from './settings.js';
import { Standings } from './standings.js';

const hasTeams = ({ section }: OpenEvent): boolean => isForTeams(section);
const hasBracket = ({ section }: OpenEvent): boolean => section.format === 'knockout';

const DESK_SCREENS: readonly (Screen & { path: keyof typeof shell.screens })[] = [
  { path: 'players', role: 'spectator', bySection: true, component: Players },
  { path: 'check-in', role: 'desk', bySection: true, component: CheckIn },
  { path: 'rounds', role: 'desk', bySection: true, component: Rounds },
  { path: 'line-ups', role: 'desk', bySection: true, applies: hasTeams, component: LineUps },
  { path: 'bracket', role: 'spectator', bySection: true, applies: hasBracket, component: Bracket },
  { path: 'standings', role: 'spectator', bySection: true, component: Standings },
  { path: 'schedule', role: 'spectator', component: Schedule },
  { path: 'prizes', role: 'chief', bySection: true, component: Prizes },
  { path: 'print', role: 'desk', component: Print },
  { path: 'findings', role: 'chief', component: Findings },
  { path: 'publish', role: 'chief', component: Publish },
  { path: 'sections', role: 'chief', component: Sections },
  { path: 'settings', role: 'chief', bySection: true, component: Settings },
  { path: 'log', role: 'desk', component: Log },
];

/** Every screen of an event, in the order of the navigation. */
export const SCREENS: readonly Screen[] = [
  PHONE_SCREEN,
  ...DESK_SCREENS.map((screen) => ({
    ...screen,
    get label() {
      return shell.screens[screen.path];
    },
  })),
  ...HALL_SCREENS,
];
