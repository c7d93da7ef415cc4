import type { ReactNode } from "react";
import { DataView, isWide } from "./data-view.js";
import { briefOf } from "./edits.js";
import type { Shape } from "./shape.js";

/** What an edited field held when the server showed it. */
export function FormerValue({ shape, value }: { shape: Shape; value: unknown }): ReactNode {
  const option = shape.kind === "choice" ? shape.options.find((each) => each.value === value) : undefined;
  const brief = option?.label ?? briefOf(value);
  if (!isWide(brief) && ![value].flat().some(isWide)) return <p className="edited">Was {brief}</p>;
  return (
    <details className="edited">
      <summary>Edited. Show what it was</summary>
      <DataView value={value} />
    </details>
  );
}
