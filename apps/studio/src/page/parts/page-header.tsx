import { Menu } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./icon-button.js";

/** The bar above a page. On a narrow screen it also opens the sidebar. */
export function PageHeader({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <header className="page-header">
      <title>{`${title} · Waystate Studio`}</title>
      <IconButton icon={Menu} label="Menu" className="menu-button" popoverTarget="sidebar" />
      <h1>{title}</h1>
      {children}
    </header>
  );
}
