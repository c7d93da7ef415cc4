import { useAgent, useCopilotKit } from "@copilotkit/react-core/v2";
import { type ReactElement, useEffect, useState } from "react";

/** Shows a failed run or a notice from Waystate. CopilotKit's chat shows neither. */
export function Trouble(): ReactElement | null {
  const { agent } = useAgent({ updates: [] });
  const { copilotkit } = useCopilotKit();
  const [trouble, setTrouble] = useState<{ message: string; failed?: true }>();

  useEffect(() => {
    const subscriptions = [
      copilotkit.subscribe({ onError: ({ error }) => setTrouble({ message: error.message, failed: true }) }),
      agent.subscribe({
        onRunInitialized: () => setTrouble(undefined),
        onCustomEvent({ event }) {
          if (event.name === "waystate.notice") setTrouble({ message: event.value.message });
        },
      }),
    ];
    return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
  }, [agent, copilotkit]);

  if (!trouble) return null;
  return (
    <div role="alert" className="trouble">
      <p>{trouble.message}</p>
      {trouble.failed && <button onClick={() => void copilotkit.connectAgent({ agent })}>Reconnect</button>}
    </div>
  );
}
