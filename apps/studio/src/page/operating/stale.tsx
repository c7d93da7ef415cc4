import type { Watched } from "@waystate/client";
import type { ReactNode } from "react";
import { failureText } from "../parts/failures.js";

/** Warns above something that was read, and is no longer being kept current. */
export function Stale({ of: { connectionError } }: { of: Watched }): ReactNode {
  return (
    connectionError && (
      <p className="banner warning flush" role="alert">
        This may be out of date. {failureText(connectionError)}
      </p>
    )
  );
}
