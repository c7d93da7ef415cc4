import { type Api, ClientError, createApi } from "@waystate/client";
import type { Page, PageOptions } from "@waystate/core";
import { CliError } from "../failure.js";
import type { Output } from "../output.js";

/** How to reach a server. */
export interface Remote {
  url: string;
  header?: [name: string, value: string][];
}

const MAX_PAGE = 500;

/** Calls the server's routes, and says what to change if the URL or the credentials are at fault. */
export async function calling<Result>(
  { url, header = [] }: Remote,
  call: (api: Api) => Promise<Result>,
): Promise<Result> {
  try {
    return await call(createApi({ url, headers: Object.fromEntries(header) }));
  } catch (error) {
    if (!(error instanceof ClientError)) throw error;
    if (error.code === "UNAUTHENTICATED")
      throw new CliError(error.code, `${error.message} Pass them with -H, or in WAYSTATE_HEADER.`);
    if (error.code !== "INVALID_RESPONSE" && !(error.code === "HTTP_ERROR" && error.status === 404))
      throw error;
    const example = `${new URL(url).origin}/agents`;
    throw new CliError(error.code, `Waystate's routes are not at this URL. --url looks like ${example}.`);
  }
}

/** Reads pages until it has `limit` items, and says so if there may be more. */
export async function readItems<Item>(
  limit: number,
  read: (page: PageOptions) => Promise<Page<Item>>,
): Promise<Page<Item>> {
  const items: Item[] = [];
  let next: string | undefined;
  do {
    const page = await read({ cursor: next, limit: Math.min(limit - items.length, MAX_PAGE) });
    items.push(...page.items);
    next = page.next;
  } while (next !== undefined && items.length < limit);
  return { items, next };
}

export function reportItems<Item>({ items, next }: Page<Item>, text: string, output: Output): void {
  const more = next !== undefined;
  output.report({ items, more }, more ? `${text}\nThere are more. Raise --limit to see them.` : text);
}
