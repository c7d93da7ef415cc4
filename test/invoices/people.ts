import type { InboxItem } from "@waystate/core";
import { sign } from "@waystate/examples/dist/accounts-payable/webhook.js";
import { insist, type Site, type Who } from "../crash/caller.js";
import type { Planned } from "./plans.js";

export const OWNER = { user: "accounts-payable" };
export const SECRET = "benchmark";
export const CLERK = { user: "clerk", roles: "payables" };
const FIRST = { user: "finance-1", roles: "finance" };
const SECOND = { user: "finance-2", roles: "finance" };
const CONTROLLER = { user: "controller", roles: "controller" };
const DEPUTY = { user: "deputy" };

/** Senders hold back while this many of their invoices have not reached anybody. */
const WINDOW = 60;
const SENDERS = 4;
const PAGE = 25;

/** Each page of a listing. */
export async function* pagesOf<Item>(site: Site, who: Who, path: string): AsyncGenerator<Item[]> {
  let cursor = "";
  do {
    const { json } = await insist(site, who, `${path}${cursor && `&cursor=${cursor}`}`);
    yield json.items;
    cursor = json.next ?? "";
  } while (cursor);
}

/** Sends the invoices and answers them by their plans, over HTTP. What has been acknowledged is never sent again. */
export async function playPeople(site: Site, invoices: Planned[], isOver: () => boolean) {
  const byNumber = new Map(invoices.map((invoice) => [invoice.number, invoice]));
  const unseen = new Set<string>();
  const seen = new Set<string>();
  const months = new Set<string>();
  const queue = invoices.values();

  async function acknowledged(who: Who, path: string, body: object) {
    const { status, json } = await insist(site, who, path, body);
    if (status >= 300) throw new Error(`${path} gave ${status}: ${JSON.stringify(json)}`);
  }

  async function send() {
    for (const { text, month, deliveries } of queue) {
      while (unseen.size >= WINDOW) await site.pause();
      if (month && !months.has(month)) {
        months.add(month);
        await acknowledged(OWNER, "/month-end/threads", { threadId: month, input: { month } });
      }
      for (const id of deliveries) {
        if (!seen.has(id)) unseen.add(id);
        const headers = { "x-signature": sign(JSON.stringify({ id, text }), SECRET) };
        await acknowledged({ ...OWNER, headers }, "/webhook", { id, text });
      }
    }
  }

  const answer = (who: Who, { id }: InboxItem, payload: object) =>
    insist(site, who, `/-/inbox/${id}`, { status: "resolved", payload });

  function approve(who: Who, item: InboxItem, { number, amount }: Planned) {
    site.world.record({ type: "yes", threadId: item.threadId, ref: number, amount, by: who.user });
    return answer(who, item, { approved: true });
  }

  /** Acts once on each item that comes into a person's inbox. */
  async function attend(who: Who, act: (item: InboxItem, invoice: Planned) => unknown) {
    const handled = new Set<string>();
    while (!isOver()) {
      for await (const page of pagesOf<InboxItem>(site, who, `/-/inbox?limit=${PAGE}`)) {
        const fresh = page.filter(({ id }) => !handled.has(id));
        await Promise.all(
          fresh.map((item) => {
            handled.add(item.id);
            seen.add(item.threadId);
            unseen.delete(item.threadId);
            return act(item, byNumber.get(/N\d+/.exec(item.metadata!.data.document)![0])!);
          }),
        );
      }
      await site.pause();
    }
  }

  await Promise.all([
    ...Array.from({ length: SENDERS }, send),
    attend(FIRST, async (item, invoice) => {
      // So a large one that is declined already has one yes.
      if (invoice.needs === 2) await approve(SECOND, item, invoice);
      if (invoice.plan === "declined") await answer(FIRST, item, { approved: false });
      // If a kill loses the reply, the deputy may answer before the repeat, which then finds nothing.
      else if (invoice.plan === "delegated")
        await insist(site, FIRST, `/-/inbox/${item.id}/delegate`, { to: DEPUTY.user });
      else if (invoice.plan !== "escalated") await approve(FIRST, item, invoice);
    }),
    attend(DEPUTY, (item, invoice) => approve(DEPUTY, item, invoice)),
    attend(CONTROLLER, (item, invoice) => invoice.plan === "escalated" && approve(CONTROLLER, item, invoice)),
    attend(CLERK, (item, { vendor, number, amount }) => answer(CLERK, item, { vendor, number, amount })),
  ]);
}
