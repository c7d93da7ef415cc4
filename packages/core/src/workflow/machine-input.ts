import type { UserMessage } from "@ag-ui/core";
import { check, inTime, WaystateError } from "../base/index.js";
import { type RunInfo, textOf } from "../contracts/index.js";
import { takesUncheckedInput } from "./takes-input.js";
import type { Workflow } from "./workflow.js";

/** The input with which `workflow` starts. Throws `INVALID_REQUEST` if the client's is not taken. */
export async function machineInput(
  workflow: Workflow,
  run: RunInfo,
  message: UserMessage | undefined,
): Promise<unknown> {
  const { input: option } = workflow.options;
  const input = run.forwardedProps?.input ?? undefined;
  const text = message ? textOf(message) : "";
  if (option === undefined) {
    if (input === undefined) return workflow.builtIn ? undefined : { text, message };
    if (workflow.builtIn && takesUncheckedInput(workflow.machine)) return input;
    throw new WaystateError(
      "INVALID_REQUEST",
      `forwardedProps.input: nothing in "${workflow.name}" would check it. Leave it out, or give the workflow an "input" schema.`,
    );
  }
  if (!("~standard" in option)) return inTime(option({ ...run, text, message, input }), "The input option");

  const checked = await check(option, input, "forwardedProps.input");
  if (checked.problem === undefined) return checked.value;
  throw new WaystateError("INVALID_REQUEST", checked.problem);
}
