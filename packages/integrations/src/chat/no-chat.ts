import { SessionError } from "@sessionkeep/runtime";

/** The error for an event that belongs to no conversation. */
export const noChat = (event: string, remedy: string) =>
  new SessionError("INVALID_INBOUND", `This ${event} belongs to no chat, so it has no session. ${remedy}.`);
