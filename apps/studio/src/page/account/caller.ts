import type { Api } from "@waystate/client";
import { createContext, use } from "react";

export type Caller = Awaited<ReturnType<Api["caller"]>>;

export const CallerContext = createContext<Caller | undefined>(undefined);

/** Who the server takes the user to be. The page loads anew if that becomes somebody else. */
export function useCaller(): Caller {
  const caller = use(CallerContext);
  if (!caller) throw new Error("useCaller() needs a CallerContext above it.");
  return caller;
}
