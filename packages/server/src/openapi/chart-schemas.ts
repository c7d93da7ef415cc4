import type { Chart, ChartActor, ChartMachine, ChartState, ChartTransition } from "@waystate/core";
import { z } from "zod";
import { loosely, shape, text, texts, whole } from "./shape.js";

const actor = shape<ChartActor>({
  id: text,
  name: text,
  kind: z.enum(["agent", "machine", "approval", "question", "task", "decision", "model", "thread", "actor"]),
  needsApproval: z.literal(true).optional(),
  src: text.optional(),
  machine: whole.optional(),
});

const state: z.ZodType<ChartState> = shape<ChartState>({
  id: text,
  key: text,
  type: z.enum(["atomic", "compound", "parallel", "final", "history"]),
  description: text.optional(),
  initial: text.optional(),
  history: z.enum(["shallow", "deep"]).optional(),
  tags: texts,
  invokes: z.array(actor),
  states: z.array(z.lazy(() => state)),
});

const transition = shape<ChartTransition>({
  source: text,
  targets: texts,
  trigger: z.enum(["event", "always", "after", "done", "error", "snapshot", "completed", "default"]),
  label: text,
  event: text.optional(),
  delay: z.union([z.number(), text]).optional(),
  guard: text.optional(),
  description: text.optional(),
});

const machine = shape<ChartMachine>({
  name: text,
  description: text.optional(),
  kind: z.enum(["agent", "machine"]),
  root: state,
  transitions: z.array(transition),
  spawns: z.array(actor),
  tools: z.array(z.object({ name: text, needsApproval: z.boolean() })).optional(),
});

export const CHART_SCHEMAS = {
  Chart: shape<Chart>({ format: z.literal(1), machines: loosely(z.array(machine).min(1)) }),
  ChartMachine: machine,
  ChartState: state,
  ChartTransition: transition,
  ChartActor: actor,
};
