import type { ThreadStatus } from "@waystate/core";
import { Search, X } from "lucide-react";
import { type InputHTMLAttributes, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { type Filter, go, hrefOf } from "../route.js";
import { ConditionForm } from "./condition-form.js";
import { COMPARISONS, type Condition, fieldText, whereOf } from "./conditions.js";
import { statesOf, useChart } from "./states.js";

/** Those that need somebody come first. */
export const STATUSES: ThreadStatus[] = ["held", "failed", "running", "waiting", "parked", "finished"];
const TYPING_MS = 250;

interface FiltersProps {
  workflows: string[];
  filter: Filter;
  conditions: Condition[];
}

/** Each control writes to the address, and shows what the address holds. */
export function Filters({ workflows, filter, conditions }: FiltersProps): ReactNode {
  const { workflow } = filter;
  const states = statesOf(useChart(workflow).data);
  const choose = (change: Filter): void => go({ view: "threads", filter: { ...filter, ...change } });
  const keep = (kept: Condition[]): void => choose({ where: JSON.stringify(whereOf(kept)) });
  return (
    <div className="filters" role="search" aria-label="Threads">
      <div className="search-box">
        <Search />
        <Typed
          name="text"
          filter={filter}
          aria-label="Search"
          placeholder="Search titles, fields, ids and owners"
        />
      </div>
      <Choice
        label="Workflow"
        options={workflows}
        value={workflow}
        onChoose={(chosen) => choose({ workflow: chosen, state: undefined, where: undefined })}
      />
      <Choice
        label="Status"
        options={STATUSES}
        value={filter.status}
        onChoose={(status) => choose({ status })}
      />
      <Choice
        label="State"
        options={[...states.keys()]}
        value={filter.state}
        disabled={workflow === undefined}
        onChoose={(state) => choose({ state })}
      />
      <Typed name="user" filter={filter} aria-label="Owner" placeholder="Any owner" />
      {Object.values(filter).some(Boolean) && (
        <div className="conditions">
          {workflow !== undefined && (
            <ConditionForm
              key={workflow}
              workflow={workflow}
              onAdd={(added) => keep([...conditions, added])}
            />
          )}
          {conditions.map((condition) => {
            const text = `${condition.field} ${COMPARISONS[condition.comparison]} ${fieldText(condition.value)}`;
            return (
              <button
                key={text}
                type="button"
                className="condition"
                aria-label={`Remove ${text}`}
                onClick={() => keep(conditions.filter((other) => other !== condition))}
              >
                {text}
                <X />
              </button>
            );
          })}
          <a className="text-button at-end" href={hrefOf({ view: "threads" })}>
            Clear the filters
          </a>
        </div>
      )}
    </div>
  );
}

interface ChoiceProps {
  label: string;
  options: string[];
  value: string | undefined;
  disabled?: boolean;
  onChoose: (value: string) => void;
}

function Choice({ label, options, value, disabled, onChoose }: ChoiceProps): ReactNode {
  return (
    <select
      aria-label={label}
      title={disabled ? "Choose a workflow first" : undefined}
      disabled={disabled}
      value={value ?? ""}
      onChange={({ target }) => onChoose(target.value)}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {[...new Set([...options, value ?? []].flat())].map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

/** What is typed goes into the address after a pause, and adds nothing to the browser's history. */
function Typed({
  name,
  filter,
  ...input
}: { name: "text" | "user"; filter: Filter } & InputHTMLAttributes<HTMLInputElement>): ReactNode {
  const kept = filter[name] ?? "";
  const [{ text, sent, seen }, set] = useState({ text: kept, sent: kept, seen: kept });
  if (kept !== seen) set({ text: kept === sent ? text : kept, sent: kept, seen: kept });
  const send = useEffectEvent(() => {
    set((held) => ({ ...held, sent: text.trim() }));
    location.replace(hrefOf({ view: "threads", filter: { ...filter, [name]: text.trim() } }));
  });
  useEffect(() => {
    if (text.trim() === sent.trim()) return undefined;
    const timer = setTimeout(send, TYPING_MS);
    return () => clearTimeout(timer);
  }, [text, sent]);
  return (
    <input
      {...input}
      type="search"
      autoCapitalize="none"
      value={text}
      onChange={({ target }) => set({ text: target.value, sent, seen })}
    />
  );
}
