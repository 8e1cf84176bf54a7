import { type EncodedMessage, type Message, unpackMessage } from "../messages/message.js";

/** How a message came to be in a transcript. */
export interface MessageMarks {
  /** The `seq` of the first message of the turn that wrote it. Absent on that message, and outside turns. */
  readonly turn?: number;
  /** Which run of the turn wrote it, from the second on. */
  readonly attempt?: number;
  /** It was said in a room, so the context names its sender. */
  readonly inRoom?: true;
}

/** A message in a transcript. `seq` is its position in the log plus one. */
export interface MessageEvent extends MessageMarks {
  readonly type: "message";
  readonly seq: number;
  readonly at: number;
  readonly message: EncodedMessage;
}

/** From here on, the context is this summary and the messages from `keptFrom`. */
export interface CompactionEvent {
  readonly type: "compaction";
  readonly seq: number;
  readonly at: number;
  readonly summary: string;
  readonly keptFrom: number;
}

/** One line of a transcript, which is the log named by its session's id. */
export type TranscriptEvent = MessageEvent | CompactionEvent;

/** A message as `history` returns it. */
export type StoredMessage = Message & { readonly seq: number; readonly at: number };

/** The stored line of a message, reusing the message's JSON. */
export function formatMessageEvent(
  { seq, at, turn, attempt, inRoom }: MessageEvent,
  messageJson: string,
): string {
  const marks =
    (turn ? `,"turn":${turn}` : "") +
    (attempt ? `,"attempt":${attempt}` : "") +
    (inRoom ? `,"inRoom":true` : "");
  return `{"type":"message","seq":${seq},"at":${at}${marks},"message":${messageJson}}`;
}

/** A copy of an event's message that the caller may change. */
export const toStoredMessage = ({ message, seq, at }: MessageEvent): StoredMessage => ({
  ...unpackMessage(message),
  seq,
  at,
});
