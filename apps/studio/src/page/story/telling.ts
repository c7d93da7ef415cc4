import type { Relative } from "@waystate/core";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

/** How one moment is shown. */
export interface Telling {
  icon: LucideIcon;
  tone?: "good" | "bad" | "warn" | "model" | "link";
  sentence: ReactNode;
  /** What stands below the sentence. */
  details?: ReactNode;
}

/** What a sentence needs from the rest of the story. */
export interface Setting {
  workflow: string;
  parent: Relative | undefined;
  /** The address of another thread of the same owner. */
  hrefTo: (thread: Relative) => string;
  questionOf: (interruptId: string | undefined) => string | undefined;
}
