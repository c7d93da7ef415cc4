import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { Chart, ChartState } from "@waystate/core";
import { useServer } from "../server.js";

export function useChart(workflow: string | undefined): UseQueryResult<Chart> {
  const { api } = useServer();
  return useQuery({
    queryKey: ["chart", workflow],
    queryFn: () => api.chart(workflow ?? ""),
    enabled: workflow !== undefined,
  });
}

/** The states that a thread can stand in, by the paths that lists and counts know them by. A chart's ids escape their dots. */
export function statesOf(chart: Chart | undefined): Map<string, ChartState> {
  const under = (state: ChartState, prefix: string): [string, ChartState][] =>
    state.states
      .filter(({ type }) => type !== "history")
      .flatMap((inner) => [[prefix + inner.key, inner], ...under(inner, `${prefix}${inner.key}.`)]);
  return new Map(chart && under(chart.machines[0].root, ""));
}

export function innermost(paths: string[]): string[] {
  return paths.filter((path) => !paths.some((other) => other.startsWith(`${path}.`)));
}
