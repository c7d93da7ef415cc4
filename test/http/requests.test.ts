import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { connect } from "../support/client.js";
import { payment } from "../support/payment.js";
import { post, sseEvents } from "../support/serve.js";
import { chat, hello } from "./chat.js";
import { HOSTS } from "./hosts.js";

describe.each(HOSTS)("on $name", ({ serve }) => {
  test("the mount lists the workflows, and names the caller", async () => {
    const { base } = await serve([chat(), payment().flow]);
    expect(await (await fetch(base)).json()).toEqual({
      workflows: [{ name: "chat", description: "Chats" }, { name: "flow" }],
      caller: { user: "customer", operator: false },
    });
  });

  describe("bad input is an HTTP error that says what is wrong", () => {
    test("413 for a body that is nested too deeply", async () => {
      const response = await post(
        (await serve(chat())).url,
        `{"state":${"[".repeat(50_000)}${"]".repeat(50_000)}}`,
      );
      expect([response.status, (await response.json()).error.message]).toEqual([
        413,
        expect.stringMatching(/100 levels deep \(maxDepth\)/),
      ]);
    });

    test.each([
      ['{"threadId": ', /^The body is not valid JSON: /],
      ["", /^messages: /],
      ["[]", /must be a JSON object/],
      ["null", /must be a JSON object/],
      [{ ...hello, threadId: 7 }, /^threadId: /],
      [{ ...hello, threadId: "a\0b" }, /^threadId: holds a NUL/],
      [{ ...hello, runId: "x".repeat(257) }, /^runId: /],
      [{ ...hello, messages: "Hello" }, /^messages: /],
      [{ ...hello, messages: [null] }, /^messages\[0\]: /],
      [{ ...hello, messages: [{ id: "m", role: "robot", content: "" }] }, /^messages\[0\].role: /],
      [
        { ...hello, messages: [{ id: "m", role: "user", content: 5 }] },
        /^messages\[0\].content: expected a string or/,
      ],
      [
        { ...hello, messages: [{ role: "user", content: [{ type: "text", text: null }] }] },
        /^messages\[0\].content\[0\].text: /,
      ],
      [{ ...hello, resume: [{ interruptId: "i", status: "approved" }] }, /^resume\[0\].status: /],
    ])("400 (%#)", async (body, message) => {
      const server = await serve(chat());
      const response = await post(server.url, body);
      expect([response.status, await response.json()]).toEqual([
        400,
        { error: { code: "INVALID_REQUEST", message: expect.stringMatching(message) } },
      ]);
      expect((await sseEvents(await post(server.url, hello))).at(-1).type).toBe("RUN_FINISHED");
    });

    test("404, with the known workflows", async () => {
      const response = await post(`${(await serve([chat(), payment().flow])).base}/constructor`, hello);
      expect([response.status, await response.json()]).toEqual([
        404,
        {
          error: {
            code: "UNKNOWN_WORKFLOW",
            message: 'There is no workflow "constructor". The workflows are: chat, flow.',
          },
        },
      ]);
    });

    test("405, 413, 415, and a URL that cannot be decoded", async () => {
      const { url, base } = await serve(chat(), { router: { maxBodyBytes: 200 } });
      const responses = await Promise.all([
        fetch(url),
        post(url, { ...hello, state: "x".repeat(200) }),
        post(url, hello, { "content-type": "text/plain" }),
        post(`${base}/%E0%A4%A`, hello),
      ]);
      expect(
        await Promise.all(
          responses.map(async (response) => [
            response.status,
            ((await response.json()) as { error: { code: string } }).error.code,
          ]),
        ),
      ).toEqual([
        [405, "METHOD_NOT_ALLOWED"],
        [413, "BODY_TOO_LARGE"],
        [415, "UNSUPPORTED_MEDIA_TYPE"],
        [400, "INVALID_REQUEST"],
      ]);
    });
  });

  test("a body may be compressed, and is measured once it is inflated", async () => {
    const { url } = await serve(chat(), { router: { maxBodyBytes: 2000 } });
    const send = (body: object, encoding = "gzip") =>
      fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json", "content-encoding": encoding },
        body: gzipSync(JSON.stringify(body)),
      });
    expect((await send({ ...hello, state: "x".repeat(200_000) })).status).toBe(413);
    expect((await send(hello, "zstd")).status).toBe(415);
    expect((await send(hello, "br")).status).toBe(400);
    expect((await sseEvents(await send(hello))).at(-1).type).toBe("RUN_FINISHED");
  });

  test("a POST with no body needs no content type, unless another site's page has made it", async () => {
    const { url } = await serve(payment().flow);
    await connect(url).send("pay");
    for (const [route, status] of [
      ["runs/r/cancel", 200],
      ["fork", 201],
    ] as const) {
      const target = `${url}/threads/thread/${route}`;
      const bare = async (headers = {}) => (await fetch(target, { method: "POST", headers })).status;
      const origin = "https://elsewhere.example";
      expect(await bare()).toBe(status);
      expect(await bare({ origin, "sec-fetch-site": "same-origin" })).toBe(status);
      expect(await bare({ origin, "sec-fetch-site": "cross-site" })).toBe(415);
      expect((await post(target, {}, { "content-type": "text/plain" })).status).toBe(415);
    }
  });

  test("a URL is read alike: an encoded id, a closing slash, capitals, and empty or repeated parameters", async () => {
    const { url } = await serve(payment().flow);
    const threadId = "2026/01 ü?#%";
    await connect(url, { threadId }).send("pay");
    const thread = encodeURIComponent(threadId);
    for (const path of [
      `threads/${thread}`,
      `threads/${thread}/`,
      `Threads/${thread}?user=&revision=&other=1`,
    ])
      expect(await (await fetch(`${url}/${path}`)).json()).toMatchObject({ threadId });
    expect((await (await fetch(`${url}/threads?limit=1&limit=2`)).json()).error.message).toBe(
      "limit: expected one value",
    );
    const head = await fetch(`${url}/threads/${thread}`, { method: "HEAD" });
    expect([head.status, head.headers.get("cache-control"), await head.text()]).toEqual([
      200,
      "no-store",
      "",
    ]);
  });

  test("a large reply arrives whole", async () => {
    const { url } = await serve(chat());
    const content = "😀".repeat(200_000);
    await connect(url).send(content);
    expect((await (await fetch(`${url}/threads/thread`)).json()).messages[0].content).toBe(content);
  });

  test("past the rate limit comes a 429 with Retry-After, but not for the health check", async () => {
    const { base } = await serve(chat(), { rateLimit: { limit: 1, perMs: 600_000 } });
    await fetch(base);
    const refused = await fetch(`${base}/-/inbox`);
    expect([refused.status, Number(refused.headers.get("retry-after")) > 0]).toEqual([429, true]);
    expect((await fetch(`${base}/-/health`)).status).toBe(200);
  });

  describe("authenticate", () => {
    test("refuses with a 401 before anything is revealed", async () => {
      const { base, url } = await serve(chat(), { router: { authenticate: async () => undefined } });
      const responses = await Promise.all([fetch(base), post(url, hello), post(`${base}/unknown`, "{")]);
      expect(responses.map(({ status }) => status)).toEqual([401, 401, 401]);
    });

    test("that throws is a 500 that leaks nothing", async () => {
      const server = await serve(chat(), {
        router: { authenticate: () => Promise.reject(new Error("ldap://secret")) },
      });
      const response = await post(server.url, hello);
      expect([response.status, await response.text()]).toEqual([500, expect.not.stringContaining("secret")]);
      expect(server.errors).toMatchObject([{ message: "ldap://secret" }]);
    });

    test("gives two users with one threadId two threads", async () => {
      const { flow, paid } = payment();
      const { url } = await serve(flow);
      const [interrupt] = (await connect(url, { user: "one" }).send("pay")).interrupts;
      for (const other of [
        connect(url, { user: "two" }),
        connect(url, { user: "one", headers: { "x-tenant": "elsewhere" } }),
      ]) {
        const run = await other.resume({
          interruptId: interrupt!.id,
          status: "resolved",
          payload: { approved: true },
        });
        expect([run.state, run.messages, paid]).toEqual([{}, [], []]);
      }
    });
  });
});
