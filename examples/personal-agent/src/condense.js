// @ts-check
import { ask, hasModel } from "basic-bot/model";
import { textOf } from "sessionkeep";

/** @typedef {import("sessionkeep").SummarizeInput} Input */

/** @param {Input} input @param {string} request */
async function askAbout({ messages, previousSummary = "", signal }, request) {
  const question = /** @type {const} */ ({ role: "user", content: request });
  return (await ask({ system: previousSummary, messages: [...messages, question] }, signal)).text;
}

/** Without a model, a fact is whatever the person said that starts with "My". @param {Input} input */
const statements = ({ messages }) =>
  messages
    .filter(({ role }) => role === "user")
    .map(textOf)
    .filter((text) => text.startsWith("My "));

/** @type {import("sessionkeep").ExtractFacts} */
export const extractFacts = (input) =>
  hasModel ? askAbout(input, "List the facts above that are worth keeping for months.") : statements(input);

/** @type {import("sessionkeep").Summarize} */
export const summarize = (input) =>
  hasModel
    ? askAbout(input, `Summarise all of the above, with the earlier summary. ${input.instructions ?? ""}`)
    : [input.previousSummary ?? "The person said:", ...statements(input).map((text) => `- ${text}`)].join(
        "\n",
      );
