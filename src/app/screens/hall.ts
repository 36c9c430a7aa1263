import { isAtLeast, type Screen } from '../screen.js';
import { hall, phone, projector } from '../words/hall.js';
import { Links } from './links.js';
import { Phone } from './phone.js';
import { Projector } from './projector.js';

/** The screen on which players and spectators start. */
export const PHONE_SCREEN: Screen = {
  path: 'phone',
  get label() {
    return phone.title;
  },
  role: 'spectator',
  applies: (event) => !isAtLeast(event, 'desk'),
  component: Phone,
};

/** The screens for the playing hall. They follow the desk's own in the navigation. */
export const HALL_SCREENS: readonly Screen[] = [
  { path: 'hall', label: hall.title, role: 'chief', component: Links },
  { path: 'projector', label: projector.title, role: 'spectator', bare: true, component: Projector },
];
