import type { UserMessage } from "@ag-ui/core";
import { check, inTime, WaystateError } from "../base/index.js";
import { type RunInfo, textOf } from "../contracts/index.js";
import { takesUncheckedInput } from "./takes-input.js";
import type { Workflow } from "./workflow.js";

/** An input that has not come with an AG-UI request. One that is `trusted` is from the application's own code. */
export interface GivenInput {
  input: unknown;
  trusted: boolean;
}

/** The input with which `workflow` starts. Throws `INVALID_REQUEST` if the caller's is not taken. */
export async function machineInput(
  workflow: Workflow,
  run: RunInfo,
  message: UserMessage | undefined,
  given?: GivenInput,
): Promise<unknown> {
  const { input: option } = workflow.options;
  const input = (given ?? run.forwardedProps)?.input ?? undefined;
  const path = given ? "input" : "forwardedProps.input";
  const text = message ? textOf(message) : "";
  if (option === undefined) {
    if (input === undefined) return workflow.builtIn ? undefined : { text, message };
    if (given?.trusted || (workflow.builtIn && takesUncheckedInput(workflow.machine))) return input;
    throw new WaystateError(
      "INVALID_REQUEST",
      `${path}: nothing in "${workflow.name}" would check it. Leave it out, or give the workflow an "input" schema.`,
    );
  }
  if (!("~standard" in option)) return inTime(option({ ...run, text, message, input }), "The input option");

  const checked = await check(option, input, path);
  if (checked.problem === undefined) return checked.value;
  throw new WaystateError("INVALID_REQUEST", checked.problem);
}
