/** Brings a form's first problem into sight, and puts the focus where it can be mended. */
export function showProblem(form: HTMLElement | null): void {
  const problem = form?.querySelector<HTMLElement>(".problem");
  if (!problem) return;
  const control = problem.closest(".control")?.querySelector<HTMLElement>("input, textarea, select, button");
  control?.focus({ preventScroll: true });
  problem.scrollIntoView({ block: "center" });
}
