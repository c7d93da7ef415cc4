import type { Misfit, ThreadKey } from "@waystate/core";

export function describeThread({ workflow, threadId, user, tenant }: ThreadKey): string {
  const owner = `${JSON.stringify(user)}${tenant && ` in ${JSON.stringify(tenant)}`}`;
  return `${workflow}, thread ${JSON.stringify(threadId)} of ${owner}`;
}

export function describeMisfit(misfit: Misfit): string {
  return `error ${misfit.code} in ${describeThread(misfit)}\n  ${misfit.message}`;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
