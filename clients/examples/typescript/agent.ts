// An agent on MCP's TypeScript SDK. Set OPENAI_MODEL and OPENAI_API_KEY; OPENAI_BASE_URL is optional.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import OpenAI from "openai";

const server = new Client({ name: "worker", version: "1.0.0" });
await server.connect(new StreamableHTTPClientTransport(new URL(process.env.OCCUSIM_MCP_URL!)));
const tools: OpenAI.ChatCompletionTool[] = (await server.listTools()).tools.map((tool) => ({
  type: "function",
  function: { name: tool.name, description: tool.description, parameters: tool.inputSchema },
}));

async function use(name: string, given: string): Promise<string> {
  try {
    const result = await server.callTool({ name, arguments: JSON.parse(given || "{}") }, { timeout: 120_000 });
    return result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
  } catch (error) {
    return String(error);
  }
}

const openai = new OpenAI();
const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: process.env.OCCUSIM_TASK! }];
for (let turn = 0; turn < 250; turn++) {
  const reply = await openai.chat.completions.create({ model: process.env.OPENAI_MODEL!, messages, tools });
  const { message } = reply.choices[0];
  if (!message.tool_calls?.length) {
    console.log(message.content ?? "");
    break;
  }
  messages.push(message);
  for (const call of message.tool_calls.filter((call) => call.type === "function")) {
    const content = await use(call.function.name, call.function.arguments);
    messages.push({ role: "tool", tool_call_id: call.id, content });
  }
}
await server.close();
