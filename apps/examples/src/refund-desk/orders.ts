/** An order, as the shop's own system would return it. */
export interface Order {
  id: string;
  item: string;
  total: number;
  daysSinceDelivery: number;
  /** How many refunds this customer has had in the last year. */
  recentRefunds: number;
}

/** Sample data. Replace this file with a call to your order system. */
export const orders: readonly Order[] = [
  { id: "A-1001", item: "Wireless headphones", total: 129, daysSinceDelivery: 6, recentRefunds: 0 },
  { id: "A-1002", item: "Espresso machine", total: 449, daysSinceDelivery: 41, recentRefunds: 1 },
  { id: "A-1003", item: "Trail running shoes", total: 89.5, daysSinceDelivery: 12, recentRefunds: 5 },
];

/** People type "a1001", "#A-1001", "A 1001" and "1001". */
export function findOrder(id: string): Order | undefined {
  const bare = (text: string): string => text.toUpperCase().replace(/[^A-Z0-9]/g, "");
  return orders.find((order) => [bare(order.id), order.id.replace(/\D/g, "")].includes(bare(id)));
}
