import { useQuery } from "@tanstack/react-query";
import type { InboxItem } from "@waystate/core";
import { type ReactNode, useId, useState } from "react";
import { useServer } from "../server.js";
import type { InboxFilter } from "./use-search.js";

const REASONS = {
  "": "Any kind",
  confirmation: "Approvals",
  tool_call: "Tool calls",
  input_required: "Questions",
};
const SORTS = { "": "Oldest first", deadline: "Soonest deadline" };

interface InboxFiltersProps {
  filter: InboxFilter;
  items: readonly InboxItem[];
  onChange: (filter: InboxFilter) => void;
}

export function InboxFilters({ filter, items, onChange }: InboxFiltersProps): ReactNode {
  const { api } = useServer();
  const id = useId();
  const { data: served = [] } = useQuery({
    queryKey: ["inbox workflows"],
    queryFn: api.workflows,
    staleTime: Infinity,
  });
  // An approver need not be allowed to discover the workflows that ask them.
  const workflows = useSeen([
    ...served.map(({ name }) => name),
    ...items.map(({ workflow }) => workflow),
    filter.workflow,
  ]);
  const requesters = useSeen(items.map(({ requester }) => requester));

  const menu = (
    name: keyof InboxFilter,
    label: string,
    options: [value: string, text: string][],
  ): ReactNode => (
    <select
      aria-label={label}
      value={filter[name] ?? ""}
      onChange={({ target }) => onChange({ ...filter, [name]: target.value })}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  const [typed, setTyped] = useState<string>();
  function apply(text = typed): void {
    if (text !== undefined) onChange({ ...filter, requester: text.trim() });
    setTyped(undefined);
  }
  return (
    <search className="inbox-filters" aria-label="Inbox">
      {menu("sort", "Order", Object.entries(SORTS))}
      {menu("workflow", "Of workflow", [
        ["", "Any workflow"],
        ...workflows.map((name): [string, string] => [name, name]),
      ])}
      {menu("reason", "Kind", Object.entries(REASONS))}
      <input
        type="search"
        aria-label="Requester"
        placeholder="From anybody"
        autoCapitalize="none"
        list={id}
        value={typed ?? filter.requester ?? ""}
        onChange={({ target: { value } }) => (value === "" ? apply(value) : setTyped(value))}
        onKeyDown={({ key }) => key === "Enter" && apply()}
        onBlur={() => apply()}
      />
      <datalist id={id}>
        {requesters.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </search>
  );
}

/** Every name so far, so that a filter does not take the other choices away. */
function useSeen(names: (string | undefined)[]): string[] {
  const [seen, setSeen] = useState<string[]>([]);
  const all = new Set([...seen, ...names.filter((name) => name !== undefined)]);
  if (all.size > seen.length) setSeen([...all].sort((a, b) => a.localeCompare(b)));
  return seen;
}
