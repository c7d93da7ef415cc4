import type { Listening } from "./listen.js";

export interface RelayChoice {
  relay: "waystate" | "bare";
  unflushed?: boolean;
}

/** Serves a chat with the model at `modelUrl` as an AG-UI endpoint, whose address is the result's `url`. */
export async function openRelay(
  path: string,
  modelUrl: string,
  { relay, unflushed }: RelayChoice,
): Promise<Listening> {
  if (relay === "bare") return (await import("./bare-relay.js")).bareRelay(modelUrl);
  return (await import("./waystate-relay.js")).waystateRelay(
    path,
    modelUrl,
    unflushed ? { synchronous: "normal" } : {},
  );
}
