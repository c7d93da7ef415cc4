import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { failureText } from "../parts/failures.js";
import { useServer } from "../server.js";
import { type Comparison, COMPARISONS, type Condition, valueOf } from "./conditions.js";

/** Adds a condition on one of a workflow's indexed fields. Its latest threads tell which there are, and of what type. */
export function ConditionForm({
  workflow,
  onAdd,
}: {
  workflow: string;
  onAdd: (condition: Condition) => void;
}): ReactNode {
  const { api } = useServer();
  const names = useId();
  const [draft, setDraft] = useState({ field: "", comparison: "eq" as Comparison, value: "" });
  const [problem, setProblem] = useState<string>();
  const { data: samples, refetch } = useQuery({
    queryKey: ["fields", workflow],
    async queryFn({ signal }) {
      const { items } = await api.threads.search({ workflow, limit: 100, signal });
      return new Map(items.flatMap(({ fields = {} }) => Object.entries(fields)));
    },
  });
  const edit = (change: Partial<typeof draft>): void => (
    setDraft({ ...draft, ...change }),
    setProblem(undefined)
  );

  async function add(): Promise<void> {
    const typed = draft.field.trim();
    const known = samples?.has(typed) ? samples : (await refetch()).data;
    const field = known?.has(typed)
      ? typed
      : ([...(known?.keys() ?? [])].find((name) => name.toLowerCase() === typed.toLowerCase()) ?? typed);
    if (field === "") throw new Error("Name a field.");
    const value = valueOf(draft.value, known?.get(field));
    if (typeof value === "boolean" && draft.comparison !== "eq")
      throw new Error("Compare a yes or a no with =.");
    onAdd({ field, comparison: draft.comparison, value });
    edit({ field: "", value: "" });
  }
  return (
    <form
      className="condition-form"
      aria-label="Condition on a field"
      onSubmit={(event) => {
        event.preventDefault();
        add().catch((error: unknown) => setProblem(failureText(error)));
      }}
    >
      <input
        aria-label="Field"
        placeholder="Field"
        list={names}
        value={draft.field}
        onChange={({ target }) => edit({ field: target.value })}
      />
      <datalist id={names}>
        {[...(samples?.keys() ?? [])].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <select
        aria-label="Comparison"
        value={draft.comparison}
        onChange={({ target }) => edit({ comparison: target.value as Comparison })}
      >
        {Object.entries(COMPARISONS).map(([name, sign]) => (
          <option key={name} value={name}>
            {sign}
          </option>
        ))}
      </select>
      <input
        aria-label="Value"
        placeholder="Value"
        value={draft.value}
        onChange={({ target }) => edit({ value: target.value })}
      />
      <button type="submit" className="button">
        Add
      </button>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
