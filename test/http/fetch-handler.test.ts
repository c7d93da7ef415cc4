import { agent, workflow } from "@waystate/core";
import { aguiHandler, aguiRouter, type HandlerOptions, singleUser } from "@waystate/server";
import { scriptedModel } from "@waystate/testing";
import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import { gate } from "../support/gate.js";
import { serve, sseEvents } from "../support/serve.js";

const hello = {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ threadId: "t", messages: [{ role: "user", content: "Hello" }] }),
};

async function handlerFor(options: Partial<HandlerOptions>, model = scriptedModel(() => "Hi")) {
  const { engine } = await serve(workflow(agent({ name: "small talk", model })));
  const handler = aguiHandler(engine, { authenticate: singleUser, ...options });
  const call = (path: string, init?: RequestInit) => handler(new Request(`http://localhost${path}`, init));
  return { engine, handler, call };
}

const outcome = async (response: Response) => `${response.status} ${await response.text()}`;

describe("with no basePath", () => {
  test("the last segment of the path names the workflow", async () => {
    const { handler, call } = await handlerFor({});
    const app = new Hono().post("/agents/:workflow", (context) => handler(context.req.raw));
    expect(await outcome(await app.request("/agents/small%20talk", hello))).toMatch(/^200 .*"Hi"/s);
    expect(await outcome(await call("/a/%E0/small%20talk/?from=test", hello))).toMatch(
      /^200 .*RUN_FINISHED/s,
    );
    expect(await outcome(await call("/agents/other", hello))).toMatch(/^404 .*UNKNOWN_WORKFLOW/);
    expect(await outcome(await call("/agents/%E0", hello))).toMatch(/^400 .*INVALID_REQUEST/);
    for (const method of ["GET", "PUT"]) {
      const response = await call("/agents/small%20talk", { method });
      expect([response.status, response.headers.get("allow")]).toEqual([405, "POST"]);
    }
  });

  test("the workflow option overrides the path", async () => {
    const { engine, call } = await handlerFor({ workflow: "small talk" });
    expect(await outcome(await call("/api/chat", hello))).toMatch(/^200 .*"Hi"/s);
    const byValue = aguiHandler(engine, { authenticate: singleUser, workflow: engine.workflows[0] });
    expect(await outcome(await byValue(new Request("http://localhost", hello)))).toMatch(
      /^200 .*RUN_FINISHED/s,
    );
  });
});

describe("basePath", () => {
  test.for([
    ["/api/agents", "/api/agents"],
    ["/api/agents/", "/api/agents"],
    ["api/agents", "/api/agents"],
    ["/büro", "/b%C3%BCro"],
    ["/b%C3%BCro", "/b%C3%BCro"],
    ["/", ""],
    ["", ""],
  ])("%j serves every route under %j", async ([basePath, mount]) => {
    const { call } = await handlerFor({ basePath });
    expect(await outcome(await call(mount!))).toMatch(/^200 .*small talk/);
    expect(await outcome(await call(`${mount}/-/inbox`))).toBe('200 {"items":[]}');
    expect((await (await call(`${mount}/-/openapi.json`)).json()).servers).toEqual([{ url: mount || "/" }]);
  });

  test("a request that fits no route is told why", async () => {
    const { call } = await handlerFor({ basePath: "/api" });
    expect(await outcome(await call("/apis/-/inbox"))).toMatch(/^404 .*basePath, which is \\"\/api\\"/);
    expect(await outcome(await call("/api/small%20talk/thread"))).toMatch(/^404 .*no such route/);
    const response = await call("/api/small%20talk/threads/t", { method: "PUT" });
    expect([response.status, response.headers.get("allow")]).toEqual([405, "GET, DELETE"]);
  });

  test.for(["/agents/*", "/:tenant/agents", "/api/[[...path]]", "https://example.com/agents"])(
    "%s is refused at start-up",
    (basePath) => expect(handlerFor({ basePath })).rejects.toThrow(/basePath.*a plain path/),
  );

  test("is refused beside workflow", () =>
    expect(handlerFor({ basePath: "/api", workflow: "small talk" })).rejects.toThrow(/Leave one out/));

  test("a request with no length is bare only if its body is empty", async () => {
    const { call } = await handlerFor({ basePath: "/" });
    await (await call("/small%20talk", hello)).text();
    const fork = async (body?: Blob) =>
      (await call("/small%20talk/threads/t/fork", { method: "POST", body })).status;
    expect([await fork(), await fork(new Blob([])), await fork(new Blob(["{}"]))]).toEqual([201, 201, 415]);
  });
});

test("aborting the request's signal ends the body", async () => {
  const thinking = gate<string>();
  const { call } = await handlerFor({ workflow: "small talk" }, scriptedModel([thinking.pass]));
  const leaving = new AbortController();
  const response = await call("/", { ...hello, signal: leaving.signal });
  leaving.abort();
  expect((await sseEvents(response)).map(({ type }) => type)).not.toContain("RUN_FINISHED");
  thinking.open("Too late.");
});

test("a body that never ends is read no further than the limit", async () => {
  const { call } = await handlerFor({ workflow: "small talk", maxBodyBytes: 10_000 });
  const body = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(1000)) });
  expect((await call("/", { ...hello, body, duplex: "half" } as RequestInit)).status).toBe(413);
});

test.for([aguiRouter, aguiHandler])("authenticate is required (%#)", async (mount) => {
  const { engine } = await handlerFor({});
  expect(() => mount(engine, {} as never)).toThrow(/Pass { authenticate }/);
});
