import { CircleAlert, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { failureText } from "./failures.js";

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="placeholder">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <div className="placeholder loading" role="status">
      <LoaderCircle className="spin" />
      <p>{what}…</p>
    </div>
  );
}

export function Problem({
  title,
  error,
  onRetry,
}: {
  title: string;
  error: unknown;
  onRetry: () => unknown;
}): ReactNode {
  return (
    <Empty icon={CircleAlert} title={title}>
      <p role="alert">{failureText(error)}</p>
      <button type="button" className="button" onClick={() => void onRetry()}>
        Try again
      </button>
    </Empty>
  );
}
