// A small, varied store for the console's tests and screenshots.
const [MINUTE, DAY] = [60_000, 86_400_000];
const MAIN = "agent:main:main";

export const sampleConfig = {
  agents: { list: [{ id: "main" }, { id: "support" }] },
  session: { owners: ["telegram:100"], maintenance: { mode: "warn", maxDiskBytes: "2mb" } },
};

export const sampleOptions = { summarize: () => "The owner is planning a trip to Lisbon in May." };

const chat = (channel, kind, id, senderName, extra) => ({
  channel,
  peer: { kind, id },
  senderName,
  ...extra,
});
const owner = chat("telegram", "direct", 100, "Owner");
export const family = chat("telegram", "group", -400, "Parent", { label: "Family" });
const releases = chat("slack", "channel", "C01", "Maintainer", { label: "#releases" });

const useTool = (toolName, input, value) => [
  { role: "assistant", content: [{ type: "tool-call", toolCallId: toolName, toolName, input }] },
  {
    role: "tool",
    content: [{ type: "tool-result", toolCallId: toolName, toolName, output: { type: "json", value } }],
  },
];

/** Fills `sessions`, which must tell the time by `clock.now`. It ends at about the time that it began. */
export async function fillSample(sessions, clock) {
  const end = clock.now;
  let inputTokens = 9000;
  async function say(minutesAgo, from, text, answer, tools = []) {
    clock.now = end - minutesAgo * MINUTE;
    await sessions.turn({ ...from, text }, (turn) => {
      turn.append(...tools, { role: "assistant", content: answer });
      inputTokens += 2100;
      turn.recordUsage({ inputTokens, outputTokens: 140 });
    });
  }

  await say((45 * DAY) / MINUTE, chat("discord", "direct", 700, "Visitor"), "Hello?", "Hello!");
  await say(2900, owner, "My locker number is 4417.", "Noted: locker 4417.");
  await say(2800, owner, "/new");
  await say(600, { source: "cron", id: "morning-brief" }, "Write the brief.", "Dry and mild. Two meetings.");
  await say(300, { source: "hook", id: "deploys" }, "Build 212 finished.", "Build 212 is live.");
  await say(
    200,
    { source: "cli", id: "billing-service" },
    "Why does the build fail?",
    "A fixture is missing.",
  );
  await say(150, chat("whatsapp", "direct", 500, "Landlord"), "Is Friday fine?", "Friday at ten is free.");
  await say(95, releases, "Is 2.4 ready?", "Yes. Every check has passed.");
  await say(90, { ...releases, threadId: "2.4" }, "Draft the notes.", "The draft is ready.");
  await say(70, { ...family, topicId: "Holidays" }, "Lisbon or Porto?", "Lisbon has direct flights.");
  await say(64, chat("discord", "direct", 300, "Colleague"), "Is the locker room open?", "Until eight.");
  await say(
    55,
    { ...chat("web", "direct", 1, "Customer"), agentId: "support" },
    "Where is my order?",
    "On its way.",
  );
  await say(50, owner, "Help me plan a trip to Lisbon in May.", "Gladly. Which dates suit you?");
  await say(48, owner, "The second week.", "The 11th to the 15th is clear in your calendar.");
  await sessions.compact(MAIN);
  await say(30, family, "Dinner is at seven on Saturday.", "I have added it to the calendar.");
  await say(
    12,
    owner,
    "Find a morning flight, and check that I am back for the family dinner.",
    "The 08:15 on Monday lands at 10:55, and Friday's 17:40 brings you home by nine.\nDinner is on Saturday at seven, so nothing clashes. Shall I hold both seats?",
    [
      ...useTool("search_flights", { to: "LIS", date: "05-11" }, [{ departs: "08:15", lands: "10:55" }]),
      ...useTool("sessions_search", { query: "dinner" }, ["Dinner is at seven on Saturday."]),
    ],
  );
  await say(2, owner, "Yes, please.", "Both are held until tomorrow at noon.");
  clock.now = end;
}
