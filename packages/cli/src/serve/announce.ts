import { SAVED_THREAD } from "../explore/saved-file.js";
import type { Output } from "../output.js";
import { API } from "./listen.js";

/** Says where a server's endpoints and pages are. */
export function announce(
  { origin }: URL,
  workflows: string[],
  pages: { studio?: boolean; inspect?: boolean; saved?: string },
  output: Output,
): void {
  const url = `${origin}${API}`;
  const page = pages.saved === undefined ? "" : `#/${encodeURIComponent(pages.saved)}/${SAVED_THREAD}`;
  const studio = pages.studio ? `${origin}/${page}` : undefined;
  const inspector = pages.inspect ? `${origin}/inspect` : undefined;
  const lines = [
    `Waystate is at ${url}`,
    ...workflows.map((name) => `  ${url}/${encodeURIComponent(name)}`),
    ...(studio ? [`Studio: ${studio}`] : []),
    ...(page ? ["It shows the thread that explore has saved. Nothing can be changed or run."] : []),
    ...(inspector ? [`Stately Inspector: ${inspector} (it is shown private context)`] : []),
  ];
  output.report({ event: "listening", url, workflows, studio, inspector }, lines.join("\n"));
}
