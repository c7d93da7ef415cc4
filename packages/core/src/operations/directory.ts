import { type Identity, ownerOf } from "../base/index.js";
import type { Services } from "../dispatch/index.js";
import type { Workflow } from "../workflow/index.js";

export async function listWorkflows(
  { access }: Services,
  workflows: Workflow[],
  identity: Identity,
): Promise<Workflow[]> {
  ownerOf(identity);
  const shown = await Promise.all(
    workflows.map(({ name }) => access.of(identity, { workflow: name }).may("discover")),
  );
  return workflows.filter((_, index) => shown[index]);
}

export async function getWorkflow(
  { access }: Services,
  workflow: Workflow,
  identity: Identity,
): Promise<Workflow> {
  ownerOf(identity);
  await access.of(identity, { workflow: workflow.name }).require("discover");
  return workflow;
}
