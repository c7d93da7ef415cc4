import {
  checkWorkflow,
  createEngine,
  memoryStore,
  type Misfit,
  type Store,
  type Workflow,
} from "@waystate/core";
import { queuesNamedBy } from "@waystate/core/extend";
import { EXIT } from "./failure.js";
import { loadProject } from "./load-project.js";
import type { Output } from "./output.js";
import { type Database, storeAt } from "./store-at.js";
import { count, describeMisfit } from "./wording.js";

export interface CheckOptions extends Partial<Database> {
  strict?: boolean;
}

export async function check(
  files: string[],
  { db, schema, strict }: CheckOptions,
  output: Output,
): Promise<void> {
  const { workflows } = await loadProject(files);
  const findings = workflows.flatMap((workflow) =>
    checkWorkflow(workflow).map((finding) => ({ workflow: workflow.name, ...finding })),
  );
  const errors = findings.filter(({ severity }) => severity === "error");
  const warnings = findings.length - errors.length;
  // An engine refuses the others. Starting one also finds faults in options, and two workflows of one name.
  const sound = workflows.filter(({ name }) => !errors.some(({ workflow }) => workflow === name));
  const misfits = await verify(
    sound,
    db === undefined ? memoryStore() : await storeAt({ db, schema }, { readonly: true }),
  );

  const ok = errors.length === 0 && misfits.length === 0 && !(strict && warnings > 0);
  const totals = [count(errors.length, "error"), count(warnings, "warning")];
  if (db !== undefined) totals.push(count(misfits.length, "unfit thread"));
  const lines = [
    ...findings.map(
      ({ workflow, state, severity, code, message }) =>
        `${severity} ${code} in ${workflow}${state && ` at ${state}`}\n  ${message}`,
    ),
    ...misfits.map(describeMisfit),
    `Checked ${count(workflows.length, "workflow")}: ${totals.join(", ")}.`,
  ];
  if (db !== undefined && sound.length < workflows.length)
    lines.push("The threads of a workflow that has an error were not checked.");
  output.report(
    { ok, workflows: workflows.map(({ name }) => name), findings, ...(db !== undefined && { misfits }) },
    lines.join("\n"),
  );
  if (!ok) process.exitCode = EXIT.failed;
}

async function verify(workflows: Workflow[], store: Store): Promise<Misfit[]> {
  const engine = await createEngine({ workflows, store, queues: queuesNamedBy(workflows) });
  try {
    return await engine.verify();
  } finally {
    await engine.close();
  }
}
