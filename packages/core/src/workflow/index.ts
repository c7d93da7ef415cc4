// What an author declares about a machine to have it served.

export { BUDGET, type Budget } from "./budget.js";
export { capabilitiesOf, type WaystateCapabilities } from "./capabilities.js";
export type { ClientSchemas } from "./client-schemas.js";
export { checkContext } from "./check-context.js";
export { type EditableOption, pickFields } from "./editable.js";
export { type GivenInput, machineInput } from "./machine-input.js";
export { migrated } from "./migrate.js";
export { SharedState, sharedStateOf } from "./shared-state.js";
export type {
  EventOf,
  FieldsOf,
  InputOf,
  InterruptOf,
  MachineState,
  NameOf,
  OutputOf,
  PathOf,
  ServerEventOf,
  ServerInputOf,
  StateOf,
} from "./types-of.js";
export { compareVersion, isNewerVersion, versionOf } from "./version.js";
export {
  type Migrate,
  restarts,
  type StoredMachine,
  type TypedWorkflow,
  workflow,
  type Workflow,
  type WorkflowOptions,
} from "./workflow.js";
export {
  bareListing,
  type Description,
  descriptionOf,
  isListed,
  type Labels,
  labelsOf,
  listingOf,
} from "./listing.js";
export { filtersForText } from "./words.js";
export { type FieldRange, type FieldValue, filterOf, type Where } from "./terms.js";
export { withChildren, childThread, isOutputPrivate } from "./child-thread.js";
