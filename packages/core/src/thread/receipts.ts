// A receipt names an input that a commit has taken in, so that none is taken twice.

export const messageReceipt = (id: string): string => `message:${id}`;
export const answerReceipt = (id: string): string => `answer:${id}`;
export const runReceipt = (id: string): string => `run:${id}`;
/** A client must not be able to use up the key of a webhook that is still to come. */
export const eventReceipt = (key: string, { fromClient }: { fromClient: boolean }): string =>
  `${fromClient ? "client-event" : "event"}:${key}`;
