import * as z from "zod";

/** A field that is read as absent if it has another shape, since OpenClaw's releases differ. */
export const loose = <Type extends z.ZodType>(type: Type) => type.optional().catch(undefined);

/** Milliseconds since the epoch. OpenClaw uses zero as a flag. */
export const instant = loose(z.number().positive().max(8.64e15));
export const count = loose(z.int().nonnegative());
export const word = loose(z.union([z.string(), z.int().transform(String)]).pipe(z.string().trim().min(1)));

const address = loose(
  z.object({
    provider: word,
    channel: word,
    accountId: word,
    chatType: word,
    from: word,
    to: word,
    threadId: word,
    label: word,
  }),
);

const entry = z
  .object({
    sessionId: z.string().min(1),
    sessionFile: word,
    updatedAt: instant,
    sessionStartedAt: instant,
    lastInteractionAt: instant,
    pinnedAt: instant,
    archivedAt: instant,
    label: word,
    subject: word,
    space: word,
    groupId: word,
    spawnedBy: word,
    totalTokens: count,
    totalTokensFresh: loose(z.boolean()),
    lastChannel: word,
    lastAccountId: word,
    lastTo: word,
    lastThreadId: word,
    origin: address,
    deliveryContext: address,
    delivery: loose(z.object({ origin: address, context: address })),
  })
  .transform(({ delivery, deliveryContext, lastChannel, lastAccountId, lastTo, lastThreadId, ...rest }) => {
    const origin = delivery?.origin ?? rest.origin;
    const context = delivery?.context ?? deliveryContext;
    const { from, to, threadId } = origin ?? {};
    const spellings = [
      from,
      to,
      context?.to,
      lastTo,
      threadId,
      context?.threadId,
      lastThreadId,
      rest.groupId,
    ];
    return {
      ...rest,
      origin,
      channel: context?.channel ?? lastChannel ?? origin?.provider,
      accountId: origin?.accountId ?? context?.accountId ?? lastAccountId,
      /** Texts that hold the ids of the key with their case. */
      spellings: spellings.filter((text) => text !== undefined),
    };
  });

/** A session's entry, in one shape for both formats. */
export type Entry = z.output<typeof entry>;

export function readEntry(value: unknown): Entry {
  const { data } = entry.safeParse(value);
  if (!data) throw new Error("the entry has no sessionId");
  return data;
}
