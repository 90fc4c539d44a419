// What the studio uses of this folder.
export { commandOf, type Command } from "./commands.ts";
export { settingsKeyOf } from "./contract.ts";
export { costOf } from "./cost.ts";
export { RuleError } from "./faults.ts";
export type { CardControl, ColumnsControl, ForceCard, ForceControl, NumbersControl } from "./force-controls.ts";
export type { Draw } from "./forcing.ts";
export { vocabularyFor, type Forces, type Ruleset } from "./ruleset.ts";
