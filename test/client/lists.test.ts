import {
  createApi,
  createClient,
  createInbox,
  createLive,
  createThreads,
  type Subscribable,
  type Watched,
} from "@waystate/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { payment } from "../support/payment.js";
import { serve, type ServeOptions } from "../support/serve.js";
import { until } from "./observe.js";
import { stream, wire } from "./wire.js";

async function start(options?: ServeOptions) {
  const { flow } = payment({ approvers: { roles: ["finance"] } });
  const { base } = await serve(flow, { router: { operatorRole: "operator" }, ...options });
  const net = wire();
  return {
    net,
    /** Each call gives a new object of headers. */
    as: (user: string, roles = "") => ({
      url: base,
      fetch: net.fetch,
      headers: { "x-user": user, "x-roles": roles },
    }),
    ask: (threadId: string, user = "customer") =>
      createApi({ url: base, headers: { "x-user": user } }).threads.start({
        workflow: "flow",
        threadId,
        message: "Pay",
      }),
  };
}

async function watching<List extends Subscribable<Watched> & { watch: () => () => void }>(list: List) {
  const stop = list.watch();
  onTestFinished(stop);
  await until(list, ({ connection }) => connection === "live" || connection === "refused");
  return { ...list, stop };
}

test("a list of threads follows its filter, on each page that has been asked for", async () => {
  const { as, ask } = await start();
  for (const id of ["a", "b", "c"]) await ask(id, `owner-${id}`);
  const list = await watching(createThreads({ ...as("staff", "operator"), status: "waiting", limit: 2 }));
  const shows = (ids: string) =>
    until(list, ({ items }) => items.map(({ threadId }) => threadId).join("") === ids);
  await shows("cb");
  list.showMore();
  await shows("cba");
  await createApi(as("staff", "operator")).threads.terminate({
    workflow: "flow",
    threadId: "b",
    user: "owner-b",
    reason: "Test",
  });
  await shows("ca");
  expect(list.getSnapshot().hasMore).toBe(false);
});

test("one user's inbox, threads and counts share a connection, which outlasts the list that opened it", async () => {
  const { as, ask, net } = await start();
  const inbox = await watching(createInbox(as("me", "finance")));
  const threads = await watching(createThreads(as("me", "finance")));
  const counts = await watching(
    createLive({ ...as("me", "finance"), read: (api) => api.threads.count({ workflow: "flow" }) }),
  );
  expect(net.open()).toBe(1);

  await ask("theirs");
  await until(inbox, ({ items }) => items.length === 1);
  threads.stop();
  await ask("mine", "me");
  await until(counts, ({ value }) => value?.statuses.waiting === 1);
  expect(net.open()).toBe(1);

  await watching(createThreads(as("somebody else")));
  expect(net.open()).toBe(2);
  inbox.stop();
  counts.stop();
  await expect.poll(net.open).toBe(1);
});

test("a list that replaces another after a new sign-in hears of the new user's threads", async () => {
  const { as, ask } = await start();
  let user = "first";
  const options = { ...as(""), headers: () => ({ "x-user": user }) };
  const earlier = await watching(createThreads(options));
  user = "second";
  const later = await watching(createThreads(options));
  earlier.stop();
  await ask("new", "second");
  await until(later, ({ items }) => items.length === 1);
  expect(later.getSnapshot().items).toMatchObject([{ user: "second" }]);
});

test("a list that is refused leaves the others live", async () => {
  const { as, ask } = await start({ authorize: ({ action, allowed }) => allowed && action !== "list" });
  const threads = await watching(createThreads(as("me", "finance")));
  const caller = await watching(createLive({ ...as("me", "finance"), read: (api) => api.caller() }));
  const inbox = await watching(createInbox(as("me", "finance")));
  expect(threads.getSnapshot()).toMatchObject({
    connection: "refused",
    connectionError: { code: "FORBIDDEN" },
  });
  await ask("a");
  await until(inbox, ({ items }) => items.length === 1);
  expect(caller.getSnapshot()).toMatchObject({ connection: "live", value: { user: "me" } });
});

test.each([
  { who: "its owner", roles: undefined, mayList: true, connections: 1 },
  { who: "an operator", roles: "operator", mayList: true, connections: 1 },
  { who: "an owner who may not list it", roles: undefined, mayList: false, connections: 2 },
  { who: "an operator who may list only their own", roles: "operator", mayList: false, connections: 2 },
])("a thread that is given the lists stays current for $who", async ({ roles, mayList, connections }) => {
  const { as, ask, net } = await start({
    authorize: ({ action, allowed, user }) => allowed && (mayList || action !== "list" || user === "staff"),
  });
  const lists = roles ? as("staff", roles) : as("customer");
  await watching(createLive({ ...lists, read: (api) => api.caller() }));
  const user = roles && "customer";
  const client = await watching(
    createClient({ ...lists, url: `${lists.url}/flow`, threadId: "t", user, lists }),
  );
  expect(net.open()).toBe(connections);

  await ask("t");
  await until(client, ({ status }) => status === "waiting");
  const { threads } = createApi(as("staff", "operator"));
  const thread = { workflow: "flow", threadId: "t", user: "customer" };
  await threads.terminate({ ...thread, reason: "Test" });
  await until(client, ({ status }) => status === "finished");
  await threads.delete(thread);
  await until(client, ({ details, messages }) => !details && messages.length === 0);
});

test("a minute of changes without a pause costs under a read a second, and the last change is read", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const watch = stream();
  let [changes, reads] = [0, 0];
  const live = createLive({ url: "/agents", fetch: watch.respond, read: async () => (reads++, changes) });
  onTestFinished(live.watch());
  while (changes < 600) {
    changes++;
    watch.say({});
    await vi.advanceTimersByTimeAsync(100);
  }
  await vi.advanceTimersByTimeAsync(3000);
  expect(live.getSnapshot().value).toBe(600);
  expect(reads).toBeGreaterThan(20);
  expect(reads).toBeLessThan(60);
});

test("a minute of other threads' changes costs a thread a read a second, with no messages", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [watch, net] = [stream(), wire()];
  const stored = async () => Response.json({ revision: 1, messages: [], state: {}, status: "waiting" });
  net.next("watch", watch.respond);
  for (const kind of ["read", "outline"]) net.next(kind, ...Array.from({ length: 600 }, () => stored));
  const lists = { url: "/agents", fetch: net.fetch };
  onTestFinished(createClient({ ...lists, url: "/agents/flow", lists }).watch());
  for (let changes = 0; changes < 600; changes++) {
    watch.say({});
    await vi.advanceTimersByTimeAsync(100);
  }
  // Whether the lists cover it, and then the thread itself.
  expect(net.count("read")).toBe(2);
  expect(net.count("outline")).toBeGreaterThan(20);
  expect(net.count("outline")).toBeLessThanOrEqual(61);
});
