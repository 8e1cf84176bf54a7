// @ts-check

/**
 * Reads the rooms that a question names, and searches for what it says was mentioned. A model that can call tools does
 * this by itself, when it is given `sessions.tools(turn)`. Either way, it gets only what the session may see.
 * @param {import("sessionkeep").AgentTools} tools
 * @param {string} question
 * @returns {Promise<string[]>}
 */
export async function recall(tools, question) {
  const [, query = ""] = /mention (.+)/.exec(question) ?? [];
  const hits = await tools.sessions_search.execute({ query, limit: 3 });
  const found = hits.map(({ excerpt }) => `- Found by search: ${excerpt}`);
  for (const { key, kind, label } of await tools.sessions_list.execute({})) {
    if (kind !== "group" || !label || !question.includes(label)) continue;
    const messages = await tools.sessions_history.execute({ key, limit: 5 });
    found.push(`- In the ${label} group, ${messages.map(({ from, text }) => `${from}: ${text}`).join(" ")}`);
  }
  return found;
}
