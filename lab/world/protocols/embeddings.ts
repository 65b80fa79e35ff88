interface Body {
  model: string;
  input: string | unknown[];
  dimensions?: number;
  encoding_format?: string;
}

/** Every text gets the same vector, so a search finds whatever its scope lets it see. */
export function embeddings(body: unknown): object {
  const { model, input, dimensions = model.includes("large") ? 3072 : 1536, encoding_format: format } = body as Body;
  const vector = new Float32Array(dimensions).fill(dimensions ** -0.5);
  const embedding = format === "base64" ? Buffer.from(vector.buffer).toString("base64") : [...vector];
  return {
    object: "list",
    model,
    data: [input].flat().map((_, index) => ({ object: "embedding", index, embedding })),
    usage: { prompt_tokens: 1, total_tokens: 1 },
  };
}
