// What the studio uses of this folder.
export {
  CUE_FIELDS,
  CUE_LIMITS,
  effectsOf,
  parseCueSheet,
  sheetIfFit,
  type Cue,
  type CueSheet,
  type Timing,
} from "./cue-sheet.ts";
export { frameAt, timeOfFrame } from "./frames.ts";
export {
  AT_REST,
  keysOf,
  MOST_KEYS,
  showsImage,
  TRACKS,
  VALUE_SCHEMAS,
  withKeys,
  type Key,
  type Keyframes,
  type Target,
  type Track,
} from "./keyframes.ts";
export { MARKER_FORMATS, spineFormat, type MarkerFormat } from "./markers/formats.ts";
export { timedTurns } from "./markers/markers.ts";
export { DEFAULT_SPINE_VERSION, SPINE_VERSIONS } from "./markers/spine.ts";
export type { Moment } from "./moment.ts";
export {
  addCue,
  clearOverride,
  editCue,
  removeCue,
  retime,
  shareOverride,
  sheetOf,
  type Scope,
  type Timings,
} from "./retime.ts";
export { sameSheet, sheetDifferences, sheetText } from "./sheet-text.ts";
export {
  BUILT_IN_SHEETS,
  builtInSheet,
  FALLBACK_CUE,
  editedName,
  freeName,
  isBuiltInSheet,
  sheetsOf,
  uneditedName,
  soundOf,
} from "./sheets.ts";
export { Conductor, type Speaker } from "./sound/conductor.ts";
export {
  namesIn,
  nearestFile,
  sortSounds,
  SOUND_LIMITS,
  spriteEntrySchema,
  withoutPath,
  type Recording,
} from "./sound/files.ts";
export { ownSoundsIn, SOUND_NAME, soundsCalled, whyUnclear } from "./sound/names.ts";
export {
  isHeard,
  shifted,
  voiceOf,
  voicesOf,
  voicesWithin,
  type FindSound,
  type Measured,
  type Mixing,
  type Voice,
} from "./sound/voices.ts";
export { spinsOf, type SpinSpan } from "./spins.ts";
export { compileTimeline, seqAt, timeOf, type Clip, type Timeline } from "./timeline.ts";
