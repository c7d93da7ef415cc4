import type { Access } from "../access/index.js";
import type { Limits } from "../base/index.js";
import type { RunServices } from "../run/index.js";
import type { Changes } from "./changes.js";

/** What an engine shares with all of its parts: its options, with the defaults filled in. */
export interface Services extends RunServices, Required<Limits> {
  access: Access;
  changes: Changes;
}
