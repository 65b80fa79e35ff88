import { InvalidArgumentError } from "commander";

/** "/agents" from "agents", "/agents" or "/agents/"; "" for the root. */
export function parseBasePath(value: string): string {
  const parts = value.split("/").filter(Boolean);
  if (parts.some((part) => !/^[\w.~-]+$/.test(part) || /^\.+$/.test(part))) {
    throw new InvalidArgumentError("Expected a path of letters, digits, dots and hyphens, such as /agents.");
  }
  return parts.map((part) => `/${part}`).join("");
}

export function parseUrl(value: string): URL {
  const url = URL.canParse(value) ? new URL(value) : null;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError("Expected an address such as https://example.org.");
  return url;
}

export function parseIssuesUrl(value: string): URL {
  const url = URL.canParse(value) ? new URL(value) : null;
  if (url && (/^https?:$/.test(url.protocol) || (url.protocol === "mailto:" && /^[^\s/@]+@\S+$/.test(url.pathname))))
    return url;
  throw new InvalidArgumentError(
    "Expected an address such as https://github.com/acme/agents/issues or mailto:security@example.org.",
  );
}

export function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError("Expected a number from 0 to 65535.");
  return Number(value);
}

export function parseCount(value: string): number {
  if (!/^\d{1,4}$/.test(value)) throw new InvalidArgumentError("Expected a number from 0 to 9999.");
  return Number(value);
}

export function parseVersion(value: string): string {
  if (!/^v?\d+\.\d[\w.+-]*$/.test(value)) throw new InvalidArgumentError("Expected an exact version, such as 1.6.1.");
  return value.replace(/^v/, "");
}

/** On one line, as the front matter is read. */
export function parseName(value: string): string {
  const name = value.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (!name) throw new InvalidArgumentError('Expected the framework\'s name, such as "Example Agents".');
  return name;
}
