import type { LucideIcon } from "lucide-react";
import type { ButtonHTMLAttributes, ReactNode } from "react";

type Props = { icon: LucideIcon; label: string } & ButtonHTMLAttributes<HTMLButtonElement>;

export function IconButton({ icon: Icon, label, className = "", ...button }: Props): ReactNode {
  return (
    <button type="button" className={`icon-button ${className}`} aria-label={label} title={label} {...button}>
      <Icon />
    </button>
  );
}
