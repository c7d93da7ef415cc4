import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { FrontendTool } from "../thread/frontend-tools.js";
import "./save-banner.css";

const POLL_MS = 1000;

/** What the page is told by whoever serves it. Only `waystate dev` sends `save`. */
export interface Settings {
  api: string;
  frontendTools?: Record<string, FrontendTool[]>;
  save?: { failure?: string; waitingFor?: string[] };
}

export async function readSettings(): Promise<Settings> {
  return (await (await fetch("studio.json")).json()) as Settings;
}

/** Says when the code that is running is not that of the last save. */
export function SaveBanner(): ReactNode {
  const { data } = useQuery({ queryKey: ["settings"], queryFn: readSettings, refetchInterval: POLL_MS });
  const { failure, waitingFor } = data?.save ?? {};
  if (failure !== undefined) {
    return (
      <div className="banner danger flush save" role="alert">
        <p>Your last save did not load, so the version before it is still running.</p>
        <pre>{failure}</pre>
      </div>
    );
  }
  return (
    waitingFor && (
      <p className="banner warning flush save" role="status">
        Your last save takes over once {waitingFor.join(", ")} has ended. Until then, the version before it is
        running.
      </p>
    )
  );
}
