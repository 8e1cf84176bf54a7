import { generateText, type InferGenerateOutput, type OutputInterface, streamText, type ToolSet } from "ai";
import { type CallOptions, type ModelTurn, Recorder } from "./recorder.js";

// These are read off the installed SDK, whose type parameters after the first differ between 6 and 7.
type Generate<Tools extends ToolSet> = typeof generateText<Tools>;
type Stream<Tools extends ToolSet> = typeof streamText<Tools>;
type FromTurn = "prompt" | "messages";

/** The options of `generateText`, without `prompt` and `messages`. */
export type GenerateReplyOptions<Tools extends ToolSet, Output> = Omit<
  Parameters<Generate<Tools>>[0],
  FromTurn | "tools" | "output"
> & { tools?: Tools; output?: Output };

/** The result of `generateText`. */
export type GenerateReplyResult<Tools extends ToolSet, Output extends OutputInterface> = Omit<
  Awaited<ReturnType<Generate<Tools>>>,
  "output"
> & { readonly output: InferGenerateOutput<Output> };

/** The options of `streamText`, without `prompt` and `messages`. */
export type StreamReplyOptions<Tools extends ToolSet> = Omit<
  Parameters<Stream<Tools>>[0],
  FromTurn | "tools"
> & {
  tools?: Tools;
};

/** The result of `streamText`. */
export type StreamReplyResult<Tools extends ToolSet> = ReturnType<Stream<Tools>>;

/**
 * `generateText` on a turn's context. Every step's messages and usage go to the turn. It takes up to 20 steps
 * unless you give `stopWhen`.
 *
 * @example const { text } = await generateReply(turn, { model, tools: sessions.tools(turn) });
 */
export async function generateReply<
  Tools extends ToolSet,
  Output extends OutputInterface = OutputInterface<string, string>,
>(
  turn: ModelTurn,
  options: GenerateReplyOptions<Tools, Output>,
): Promise<GenerateReplyResult<Tools, Output>> {
  const recorder = new Recorder(turn);
  const result = await generateText(
    recorder.options(options as CallOptions) as Parameters<Generate<Tools>>[0],
  );
  recorder.throwIfFailed();
  return result as GenerateReplyResult<Tools, Output>;
}

/**
 * `generateReply` with `streamText`. `read` gets the result while it streams. This resolves once the stream
 * has ended, read or not, and rejects if it failed or was aborted.
 *
 * @example await streamReply(turn, { model }, async ({ textStream }) => { for await (const text of textStream) show(text); });
 */
export async function streamReply<Tools extends ToolSet>(
  turn: ModelTurn,
  options: StreamReplyOptions<Tools>,
  read?: (result: StreamReplyResult<Tools>) => unknown,
): Promise<StreamReplyResult<Tools>> {
  const recorder = new Recorder(turn);
  const stop = new AbortController();
  const joined = recorder.options(options as CallOptions, stop.signal);
  // An error is thrown below, so the SDK need not print it.
  const result = streamText({ onError() {}, ...joined } as Parameters<Stream<Tools>>[0]);

  async function drain(): Promise<void> {
    const errors: unknown[] = [];
    for await (const part of result.fullStream) {
      if (part.type === "error") errors.push(part.error);
      if (part.type === "abort")
        errors.push(joined.abortSignal?.reason ?? new DOMException(part.reason, "AbortError"));
    }
    if (errors.length > 0) throw errors[0];
  }

  const drained = drain();
  const reading = (async () => read?.(result))();
  reading.catch((error) => stop.abort(error));
  // Neither may outlive the turn. The model's error comes first, since a reader's often only follows from it.
  await Promise.allSettled([drained, reading]);
  await drained;
  await reading;
  recorder.throwIfFailed();
  return result;
}
