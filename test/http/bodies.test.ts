import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { aguiHandler, aguiRouter, singleUser } from "@waystate/server";
import express, { type RequestHandler } from "express";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../support/client.js";
import { payment } from "../support/payment.js";
import { post, serve } from "../support/serve.js";

const OPTIONS = { authenticate: singleUser, maxBodyBytes: 2000 };
const all = { type: "*/*" };
const JSON_TYPE = { "content-type": "application/json" };
const hello = (content: string) => JSON.stringify({ messages: [{ role: "user", content }] });

async function behind(middleware: RequestHandler) {
  const { flow, paid } = payment();
  const { engine, errors } = await serve(flow);
  const server = express().use(middleware, aguiRouter(engine, OPTIONS)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { base, url: `${base}/flow`, paid, errors };
}

async function outcome(pending: Promise<Response>) {
  const response = await pending;
  return `${response.status} ${await response.text()}`;
}

const none: RequestHandler = (_request, _response, next) => next();

describe.each<[string, RequestHandler]>([
  ["nothing", none],
  ["express.raw", express.raw(all)],
  ["express.text", express.text(all)],
  ["express.json", express.json()],
  ["express.urlencoded", express.urlencoded()],
])("behind %s", (name, middleware) => {
  test("every route reads its body", async () => {
    const { base, url, paid } = await behind(middleware);
    const { interrupts } = await connect(url).send("pay 5 €");
    const thread = `${url}/threads/thread`;
    expect(await outcome(post(`${thread}/fork`, { newThreadId: "é" }))).toBe('201 {"threadId":"é"}');
    expect(await outcome(post(`${thread}/fork`, ""))).toMatch(/^201/);
    expect(await outcome(post(`${thread}/events`, { type: "ping" }))).toMatch(/^400 .*ping/);
    expect(await outcome(post(`${thread}/retry`, { acton: "fail" }))).toMatch(/^400 .*acton/);
    expect(await outcome(post(`${thread}/runs/r/cancel`, {}))).toBe('200 {"cancelled":false}');
    const yes = { status: "resolved", payload: { approved: true } };
    expect(await outcome(post(`${base}/-/inbox/${interrupts[0]!.id}`, yes))).toBe('200 {"result":"settled"}');
    await connect(url).run();
    expect(paid).toHaveLength(1);
  });

  test("the limits and the errors are the same", async () => {
    const { url } = await behind(middleware);
    const large = hello("€".repeat(700));
    const chunked = { method: "POST", headers: JSON_TYPE, body: new Blob([large]).stream(), duplex: "half" };
    const zipped = (text: string) => ({
      method: "POST",
      headers: { ...JSON_TYPE, "content-encoding": "gzip" },
      body: gzipSync(text),
    });
    for (const init of [{ method: "POST", headers: JSON_TYPE, body: large }, chunked, zipped(large)])
      expect(await outcome(fetch(url, init))).toMatch(/^413 .*2000 bytes/);
    expect(await outcome(fetch(url, zipped(`\uFEFF${hello("Café")}`)))).toMatch(/^200 .*Café/s);
    for (const type of ["text/plain", "application/x-www-form-urlencoded"])
      expect(await outcome(post(url, hello("Hi"), { "content-type": type }))).toMatch(/^415/);
    // The application's own JSON parser answers for what it cannot parse.
    expect(await outcome(post(url, "{"))).toMatch(name === "express.json" ? /^400/ : /^400 .*not valid JSON/);
  });
});

test.each<[string, RequestHandler]>([
  ["drained", (request, _response, next) => void request.resume().on("end", next)],
  ["being read", (request, _response, next) => void request.once("data", () => next())],
  ["read as a form", express.urlencoded(all)],
  ["read as a nested form", express.urlencoded({ ...all, extended: true })],
])("a body that is gone, being %s, is a logged 500 that says so", async (_, middleware) => {
  const { url, errors } = await behind(middleware);
  for (const route of ["", "/threads/t/fork", "/threads/t/retry"])
    expect(await outcome(post(url + route, hello("Hi")))).toMatch(/^500 .*Other middleware has read/);
  expect(errors).toHaveLength(3);
});

test("the Fetch handler says that a body is gone, and takes one whose clone was read", async () => {
  const handler = aguiHandler((await serve(payment().flow)).engine, OPTIONS);
  const request = new Request("http://localhost/flow", {
    method: "POST",
    headers: JSON_TYPE,
    body: hello("Hi"),
  });
  await request.clone().text();
  expect(await outcome(handler(request))).toMatch(/^200 .*RUN_FINISHED/s);
  expect(await outcome(handler(request))).toMatch(/^500 .*request.clone/);
});

test.each<[string, BufferEncoding, RegExp]>([
  ["", "latin1", /^400 .*not valid UTF-8/],
  ["; charset=ISO-8859-1", "latin1", /^200 .*Café/s],
  ['; charset="utf-16le"', "utf16le", /^200 .*Café/s],
  ["; charset=klingon", "utf8", /^415 .*KLINGON/],
])(
  "a body with the type application/json%s, in %s, is never misread",
  async (parameter, encoding, expected) => {
    const init = {
      method: "POST",
      headers: { "content-type": `application/json${parameter}` },
      body: Buffer.from(hello("Café"), encoding),
    };
    const handler = aguiHandler((await serve(payment().flow)).engine, OPTIONS);
    expect(await outcome(fetch((await behind(none)).url, init))).toMatch(expected);
    expect(await outcome(handler(new Request("http://localhost/flow", init)))).toMatch(expected);
  },
);
