// What Dubov and Burstein, the two systems that even out the opposition, have in common: the absolute criteria, the
// bye that is given first, and the colour rules. The article numbers here are those of both texts.
export * from './colors.js';
export * from './unpaired.js';
