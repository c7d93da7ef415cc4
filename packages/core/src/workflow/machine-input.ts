import type { UserMessage } from "@ag-ui/core";
import { check, inTime, WaystateError } from "../base/index.js";
import { type RunInfo, textOf } from "../contracts/index.js";
import type { Workflow } from "./workflow.js";

/** The input with which `workflow` starts. Throws `INVALID_REQUEST` if its schema refuses the client's. */
export async function machineInput(
  workflow: Workflow,
  run: RunInfo,
  message: UserMessage | undefined,
): Promise<unknown> {
  const { input: option } = workflow.options;
  const input = run.forwardedProps?.input;
  const text = message ? textOf(message) : "";
  if (option === undefined) return input ?? (workflow.builtIn ? undefined : { text, message });
  if (!("~standard" in option)) return inTime(option({ ...run, text, message, input }), "The input option");

  const checked = await check(option, input, "forwardedProps.input");
  if (checked.problem === undefined) return checked.value;
  throw new WaystateError("INVALID_REQUEST", checked.problem);
}
