import { KeyRound, LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { forgetOwner } from "../drafts/owner.js";
import { Empty } from "../parts/placeholders.js";
import { setToken, token } from "./token.js";

const REFUSED = "The server does not accept your token. It is wrong, or has expired.";

/** Signing in or out reloads the page, so that nothing which it has read for one user is left for the next. */
export function SignIn(): ReactNode {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState(token() === undefined ? undefined : REFUSED);

  function signIn(): void {
    const given = text.trim().replace(/^Bearer\s+/i, "");
    if (!/^[ -~]+$/.test(given))
      return setProblem(given ? "This has a character that no token can have." : "Paste your token here.");
    setToken(given);
    location.reload();
  }
  return (
    <Empty icon={KeyRound} title="The server does not know who you are">
      <p>Sign in to your application and reload this page, or give a bearer token for this tab.</p>
      <form
        className="sign-in"
        onSubmit={(event) => {
          event.preventDefault();
          signIn();
        }}
      >
        <input
          type="password"
          aria-label="Bearer token"
          placeholder="Bearer token"
          autoFocus
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" className="button primary">
          Continue
        </button>
      </form>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <SignOut className="text-button" label="Forget this token" />
    </Empty>
  );
}

/** Only a token is the page's to end. */
export function SignOut({ className, label }: { className: string; label: string }): ReactNode {
  if (token() === undefined) return null;
  function signOut(): void {
    setToken(undefined);
    forgetOwner();
    location.replace("#/");
    location.reload();
  }
  return (
    <button type="button" className={className} onClick={signOut}>
      <LogOut />
      {label}
    </button>
  );
}
