/** "1 day", "3 days". */
export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

export const money = (amount: number): string => `$${amount.toFixed(2)}`;
