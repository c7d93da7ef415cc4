import { useSyncExternalStore } from "react";

let isRefused = false;
const news = new EventTarget();

/** Sees every reply of the server. Whichever request is the first to find that the sign-in has expired tells the page. */
export function noteRefusal(response: Response): Response {
  if (response.status === 401) {
    isRefused = true;
    news.dispatchEvent(new Event("refused"));
  }
  return response;
}

function subscribe(listener: () => void): () => void {
  news.addEventListener("refused", listener);
  return () => news.removeEventListener("refused", listener);
}

/** Whether the server has said that it does not know the user. Only a reload undoes that. */
export function useSignedOut(): boolean {
  return useSyncExternalStore(subscribe, () => isRefused);
}
