// Puts back what `toTRF` could not say in a record.
//
// Such a fact is written as a "note": a comment, which other programs pass over, made of a keyword and some JSON.
//
//     001    7      Featherstonehaugh-Cholmondeley, A 2105 …
//     ### wallchart person {"id":"7","name":"Featherstonehaugh-Cholmondeley, Alexandra"}
//
// Someone may have edited the records since, in a program that knows nothing of notes. So each function here first asks
// whether the records still show what the writer would have written beside that note. If they do, the note's fuller
// version replaces theirs. If not, the note is out of date: the records stand, and a warning says so.
export { restoreBoardOrder, restoreBoards } from './boards.js';
export { restoreDates, restoreDetails } from './details.js';
export { restoreAvoided, restoreSettings, type NotedSettings } from './settings.js';
export { restoreStatuses } from './statuses.js';
