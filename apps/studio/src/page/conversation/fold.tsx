import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";

interface FoldProps {
  icon: LucideIcon;
  name: string;
  /** A word before the gist. */
  tag?: string;
  gist: string;
  mark?: ReactNode;
  children: ReactNode;
}

/** One line, which opens to the whole. */
export function Fold({ icon: Icon, name, tag, gist, mark, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon />
        <b>{name}</b>
        {tag && <small>{tag}</small>}
        <span>{!open && gist.slice(0, 120)}</span>
        {mark}
      </summary>
      {open && <div>{children}</div>}
    </details>
  );
}
