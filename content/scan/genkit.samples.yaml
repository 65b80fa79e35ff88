programs:
  hardened:
    content-in-traces: No setting leaves content out of an export to your own collector.
    tool-output-as-user-message: No setting changes how the file tool returns a file.
    run-deadline: The sub-agent is made with `defineAgent`, which takes no deadline.
samples:
  - code: &open |
      import { startFlowServer, withFlowOptions } from "@genkit-ai/express";
      import { genkit } from "genkit";
      import { apiKey } from "genkit/context";
      const ai = genkit({});
      const pay = ai.defineTool({ name: "pay" }, send);
      const flow = ai.defineFlow("ask", () => ai.generate({ tools: [pay], docs: [found] }));
      startFlowServer({ flows: [withFlowOptions(flow, { contextProvider: apiKey("key") }), ai.defineFlow("other", other)] });
      startFlowServer({ flows: [withFlowOptions(flow, { contextProvider: apiKey() })] });
    unset: [open-server, authenticated-endpoints, approval-gate, gate-covers-new-tools, retrieved-text-as-user-message, durable-record, open-export, run-deadline]
    none: [content-in-traces]
  - code: *open
    version: "1.19.3"
    unset: [authenticated-endpoints, approval-gate, gate-covers-new-tools]
  - code: &keyed |
      import { startFlowServer, withContextProvider } from "@genkit-ai/express";
      import { genkit } from "genkit";
      import { apiKey } from "genkit/context";
      startFlowServer({ flows: [withContextProvider(genkit({}).defineFlow("ask", ask), apiKey("key"))] });
    set: [authenticated-endpoints]
    unset: [open-server]
  - code: *keyed
    version: "1.19.3"
    set: [authenticated-endpoints]
  - code: | # An unset variable would require nothing.
      import { expressHandler } from "@genkit-ai/express";
      import { apiKey } from "genkit/context";
      expressHandler(flow, { contextProvider: apiKey(process.env.KEY) });
    undetermined: [authenticated-endpoints]
  - code: |
      import { expressHandler } from "@genkit-ai/express";
      import { toolApproval } from "@genkit-ai/middleware";
      import express from "express";
      import { genkit } from "genkit/beta";
      const agent = genkit({}).defineAgent({ tools: ["pay"], use: [toolApproval({ approved: [] })] });
      const app = express();
      app.use(express.json());
      app.post("/ask", expressHandler(agent));
    set: [approval-gate, gate-covers-new-tools]
    unset: [authenticated-endpoints, client-supplied-approvals, run-deadline]
    none: [open-server]
  - code: |
      import { expressHandler } from "@genkit-ai/express";
      import { firebaseContext } from "@genkit-ai/firebase/context";
      import { enableFirebaseTelemetry } from "@genkit-ai/firebase";
      import { toolApproval } from "@genkit-ai/middleware";
      import { FileSessionStore, genkit } from "genkit/beta";
      enableFirebaseTelemetry({ disableLoggingInputAndOutput: true });
      const agent = genkit({}).defineAgent({ tools: ["pay"], use: [toolApproval({ approved: [] })], store: new FileSessionStore("state") });
      expressHandler(agent, { contextProvider: firebaseContext({ signedIn: true }) });
    set: [authenticated-endpoints, client-supplied-approvals, content-in-traces]
    undetermined: [durable-record]
    features: [memory, tracing]
  - code: |
      import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
      import { SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
      import { genkit, restartTool } from "genkit";
      import { enableTelemetry } from "genkit/tracing";
      await enableTelemetry({ spanProcessors: [new SimpleSpanProcessor(new OTLPTraceExporter())] });
      const prompt = genkit({}).definePrompt({ tools: ["pay"] });
      const { interrupts } = await prompt({}, { abortSignal: AbortSignal.timeout(9000) });
      restartTool(interrupts[0], { toolApproved: true }, { replaceInput: await review(interrupts[0]) });
    set: [durable-record, open-export, run-deadline, edit-before-approval]
    unset: [content-in-traces, gate-covers-new-tools]
    undetermined: [approval-gate]
  - code: |
      import { enableGoogleCloudTelemetry } from "@genkit-ai/google-cloud";
      import { defineMcpHost } from "@genkit-ai/mcp";
      import { genkit, restartTool } from "genkit";
      enableGoogleCloudTelemetry();
      const ai = genkit({});
      defineMcpHost(ai, { name: "shop" });
      const { interrupts } = await ai.definePrompt({ tools: ["shop:tool/*"] })({}, { docs: [found] });
      restartTool(interrupts[0], { toolApproved: true });
    unset: [content-in-traces, silent-tool-reload, edit-before-approval, run-deadline, retrieved-text-as-user-message]
    features: [mcp, tracing]
  - code: |
      import { ConsoleSpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
      import { genkit } from "genkit";
      import { enableTelemetry } from "genkit/tracing";
      await enableTelemetry({ spanProcessors: [new SimpleSpanProcessor(new ConsoleSpanExporter())] });
      await genkit({}).generate({ tools: ["pay"] });
    unset: [durable-record, open-export]
  - code: |
      import { genkit } from "genkit";
      process.env.ENABLE_FIREBASE_MONITORING = "true";
      await genkit({}).generate("Hello.");
    unset: [content-in-traces]
    none: [approval-gate, run-deadline]
