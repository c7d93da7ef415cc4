import { useFrontendTool } from "@copilotkit/react-core/v2";
import { z } from "zod";
import { type DeskState, money } from "./desk-state.js";

/** A frontend tool: the support agent calls it, and it runs in the browser. */
export function useReceiptTool(): void {
  useFrontendTool({
    name: "downloadReceipt",
    description: "Save a receipt for the refund on the customer's device. Call it when they ask for one.",
    parameters: z.object({}),
    async handler(_, { agent }) {
      const { refund, paymentId }: DeskState = agent?.state ?? {};
      if (!refund || !paymentId) return "Nothing has been paid, so there is no receipt.";
      const text = `Refund of ${money(refund.amount)}\nOrder ${refund.orderId}\nPayment ${paymentId}\n`;
      const link = document.createElement("a");
      link.href = `data:text/plain,${encodeURIComponent(text)}`;
      link.download = `refund-${refund.orderId}.txt`;
      link.click();
      return `The receipt is in your downloads, as ${link.download}.`;
    },
    render: ({ result }) => (
      <p className="tool">downloadReceipt {result ? "ran" : "was called"} in your browser</p>
    ),
  });
}
