import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { DemoIdentity } from "../account/identity-picker.js";
import type { FrontendTool } from "../thread/frontend-tools.js";
import "./save-banner.css";

/** What the page is told by whoever serves it. Only `waystate dev` sends `save`. */
export interface Settings {
  api: string;
  frontendTools?: Record<string, FrontendTool[]>;
  identities?: DemoIdentity[];
  save?: { failure?: string; waitingFor?: string[] };
}

export async function readSettings(): Promise<Settings> {
  return (await (await fetch("studio.json")).json()) as Settings;
}

/** Says when the code that is running is not that of the last save. The shell has it read again when that may have changed. */
export function SaveBanner(): ReactNode {
  const { data } = useQuery({ queryKey: ["settings"], queryFn: readSettings });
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
