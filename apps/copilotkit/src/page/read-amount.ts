const AMOUNT = /^\$?\s*(-?(?:\d{0,9}|[1-9]\d{0,2}(?:,\d{3}){1,2})(?:\.\d{0,2})?)$/;

/** The dollars that a person typed, or what is wrong with them. The order's total is the server's to check. */
export function readAmount(text: string): { amount?: number; problem?: string } {
  const digits = AMOUNT.exec(text.trim())?.[1] ?? "";
  if (!/\d/.test(digits)) return { problem: "Enter dollars and cents, such as 12.50." };
  const amount = Number(digits.replaceAll(",", ""));
  return amount > 0 ? { amount } : { problem: "Enter more than $0, or decline." };
}
