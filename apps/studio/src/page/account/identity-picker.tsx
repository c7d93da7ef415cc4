import type { ReactNode } from "react";
import { forgetOwner } from "../drafts/owner.js";
import { setToken, token } from "./token.js";

/** Somebody whom a demo lets a tab be. With no `token`, whoever the server takes the browser for. */
export interface DemoIdentity {
  label: string;
  token?: string;
}

/** The choice is this tab's alone, so two tabs can be two people. */
export function IdentityPicker({ identities }: { identities: DemoIdentity[] }): ReactNode {
  function become({ token: chosen }: DemoIdentity): void {
    setToken(chosen);
    forgetOwner();
    // A thread's address means another thread to another user.
    if (!location.hash.startsWith("#/-/")) location.replace(location.hash.split("/", 2).join("/") || "#/");
    location.reload();
  }
  const current = identities.findIndex((identity) => identity.token === token());
  return (
    <label className="identity">
      <span className="nav-title">Acting as</span>
      <select
        value={current}
        onChange={({ target }) => become(identities[Number(target.value)] as DemoIdentity)}
      >
        {current < 0 && <option value={-1}>Somebody else</option>}
        {identities.map(({ label }, index) => (
          <option key={label} value={index}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
