import type { ChartActorKind } from "@waystate/core";
import {
  Bot,
  Box,
  GitFork,
  type LucideIcon,
  MessageCircleQuestionMark,
  Sparkles,
  Split,
  UserCheck,
  Workflow,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";

const ICONS: Record<ChartActorKind, LucideIcon> = {
  agent: Bot,
  approval: UserCheck,
  question: MessageCircleQuestionMark,
  task: Zap,
  decision: Split,
  machine: Workflow,
  thread: GitFork,
  model: Sparkles,
  actor: Box,
};

export const KINDS = Object.keys(ICONS) as ChartActorKind[];

/** Each kind of actor has a shape as well as a colour. */
export function KindIcon({ kind }: { kind: ChartActorKind }): ReactNode {
  const Icon = ICONS[kind];
  return (
    <span className="kind" data-kind={kind} role="img" aria-label={kind} title={kind}>
      <Icon />
    </span>
  );
}
