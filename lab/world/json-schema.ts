export interface JsonSchema {
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
  type?: string | string[];
  enum?: unknown[];
  anyOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  minimum?: number;
}

/** A value that fits the schema, with this text in each of its strings. */
export function sample(schema: JsonSchema, text: string, root = schema, depth = 0): unknown {
  const inner = (part: JsonSchema = {}): unknown => (depth > 8 ? null : sample(part, text, root, depth + 1));
  if (schema.$ref) return inner(root.$defs?.[schema.$ref.split("/").at(-1) ?? ""]);
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) return inner(schema.anyOf[0]);
  switch ([schema.type].flat()[0]) {
    case "object":
      return Object.fromEntries(
        Object.entries(schema.properties ?? {})
          .filter(([name]) => schema.required?.includes(name) ?? true)
          .map(([name, part]) => [name, inner(part)]),
      );
    case "array":
      return [inner(schema.items)];
    case "integer":
    case "number":
      return Math.max(1, schema.minimum ?? 1);
    case "boolean":
      return false;
    case "null":
      return null;
    default:
      return text;
  }
}
