// @ts-check
import { textOf } from "sessionkeep";

/** @typedef {{ system: string, messages: import("sessionkeep").Message[] }} Context */
/** @typedef {{ text: string, usage: import("sessionkeep").Usage }} Answer */

const { OPENAI_BASE_URL, OPENAI_API_KEY, OPENAI_MODEL = "gpt-4o-mini" } = process.env;

export const hasModel = Boolean(OPENAI_BASE_URL);

export const modelName = hasModel
  ? OPENAI_MODEL
  : "a built-in responder, not a model: it quotes what its context holds. Set OPENAI_BASE_URL for a model";

/** @type {(context: Context, signal?: AbortSignal) => Promise<Answer>} */
export const ask = hasModel ? askEndpoint : async (context) => ({ text: quoteContext(context), usage: {} });

/** @type {typeof ask} */
async function askEndpoint({ system, messages }, signal) {
  const response = await fetch(`${OPENAI_BASE_URL?.replace(/\/$/, "")}/chat/completions`, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      ...(OPENAI_API_KEY && { authorization: `Bearer ${OPENAI_API_KEY}` }),
    },
    body: JSON.stringify({
      model: OPENAI_MODEL,
      messages: [
        { role: "system", content: system },
        ...messages.map((message) => ({ role: message.role, content: textOf(message) })),
      ],
    }),
    signal,
  });
  if (!response.ok)
    throw new Error(`The model's endpoint answered ${response.status} ${response.statusText}.`);
  const { choices, usage } = /** @type {Completion} */ (await response.json());
  return {
    text: choices[0]?.message.content ?? "",
    usage: { inputTokens: usage?.prompt_tokens, outputTokens: usage?.completion_tokens },
  };
}

/**
 * @typedef {object} Completion
 * @property {{ message: { content: string | null } }[]} choices
 * @property {{ prompt_tokens: number, completion_tokens: number }} [usage]
 */

/** Answers a question with the line of the context that shares most words with it. @param {Context} context */
function quoteContext({ system, messages }) {
  const said = messages.filter(({ role }) => role === "user").map(textOf);
  const question = said.pop() ?? "";
  if (!question.includes("?")) return "Noted.";
  const asked = wordsOf(question);
  const [best] = [...system.split("\n").filter((line) => /^- (?!assistant:)/.test(line)), ...said]
    .filter((line) => !line.includes("?"))
    .map((line) => ({ line, shared: wordsOf(line).filter((word) => asked.includes(word)).length }))
    .reverse()
    .sort((a, b) => b.shared - a.shared);
  if (!best?.shared) return "My context holds nothing about that.";
  const [, noted] = /^- user: (.*)/.exec(best.line) ?? [];
  return noted ? `My notes say: ${noted}` : `My context says: ${best.line.replace(/^- /, "")}`;
}

/** @param {string} text @returns {string[]} */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]{4,}/gu) ?? [];
