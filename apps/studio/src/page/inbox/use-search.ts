import type { InboxOptions } from "@waystate/client";
import { useSyncExternalStore } from "react";
import { hrefOf } from "../route.js";

export type InboxFilter = Pick<InboxOptions, "sort" | "workflow" | "reason" | "requester">;

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

function search(filter: InboxFilter): void {
  const query = new URLSearchParams(Object.entries(filter).filter(([, value]) => value));
  location.hash = `${hrefOf({ inbox: true })}${query.size > 0 ? `?${query.toString()}` : ""}`;
}

/** The inbox's order and filters, which are kept in the address. */
export function useSearch(): [InboxFilter, (filter: InboxFilter) => void] {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const query = new URLSearchParams(hash.replace(/^[^?]*/, ""));
  const [workflow, reason, requester] = ["workflow", "reason", "requester"].map(
    (name) => query.get(name) || undefined,
  );
  return [
    { sort: query.get("sort") === "deadline" ? "deadline" : undefined, workflow, reason, requester },
    search,
  ];
}
