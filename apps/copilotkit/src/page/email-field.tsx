import { useAgent, useCopilotKit } from "@copilotkit/react-core/v2";
import { type ReactElement, useState } from "react";

interface Props {
  saved: string;
  locked: boolean;
}

/** An `editable` field: the page changes the shared state, and a run with no message delivers it. */
export function EmailField({ saved, locked }: Props): ReactElement {
  const { agent } = useAgent({ updates: [] });
  const { copilotkit } = useCopilotKit();
  const [email, setEmail] = useState(saved);

  // Until the first message there is no thread to store it in, so the page holds it.
  const done = agent.messages.length > 0 ? "Saved" : "Noted";

  function save(): void {
    agent.setState({ ...agent.state, email });
    void copilotkit.runAgent({ agent });
  }

  return (
    <form className="row" action={save}>
      <label>
        Email for news of the refund
        <input
          inputMode="email"
          placeholder="you@example.com"
          disabled={locked}
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
      </label>
      <button disabled={locked || email === saved}>{saved && email === saved ? done : "Save"}</button>
    </form>
  );
}
