/** What a client is told about something that its model was not sent. */
export interface Notice {
  code: "ATTACHMENT_SKIPPED" | "HISTORY_SHORTENED" | "INPUT_REFUSED" | "MESSAGE_CUT";
  message: string;
}
