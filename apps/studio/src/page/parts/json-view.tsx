import { type ReactNode, useState } from "react";

const PAGE = 100;
const LONGEST_TEXT = 2000;

/** A JSON value as a tree. What is folded or past the first hundred entries costs nothing until it is opened. */
export function JsonView({ value, depth = 2 }: { value: unknown; depth?: number }): ReactNode {
  return (
    <div className="json">
      {isBranch(value) ? <Entries value={value} depth={depth} /> : <Leaf value={value} />}
    </div>
  );
}

function isBranch(value: unknown): value is object {
  return typeof value === "object" && value !== null && Object.keys(value).length > 0;
}

function Entries({ value, depth }: { value: object; depth: number }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const entries = Object.entries(value);
  return (
    <>
      {entries.slice(0, shown).map(([name, inner]) =>
        isBranch(inner) ? (
          <Branch key={name} name={name} value={inner} depth={entries.length > 20 ? 0 : depth} />
        ) : (
          <div key={name} className="json-entry">
            <span className="json-key">{name}</span> <Leaf value={inner} />
          </div>
        ),
      )}
      {entries.length > shown && (
        <button type="button" className="text-button" onClick={() => setShown(shown + PAGE)}>
          {entries.length - shown} more
        </button>
      )}
    </>
  );
}

function Branch({ name, value, depth }: { name: string; value: object; depth: number }): ReactNode {
  const [open, setOpen] = useState(depth > 0);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span className="json-key">{name}</span>{" "}
        <small>{Array.isArray(value) ? `[${value.length}]` : !open && "{…}"}</small>
      </summary>
      {open && <Entries value={value} depth={depth - 1} />}
    </details>
  );
}

function Leaf({ value }: { value: unknown }): ReactNode {
  const [whole, setWhole] = useState(false);
  const text = typeof value === "string" ? `"${value}"` : (JSON.stringify(value) ?? "");
  return (
    <span className={`json-${typeof value}`}>
      {whole ? text : text.slice(0, LONGEST_TEXT)}
      {!whole && text.length > LONGEST_TEXT && (
        <button type="button" className="text-button" onClick={() => setWhole(true)}>
          … show all
        </button>
      )}
    </span>
  );
}
