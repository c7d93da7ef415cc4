import { type Client, createClient, createInbox, type ThreadSnapshot } from "@waystate/client";
import { agent, type ModelChunk, workflow } from "@waystate/core";
import { useInbox, useThread } from "@waystate/react";
import { scriptedModel } from "@waystate/testing";
import { Window } from "happy-dom";
import { createElement as h, memo, type ReactNode, StrictMode, useEffect } from "react";
import { flushSync } from "react-dom";
import { createRoot, hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { until } from "./observe.js";
import { refusal, wire } from "./wire.js";

/** Puts `tree` on a page, over `html` if the server has rendered some. Any complaint of React's fails the test. */
function mount(tree: ReactNode, html?: string) {
  const window = new Window();
  vi.stubGlobal("window", window);
  const complaints = vi.spyOn(console, "error");
  const element = window.document.createElement("div") as unknown as HTMLElement;
  element.innerHTML = html ?? "";
  const root = html ? hydrateRoot(element, tree, { onRecoverableError: console.error }) : createRoot(element);
  const render = (next: ReactNode) => flushSync(() => root.render(next));
  if (!html) render(tree);
  onTestFinished(async () => {
    root.unmount();
    // React's scheduler reads `window` in the task that it has left behind.
    await new Promise(setImmediate);
    await window.happyDOM.close();
    const calls = [...complaints.mock.calls];
    vi.unstubAllGlobals();
    complaints.mockRestore();
    expect(calls).toEqual([]);
  });
  return {
    render,
    shows: (text: string) => expect.poll(() => element.textContent).toBe(text),
  };
}

const textOf = ({ messages }: ThreadSnapshot) => messages.map(({ content }) => content as string).join(" ");
const Said = ({ client }: { client: Client }) => h("p", null, useThread(client, textOf));

async function chat(script: Parameters<typeof scriptedModel>[0]) {
  const { url } = await serve(workflow(agent({ name: "chat", model: scriptedModel(script) })));
  const net = wire();
  const open = (threadId = "t") => createClient({ url, threadId, fetch: net.fetch });
  return { net, open, elsewhere: (threadId = "t") => createClient({ url, threadId }) };
}

test("under Strict Mode, several hooks on a thread make one connection and one read, and the last closes it", async () => {
  const { net, open, elsewhere } = await chat(["Hello"]);
  await elsewhere().send("Hi");
  const client = open();
  const page = (...keys: string[]) =>
    h(
      StrictMode,
      null,
      keys.map((key) => h(Said, { key, client })),
    );
  const { render, shows } = mount(page("a", "b"));
  await shows("Hi HelloHi Hello");
  render(page("c"));
  await shows("Hi Hello");
  expect([net.kinds(), net.open()]).toEqual([["watch", "read"], 1]);

  render(page());
  await until(client, ({ connection }) => connection === "off");
  expect(net.open()).toBe(0);
});

test("a component that is given another client shows nothing of the old thread, and leaves it", async () => {
  const { net, open, elsewhere } = await chat(["1", "2"]);
  await elsewhere("a").send("one");
  await elsewhere("b").send("two");
  const seen: string[] = [];
  function Logged({ client }: { client: Client }) {
    const text = useThread(client, textOf);
    seen.push(`${client.threadId}: ${text}`);
    return text;
  }
  const { render, shows } = mount(h(Logged, { client: open("a") }));
  await shows("one 1");
  render(h(Logged, { client: open("b") }));
  await shows("two 2");
  expect([seen, net.open()]).toEqual([["a: ", "a: one 1", "b: ", "b: two 2"], 1]);
});

test("a server renders with no request, and the page hydrates even if its client has moved on", async () => {
  const { net, open } = await chat(["Hello"]);
  const inbox = createInbox({ url: "/agents", fetch: net.fetch });
  const Count = () => useInbox(inbox).items.length;
  expect(renderToString(h(Count))).toBe("0");
  const html = renderToString(h(Said, { client: open() }));
  expect([html, net.kinds()]).toEqual(["<p></p>", []]);

  const client = open();
  await client.send("Hi");
  await mount(h(Said, { client }), html).shows("Hi Hello");
});

test("a token, and then another tab's turn, render only the messages that they changed", async () => {
  const gates = [gate(), gate()] as const;
  async function* reply(): AsyncIterable<ModelChunk> {
    yield { type: "text", text: "a" };
    await gates[0].pass();
    yield { type: "text", text: "b" };
    await gates[1].pass();
  }
  const { open, elsewhere } = await chat(["1", reply, "3"]);
  await elsewhere().send("one");
  const client = open();
  const renders: string[] = [];
  const Row = memo(({ message }: { message: { content?: unknown } }) => {
    renders.push(message.content as string);
    return message.content as string;
  });
  const List = () =>
    useThread(client, ({ messages }) => messages).map((message) => h(Row, { key: message.id, message }));
  function Others() {
    renders.push("others");
    // A new object each time, from parts that each read and each run replaces with equal ones.
    useThread(client, ({ interrupts, pendingToolCalls }) => ({ open: [...interrupts], pendingToolCalls }));
    return null;
  }
  const { shows } = mount([h(List, { key: 1 }), h(Others, { key: 2 })]);
  await shows("one1");
  expect(renders.splice(0)).toEqual(["others", "one", "1"]);

  const turn = client.send("two");
  await shows("one1twoa");
  expect(renders.splice(0).filter(Boolean)).toEqual(["two", "a"]);
  gates[0].open();
  await shows("one1twoab");
  expect(renders.splice(0)).toEqual(["ab"]);
  gates[1].open();
  await turn;
  await elsewhere().send("three");
  await shows("one1twoabthree3");
  expect(renders).toEqual(["three", "3"]);
});

test("an inline selector gives the same object when its parent renders, and follows its props", () => {
  const client = createClient({
    url: "/agents/w",
    state: { a: 1, b: 2 },
    fetch: () => new Promise(() => {}),
  });
  const effects: unknown[] = [];
  function Field({ name }: { name: "a" | "b" }) {
    const picked = useThread(client, ({ state }) => ({ value: state[name] }));
    useEffect(() => void effects.push(picked), [picked]);
    return null;
  }
  const { render } = mount(h(Field, { name: "a" }));
  render(h(Field, { name: "a" }));
  render(h(Field, { name: "b" }));
  expect(effects).toEqual([{ value: 1 }, { value: 2 }]);
});

test("a new item of an inbox renders its own row and the count, and no other row", async () => {
  const { url, base } = await serve(payment({ approvers: { roles: ["finance"] } }).flow);
  const inbox = createInbox({ url: base, headers: { "x-user": "approver", "x-roles": "finance" } });
  const renders: unknown[] = [];
  const Row = memo(
    ({ item }: { item: { threadId: string } }) => (renders.push(item.threadId), item.threadId),
  );
  const Rows = () => useInbox(inbox).items.map((item) => h(Row, { key: item.id, item }));
  function Count() {
    const count = useInbox(inbox, ({ items }) => items.length);
    renders.push(count);
    return count;
  }
  const { shows } = mount([h(Rows, { key: 1 }), h(Count, { key: 2 })]);
  await createClient({ url, threadId: "a" }).send("Pay");
  await shows("a1");
  await createClient({ url, threadId: "b" }).send("Pay");
  await shows("ab2");
  expect(renders).toEqual([0, "a", 1, "b", 2]);
});

test("a hook whose watch was refused goes on once watch() has been called and stopped", async () => {
  const { net, open, elsewhere } = await chat(["Hello"]);
  const client = open();
  net.next("watch", refusal(401, "UNAUTHENTICATED"));
  const { shows } = mount(h(Said, { client }));
  await until(client, ({ connection }) => connection === "refused");
  client.watch()();
  await elsewhere().send("Hi");
  await shows("Hi Hello");
  expect(net.open()).toBe(1);
});
