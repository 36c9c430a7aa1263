// A tournament's file is one JSON document, laid out so that a change can be added without moving anything:
//
//   {
//     "format": 2,
//     "layout": { … },                          the lengths of the parts below
//     "summary": …, "settings": …,              the SNAPSHOT: the tournament when the file was last written whole,
//     "players": […], "rounds": […],            with a player or a board a line
//     "history": [
//    {"revision":0,"base":…}                    the PAST: the entries that led to the snapshot
//   ,{"revision":1,"changes":[…],…}
//   ,{"revision":2,"changes":[…],…}             the ROOM: the RECENT entries, which came after the snapshot,
//   ⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥⇥          then tabs, which the next entries overwrite
//     ]
//   }
//
// So the file keeps its size and its end, and one that was cut short is known for that. No entry holds a tab, so the
// first tab marks where the whole entries stop, also after a crash in the middle of a write.
//
// Any other spelling of the same JSON reads the same, only slower. Format 1 is the same without layout and history.
export { encode, type Encoded } from './encode.js';
export { baseAt, changesAfter, entriesIn, lineOf, withoutErasedLines, type Update } from './entries.js';
export { EventFile, sourceOf, summaryOfFormat1, type Source } from './event-file.js';
