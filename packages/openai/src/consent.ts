import type { ResponsesEvent } from "./responses-events.js";

/** The sign-in addresses that an event asks for. Microsoft Foundry gives one as an event or as an item. */
export function consentLinks(event: ResponsesEvent): string[] {
  const asking = [event, event.item, ...(event.response?.output ?? [])].filter(
    (each) => each?.type === "oauth_consent_request" || each?.type === "response.oauth_consent_requested",
  );
  return asking.flatMap((each) => each?.consent_link || []);
}

/** A client opens the link, so no other scheme is passed on. */
export function isHttps(link: string): boolean {
  return URL.parse(link)?.protocol === "https:";
}
