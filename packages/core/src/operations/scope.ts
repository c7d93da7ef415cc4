import type { Identity } from "../base/index.js";
import type { Workflow } from "../workflow/index.js";

/** Whose threads of which workflow. */
export interface Scope {
  /** The workflow, or its name. */
  workflow: string | Workflow;
  identity: Identity;
  /** For an operator: the owner, within the operator's tenant. Default: the caller. */
  user?: string;
}
