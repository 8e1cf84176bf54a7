// Loaded before an example, so that the name of its model means a mock. It answers with all that the user has said.
import { customProvider } from "ai";
import { MockLanguageModelV3 } from "ai/test";

const mock = new MockLanguageModelV3({
  async doGenerate({ prompt }) {
    const said = prompt.filter(({ role }) => role === "user").map(({ content }) => content[0].text);
    return {
      content: [{ type: "text", text: said.join(", ") }],
      finishReason: { unified: "stop" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    };
  },
});

globalThis.AI_SDK_DEFAULT_PROVIDER = customProvider({ languageModels: { mock } });
