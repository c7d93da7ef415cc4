import { agent, modelFailure, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { drive } from "../support/drive.js";

test.for([
  [401, "lasting", "API key"],
  [503, "passing", "busy or out of reach"],
  [404, "lasting", "no outage"],
] as const)(
  "a user can tell a provider's %i from the others, and reads nothing of its text",
  async ([status, kind, words]) => {
    const failure = modelFailure(Object.assign(new Error("A secret"), { status }), { kind });
    const model = { ...scriptedModel(() => failure), retries: 0 };
    const { error } = await (await drive(workflow(agent({ name: "chat", model })))).send("Hello");
    expect(error?.message).toContain(words);
    expect(error?.message).not.toContain("secret");
  },
);
