import type { Output } from "../output.js";
import { API } from "./listen.js";

/** Says where a server's endpoints and pages are. */
export function announce(
  { origin }: URL,
  workflows: string[],
  pages: { studio?: boolean; inspect?: boolean },
  output: Output,
): void {
  const url = `${origin}${API}`;
  const studio = pages.studio ? `${origin}/` : undefined;
  const inspector = pages.inspect ? `${origin}/inspect` : undefined;
  const lines = [
    `Waystate is at ${url}`,
    ...workflows.map((name) => `  ${url}/${encodeURIComponent(name)}`),
    ...(studio ? [`Studio: ${studio}`] : []),
    ...(inspector ? [`Stately Inspector: ${inspector} (it is shown private context)`] : []),
  ];
  output.report({ event: "listening", url, workflows, studio, inspector }, lines.join("\n"));
}
