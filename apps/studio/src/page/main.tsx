import { createRoot } from "react-dom/client";

const { api } = (await (await fetch("studio.json")).json()) as { api: string };
const { workflows } = (await (await fetch(api)).json()) as { workflows: { name: string }[] };

createRoot(document.body).render(
  <ul>
    {workflows.map(({ name }) => (
      <li key={name}>{name}</li>
    ))}
  </ul>,
);
