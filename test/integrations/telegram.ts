import { mockApi } from "./platform.js";

export const TOKEN = "99:sample-token";
export const me = { id: 99, is_bot: true, first_name: "Bot", username: "MyBot" };
export const person = (id) => ({ id, is_bot: false, first_name: `person${id}` });
export const privateChat = (id) => ({ id, type: "private", first_name: `person${id}` });

/** An update with a message from person 7, by default in their private chat. */
export function update(update_id, text, fields = {}, kind = "message") {
  const entities = Array.from(text?.matchAll(/^\/\S+|@\w+/g) ?? [], ({ 0: marked, index }) => ({
    type: marked.startsWith("/") ? "bot_command" : "mention",
    offset: index,
    length: marked.length,
  }));
  const message = {
    message_id: 0,
    date: 1,
    chat: privateChat(7),
    from: person(7),
    text,
    entities,
    ...fields,
  };
  return { update_id, [kind]: message };
}

/** The Bot API. Long polling gets `updates`, and `sent` has the body of each message. */
export async function mockTelegram(updates = []) {
  const sent = [];
  let refusals = 0;
  const ok = (result) => [200, { ok: true, result }];
  const { url } = await mockApi((path, body) => {
    const method = path.replace(`/bot${TOKEN}/`, "");
    if (method === "getMe") return ok(me);
    if (method === "deleteWebhook") return ok(true);
    if (method === "getUpdates") {
      const due = updates.filter(({ update_id }) => update_id >= body.offset);
      // `bot.stop()` confirms the offset with a call that does not wait.
      return due.length > 0 || !body.timeout ? ok(due) : new Promise(() => {});
    }
    if (refusals-- > 0) return [400, { ok: false, error_code: 400, description: "refused" }];
    sent.push(body);
    return ok({ message_id: sent.length });
  });
  const refuseNext = () => {
    refusals = 1;
  };
  return { url, sent, refuseNext, texts: () => sent.map(({ text }) => text) };
}
