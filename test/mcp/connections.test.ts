import { ToolError } from "@waystate/core";
import { mcp } from "@waystate/mcp";
import { describe, expect, test } from "vitest";
import { connect } from "../support/client.js";
import { gate } from "../support/gate.js";
import { mcpServer, text } from "./http-server.js";
import { agentWith, calling, open } from "./use-tools.js";

const as = (user: string, tenant?: string) => ({ identity: { user, tenant } });

describe("users", () => {
  test("send headers made from their own identity and forwardedProps", async () => {
    const server = await mcpServer({ t: {} });
    server.refuse = (_, headers) => (headers.authorization ? undefined : 401);
    const { tools } = await open({
      url: server.url,
      discoveryHeaders: { authorization: "service" },
      headers: async ({ identity, forwardedProps }) => ({
        authorization: `${identity.user} ${String(forwardedProps?.token)}`,
      }),
    });
    const served = await agentWith(tools, [calling("t"), "One", calling("t"), "Two"]);
    await connect(served.server.url, { user: "ann" }).send("go", { forwardedProps: { token: "a" } });
    await connect(served.server.url, { user: "bob" }).send("go", { forwardedProps: { token: "b" } });
    expect(server.calls.map(({ headers }) => headers.authorization)).toEqual(["ann a", "bob b"]);
  });

  test("keep their session, and never share one, even with the same headers", async () => {
    const server = await mcpServer({ t: {} });
    const { call } = await open({ url: server.url, headers: { authorization: "shared" } });
    await Promise.all([call("t", as("ann")), call("t", as("ann"))]);
    for (const caller of [as("bob"), as("ann", "acme"), as("ann")]) await call("t", caller);
    const sessions = server.calls.map(({ session }) => session);
    expect(sessions.map((session) => sessions.indexOf(session))).toEqual([0, 0, 2, 3, 0]);
  });

  test("never get a session that was opened with an earlier token", async () => {
    const server = await mcpServer({ t: {} });
    const { call } = await open({
      url: server.url,
      headers: ({ forwardedProps }) => ({ authorization: String(forwardedProps?.token) }),
    });
    await call("t", { forwardedProps: { token: "old" } });
    await call("t", { forwardedProps: { token: "new" } });
    expect(server.calls.map(({ headers }) => headers.authorization)).toEqual(["old", "new"]);
    expect(server.sessions.size).toBe(2);
  });

  test("cannot add a header through a value, and are refused by a headers function that throws", async () => {
    const server = await mcpServer({ t: {} });
    const { call } = await open({
      url: server.url,
      headers({ identity }) {
        if (identity.user === "guest") throw new ToolError("Sign in first.");
        return { "x-user": identity.user };
      },
    });
    await expect(call("t", as("ann\r\nx-role: admin"))).rejects.toThrow("the call did not run");
    await expect(call("t", as("guest"))).rejects.toThrow("Sign in first.");
    expect(server.calls).toEqual([]);
  });
});

describe("sessions", () => {
  test("stay within their bound, and close() ends them all", async () => {
    const server = await mcpServer({ t: {} });
    const { call, close } = await open({ url: server.url, maxConnections: 2 });
    const users = Array.from({ length: 8 }, (_, n) => `user${n}`);
    expect(await Promise.all(users.map((user) => call("t", as(user))))).toEqual(users.map(() => "ok"));
    expect(server.mostSessions).toBe(2);
    await close();
    await expect(call("t")).rejects.toThrow("the call did not run");
    expect(server.sessions.size).toBe(0);
  });

  test("in use are never closed to make room, and a waiting call can be aborted", async () => {
    const slow = gate();
    const server = await mcpServer({ slow: { run: () => slow.pass().then(() => text("late")) }, t: {} });
    const { call } = await open({ url: server.url, maxConnections: 1 });
    const first = call("slow", as("ann"));
    await slow.reached;
    const second = call("t", as("bob"));
    await expect(call("t", { ...as("cy"), signal: AbortSignal.abort("unwanted") })).rejects.toBe("unwanted");
    slow.open();
    expect(await Promise.all([first, second])).toEqual(["late", "ok"]);
    expect([server.calls.length, server.mostSessions]).toEqual([2, 1]);
  });

  test("end when they go unused", async () => {
    const server = await mcpServer({ t: {} });
    const { call } = await open({ url: server.url, idleTimeoutMs: 1 });
    await Promise.all([server.sessionClosed(), call("t")]);
    expect(server.sessions.size).toBe(0);
    expect(await call("t")).toBe("ok");
  });
});

describe("a server that", () => {
  test("restarts between calls is reconnected, and each call runs once", async () => {
    const server = await mcpServer({ t: {} });
    const { call } = await open({ url: server.url });
    await call("t");
    await server.stop();
    await server.start();
    expect(await Promise.all([call("t"), call("t")])).toEqual(["ok", "ok"]);
    expect(server.calls).toHaveLength(3);
  });

  test("forgets a session without dropping its connection is reconnected", async () => {
    const server = await mcpServer({ t: {} });
    const { call } = await open({ url: server.url });
    await call("t");
    server.sessions.clear();
    expect([await call("t"), server.calls.length]).toEqual(["ok", 2]);
  });

  test("is down is reported to the model and to onError, and used again once it is back", async () => {
    const server = await mcpServer({ t: {} });
    const errors: unknown[] = [];
    const { tools } = await open({ url: server.url, onError: (error) => errors.push(error) });
    const { client, results } = await agentWith(tools, [calling("t"), "Down", calling("t"), "Up"]);
    await server.stop();
    await client.send("one");
    await server.start();
    await client.send("two");
    expect(results()).toEqual([
      expect.stringContaining("could not be reached, so the call did not run"),
      "ok",
    ]);
    expect(errors).toHaveLength(1);
  });

  test("refuses a call gives the model its status, and nothing else", async () => {
    const server = await mcpServer({ t: {} });
    const { call } = await open({ url: server.url });
    server.refuse = (method) => (method === "tools/call" ? 403 : undefined);
    await expect(call("t")).rejects.toMatchObject({
      name: "ToolError",
      message: "The tool's server refused with HTTP 403, so the call did not run.",
    });
  });

  test("refuses discovery fails mcp(), with no secret in the message", async () => {
    const server = await mcpServer({ t: {} });
    server.refuse = () => 401;
    await expect(mcp({ url: `${server.url}?key=secret` })).rejects.toMatchObject({
      message: `Could not list the tools of the MCP server "${new URL(server.url).origin}".`,
      cause: { status: 401 },
    });
  });
});

describe("a call whose answer is lost", () => {
  async function crashing({ jsonAnswers = false, ...policy }) {
    const running = gate();
    const server = await mcpServer(
      { pay: { run: () => running.pass().then(() => text("paid")) } },
      { jsonAnswers },
    );
    const { tools } = await open({ url: server.url, ...policy, timeoutMs: 600_000 });
    const served = await agentWith(tools, [calling("pay"), "Done", "Again"]);
    const pending = served.client.send("go");
    await running.reached;
    await server.stop();
    await server.start();
    running.open();
    return { ...served, calls: server.calls, run: await pending };
  }

  test.each([false, true])("holds the thread, and is never sent again (JSON: %s)", async (jsonAnswers) => {
    const { run, client, calls, model } = await crashing({ jsonAnswers });
    expect(run.error?.code).toBe("OUTCOME_UNKNOWN");
    expect((await client.send("again")).error?.code).toBe("THREAD_HELD");
    expect([calls.length, model.requests.length]).toEqual([1, 1]);
  });

  test.each([
    [{ idempotent: true }, "OUTCOME_UNKNOWN"],
    [{ readOnly: true }, "TOOL_FAILED"],
  ])("with %j fails the run as %s, and the next message tries it again", async (policy, code) => {
    const { run, client, calls, results } = await crashing(policy);
    expect([run.error?.code, calls.length]).toEqual([code, 1]);
    await client.send("again");
    expect(results()).toEqual(["paid"]);
  });

  test("behind a gateway error has an unknown outcome", async () => {
    const server = await mcpServer({ pay: {} });
    const { call } = await open({ url: server.url });
    server.refuse = (method) => (method === "tools/call" ? 504 : undefined);
    await expect(call("pay")).rejects.toMatchObject({ code: "OUTCOME_UNKNOWN", idempotencyKey: "key" });
  });

  test("to a timeout has an unknown outcome", async () => {
    const server = await mcpServer({ pay: { run: () => new Promise(() => {}) } });
    const { call } = await open({ url: server.url, timeoutMs: 3000 });
    await expect(call("pay")).rejects.toMatchObject({ code: "OUTCOME_UNKNOWN", effect: "pay" });
    expect(server.calls).toHaveLength(1);
  });
});

test("aborting a call cancels it at the server", async () => {
  const running = gate();
  const server = await mcpServer({ t: { run: () => running.pass().then(() => text("late")) } });
  const { call } = await open({ url: server.url, idempotent: true });
  const controller = new AbortController();
  const pending = call("t", { signal: controller.signal });
  await running.reached;
  const cancelled = new Promise((resolve) => server.calls[0]!.signal.addEventListener("abort", resolve));
  controller.abort("unwanted");
  await expect(pending).rejects.toBe("unwanted");
  await cancelled;
});
