// What the studio uses of this folder.
export { EDITION_TAG, EDITIONS_PATH, PAGE_GLOBALS, type Edition, type Script } from "./edition.ts";
export { formatFault, formatPlace, LOAD_SECONDS, NEVER_LOADS, ProjectError, type Fault, type Place } from "./fault.ts";
export {
  ASSETS_FOLDER,
  CUES_FOLDER,
  CUES_PATH,
  EMPTY_LISTING,
  type Asset,
  type Listing,
  type SheetFile,
} from "./listing.ts";
export { Locator } from "./locate.ts";
