import type { AgentCapabilities } from "@ag-ui/core";
import { agentOf, Toolbox } from "../actors/index.js";
import { type Member, members, traitsOf } from "../statechart/index.js";
import { type ClientSchemas, clientSchemasOf } from "./client-schemas.js";
import { sharedStateOf } from "./shared-state.js";
import type { Workflow } from "./workflow.js";

/** What a workflow's capabilities have under `custom.waystate`. */
export interface WaystateCapabilities {
  /** The fields of the state that a client may change. */
  editable: string[];
  schemas: ClientSchemas;
  /** Whether anything in it reads a user's messages: an agent, a state, or its input. */
  conversation: boolean;
  /** With `"client"`, each request must carry all the messages. */
  transcript: "server" | "client";
}

/** What a client can expect of `workflow`, as AG-UI capabilities. Private agents and tools are left out. */
export function capabilitiesOf(workflow: Workflow): AgentCapabilities {
  const { name, description, machine, options } = workflow;
  const all = members(machine);
  const visible = all.filter((member) => !member.hidden);
  const agents = visible.flatMap(({ traits }) => agentOf(traits) ?? []);
  const toolsOf = (among: readonly Member[]): Toolbox["all"] =>
    among
      .flatMap(({ traits }) => agentOf(traits) ?? [])
      .flatMap(({ name, tools = {} }) => new Toolbox(name, tools).all);
  const tools = new Map(
    toolsOf(visible).flatMap(({ tool, offer }) => (tool.private ? [] : [[offer.name, offer]])),
  );
  const gated = toolsOf(all).filter(({ tool }) => tool.needsApproval);
  const pauses = all.flatMap(({ traits: { leaf } }) =>
    leaf?.type === "pause" && !["tool-approval", "frontend-tool"].includes(leaf.kind) ? [leaf] : [],
  );
  const approvals = pauses.filter((leaf) => leaf.approval);
  const asksPeople = pauses.length + gated.length > 0;
  const subagents = new Map(
    visible.slice(1).flatMap((member) => (member.subagent ? [[member.subagent.name, member.subagent]] : [])),
  );
  const clientProvided = agents.some((agent) => agent.frontendTools !== false);

  const waystate: WaystateCapabilities = {
    editable: sharedStateOf(workflow).editable.fields,
    schemas: clientSchemasOf(workflow),
    conversation: !(options.input && "~standard" in options.input) || all.some(readsMessages),
    transcript: options.transcript ?? "server",
  };

  return {
    identity: {
      name,
      type: "waystate",
      ...(options.version !== undefined && { version: String(options.version) }),
      ...(description !== undefined && { description }),
    },
    transport: { streaming: true, httpBinary: true },
    tools: {
      supported: clientProvided || tools.size > 0,
      items: [...tools.values()],
      parallelCalls: agents.length > 0,
      clientProvided,
    },
    output: { structuredOutput: agentOf(traitsOf(machine))?.output !== undefined },
    state: { snapshots: true, deltas: true, persistentState: true },
    multiAgent: {
      supported: subagents.size > 0,
      handoffs: agents.some((agent) => agent.exits),
      subagents: [...subagents.values()],
    },
    humanInTheLoop: {
      supported: asksPeople,
      interrupts: asksPeople && !options.pauseWithTools,
      approvals: approvals.length + gated.length > 0,
      approveWithEdits:
        gated.some(({ edits }) => edits) ||
        approvals.some((leaf) =>
          Object.hasOwn(leaf.responseSchema(undefined).properties ?? {}, "editedArgs"),
        ),
    },
    custom: { waystate },
  };
}

function readsMessages({ traits, events = [] }: Member): boolean {
  return (
    agentOf(traits) !== undefined || events.some((type) => ["user.message", "user.*", "*"].includes(type))
  );
}
