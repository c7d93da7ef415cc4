import { expect, test } from "vitest";
import { createActor } from "xstate";
import manifest from "xstate/package.json" with { type: "json" };
import { checkXState } from "./check-xstate.js";

test("the installed XState passes, and one that lacks a member is named with it", () => {
  expect(() => checkXState()).not.toThrow();
  const changed = ((...args: Parameters<typeof createActor>) =>
    Object.assign(createActor(...args), { _stop: undefined })) as typeof createActor;
  expect(() => checkXState(changed)).toThrow(
    `XState ${manifest.version} lacks what Waystate relies on: _stop.`,
  );
});
