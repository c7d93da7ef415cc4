import type { ReactNode } from "react";
import { humanise } from "../parts/wording.js";

/** Data for a person to read in full: nothing of what is being approved is folded away. */
export function DataView({ value }: { value: unknown }): ReactNode {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number" || (typeof value === "string" && value !== ""))
    return <span className="plain">{value}</span>;
  if (!value || Object.keys(value).length === 0) return <span className="none">None</span>;
  if (Array.isArray(value)) {
    return (
      <ol className="data-list">
        {value.map((item, index) => (
          <li key={index}>
            <DataView value={item} />
          </li>
        ))}
      </ol>
    );
  }
  return (
    <dl className="data">
      {Object.entries(value).map(([name, inner]) => (
        <div key={name} className={isWide(inner) ? "row wide" : "row"}>
          <dt>{humanise(name)}</dt>
          <dd>
            <DataView value={inner} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Whether a value needs the whole width, below its name. */
export function isWide(value: unknown): boolean {
  return typeof value === "string"
    ? value.length > 90
    : typeof value === "object" && value !== null && Object.keys(value).length > 0;
}
