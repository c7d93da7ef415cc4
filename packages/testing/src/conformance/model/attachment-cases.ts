import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { failureOf, type ModelMessage } from "@waystate/core";
import { attempt, fail, type Outcome, succeed, TOOLS, user } from "./exchange.js";
import type { Cases } from "./model-rig.js";

type Part = Exclude<Extract<ModelMessage, { role: "user" }>["content"], string>[number];

/** One transparent pixel. */
const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=";
const NOISE = Buffer.from("nothing that a model can read").toString("base64");

const caption: Part = { type: "text", text: "What is this" };
const image = (value: string): Part => ({
  type: "image",
  source: { type: "data", mimeType: "image/png", value },
});

/** An attachment may be sent, skipped with a notice, or refused for the engine to leave out. */
function assertAccountedFor(outcome: Outcome, trace: string): void {
  const { thrown } = outcome;
  if (thrown && failureOf(thrown.error).kind === "refused-input") return;
  if (thrown) throw thrown.error;
  outcome.assertSent("What is this");
  assert.notEqual(
    outcome.request.body.includes(trace),
    outcome.notices.includes("ATTACHMENT_SKIPPED"),
    "An attachment must be either sent, or skipped with an ATTACHMENT_SKIPPED notice.",
  );
}

export const attachmentCases: Cases = {
  async "an image is sent, or skipped with a notice"(rig) {
    assertAccountedFor(
      await succeed(rig, { text: "A dot" }, { messages: [user([caption, image(PNG)])] }),
      PNG,
    );
  },

  async "an image in a tool's result is sent, or skipped with a notice"(rig) {
    const first = await succeed(rig, { calls: [{ name: "list_orders" }] }, { tools: TOOLS });
    const shown = first.messages.map((message) =>
      message.role === "tool" ? { ...message, content: [caption, image(PNG)] } : message,
    );
    assertAccountedFor(
      await succeed(rig, { text: "A dot" }, { tools: TOOLS, messages: [user("Hello"), ...shown] }),
      PNG,
    );
  },

  async "a file of an unknown type is accounted for, and gives a notice only while it is new"(rig) {
    const file: Part = {
      type: "document",
      source: { type: "data", mimeType: "application/x-unheard-of", value: NOISE },
    };
    const messages = [user([caption, file])];
    assertAccountedFor(await attempt(rig, { text: "Hm" }, { messages }), NOISE);
    messages.push({ id: "reply", role: "assistant", content: "Hm" }, user("So?", "again"));
    assert.deepEqual((await attempt(rig, { text: "Hm" }, { messages })).notices, []);
  },

  async "a URL is never fetched by the model's adapter"(rig) {
    let fetched = false;
    const host = createServer((_, response) => {
      fetched = true;
      response.setHeader("content-type", "image/png").end(Buffer.from(PNG, "base64"));
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    try {
      const value = `http://127.0.0.1:${(host.address() as AddressInfo).port}/linked.png`;
      const linked: Part = { type: "image", source: { type: "url", mimeType: "image/png", value } };
      const outcome = await attempt(rig, { text: "A dot" }, { messages: [user([caption, linked])] });
      assert.ok(
        !fetched,
        "The URL was fetched. It comes from a user, and may point into the server's own network.",
      );
      assertAccountedFor(outcome, "linked.png");
    } finally {
      host.close().closeAllConnections();
    }
  },

  "an image that the provider cannot read is refused input"(rig) {
    return fail(
      rig,
      { failure: "bad-image" },
      { kind: "refused-input" },
      { messages: [user([caption, image(NOISE)])] },
    );
  },
};
