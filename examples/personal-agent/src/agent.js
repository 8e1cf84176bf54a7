// @ts-check
import { ask } from "basic-bot/model";
import { describeError, isSilentReply, parseSessionKey, SILENT_REPLY, textOf } from "sessionkeep";
import { recall } from "./recall.js";

/** @typedef {import("sessionkeep").Turn} Turn */

const system = "You are a personal assistant. Answer in a sentence or two.";
const researcher = "You answer one question from this timetable.\n- The ferry leaves at 09:40.";
const prompt = `Has a subagent or a cron job reported? Pass it on, or answer ${SILENT_REPLY}.`;

/**
 * An agent on `sessions`, which sends what it says through `send`.
 * @param {import("sessionkeep").Sessions} sessions
 * @param {(route: import("sessionkeep").Route, text: string) => void} send
 */
export function startAgent(sessions, send) {
  /** @type {Set<Promise<unknown>>} */
  const running = new Set();

  /** @param {Promise<unknown>} work */
  function inBackground(work) {
    running.add(work);
    work.catch((error) => console.error(describeError(error))).finally(() => running.delete(work));
  }

  /** @param {Turn} turn @param {string[]} found */
  async function think(turn, found = []) {
    const context = { ...turn.context, system: [turn.context.system, ...found].join("\n") };
    const { text, usage } = await ask(context, turn.signal);
    turn.recordUsage(usage);
    return text;
  }

  /** @param {Turn} turn @param {string} text */
  function say(turn, text) {
    turn.append({ role: "assistant", content: text });
    if (turn.route && !isSilentReply(text)) send(turn.route, text);
  }

  /** @param {Turn} turn */
  async function answer(turn) {
    const text = textOf(turn.context.messages.at(-1) ?? { content: "" });
    const [, order, subject = ""] = /^(Remember|Research): (.+)/s.exec(text) ?? [];
    if (order === "Remember") {
      await sessions.memory.append(turn.key, `- ${subject}`, { name: "MEMORY.md", id: subject });
      say(turn, "I will.");
    } else if (order === "Research") {
      say(turn, "I will come back to you.");
      const task = { task: subject, label: "research", system: researcher };
      inBackground((await sessions.spawn(turn.key, task, (child) => think(child))).finished);
    } else {
      say(turn, await think(turn, text.includes("?") ? await recall(sessions.tools(turn), text) : []));
    }
  }

  /** With nothing to pass on, it stays silent and spends no model call. @param {Turn} turn */
  async function speakUp(turn) {
    if ((await sessions.notices(turn.key)).reports.length > 0) say(turn, await think(turn));
  }

  // Someone is waiting for a subagent. A job's report can wait for the heartbeat.
  sessions.on("report", ({ key, report }) => {
    if (parseSessionKey(report.from).kind === "subagent")
      inBackground(sessions.wake(key, speakUp, { system, prompt }));
  });
  sessions.heartbeat(speakUp, { system, prompt });

  return {
    /** @param {import("sessionkeep").ChatInbound} inbound */
    async receive(inbound) {
      const result = await sessions.turn(inbound, answer, { system });
      if (result.status === "command") send(result.route, result.reply);
      return result;
    },
    /** Waits for subagents, and for the turns that they wake. */
    async settle() {
      while (running.size > 0) await Promise.allSettled(running);
    },
  };
}
