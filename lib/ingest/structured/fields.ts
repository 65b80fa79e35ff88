/** The `Key: value` items under one heading. */
import { INDENT } from "../../model/blocks";
import { FIELDS, fieldsUnder, type Field, type FieldValues, type Owner } from "../../model/fields";
import { quote, type Report } from "../../model/problem";
import { controlsOf, idsOf } from "../../model/rubric";
import type { Context } from "../draft";
import { namesAPlace, readCitation, readSearch } from "../evidence";
import { asParagraph, isListed, mendLists, storeItems, type Item } from "../markdown/paragraphs";
import { expectOneOf, nearest, toId } from "../spelling";

const KEYS = FIELDS.map(({ key }) => key);
const BY_ID = new Map(FIELDS.map((field) => [toId(field.key), field]));
const KEYED =
  /^(?:\[[ x]\] )?[*_`]{0,3}([a-z][a-z ]{1,20}?)[*_`]{0,3} ?[:：](?:[*_`]{1,3}(?= |$)|(?<=^\*\*[a-z ]+:)\*\*)?(?![:/])(.*)$/i;
/** A fault in a field that is spelt so refuses the file. In any other spelling it is a warning. */
const EXACT = /^\*{0,2}[a-z][a-z ]{1,20}?\*{0,2} ?:\*{0,2}(?: |$)/i;

export function splitField(text: string): { typed: string; value: string; field: Field | undefined } | null {
  const [, typed, value = ""] = KEYED.exec(text) ?? [];
  return typed ? { typed, value: value.trim(), field: BY_ID.get(toId(typed)) } : null;
}

/** Whether a list item that starts so is a field, or a slip for one. */
export function looksLikeField(text: string): boolean {
  return nearest(splitField(text)?.typed ?? "", KEYS) !== undefined && KEYED.test(text);
}

/** What belongs to the field at `index`: all that is nested under it, or the code that its colon announces. */
function nestedUnder(items: readonly Item[], index: number, value: string): Item[] {
  const depth = items[index]?.prefix.length ?? 0;
  const nested: Item[] = [];
  for (let item; (item = items[index + nested.length + 1]);) {
    const announced = !nested.length && item.kind === "verbatim" && /^$|:$/.test(value);
    const inside = item.prefix[depth - 1] === INDENT && item.kind !== "heading" && !splitField(item.text)?.field;
    if (!announced && (!inside || items[index]?.prefix.at(-1) === INDENT)) break;
    nested.push({ ...item, prefix: inside ? item.prefix.slice(depth) : [] });
  }
  return nested;
}

function readValue(field: Field, value: string, nested: Item[], line: number, context: Context): Partial<FieldValues> {
  const { rubric, markup, report } = context;
  const known = (name: string, kind: "control" | "feature"): string => {
    const ids = idsOf(kind === "control" ? controlsOf(rubric.dimensions) : rubric.features);
    if (!ids.includes(toId(name))) report(line, `the ${kind} ${quote(name)}`, expectOneOf(name, ids, `a ${kind} id`));
    return toId(name);
  };
  // Under a bare key each sub-bullet is a value. Under a value they are a remark on it.
  const parts = nested.map(({ text }) => text.replace(/\s+/g, " "));
  const values = value ? [[value, ...parts].join(" — ")] : parts;
  switch (field.kind) {
    case "text": {
      const paragraphs = mendLists(storeItems(nested, markup));
      return {
        [field.property]: parts.length
          ? [asParagraph(markup(value)), ...paragraphs].filter(Boolean).join("\n\n")
          : markup(value),
      };
    }
    case "id":
      return { [field.property]: known(values.join(" "), field.property) };
    case "flag":
      return { confident: /^(yes|true)/i.test(value) };
    case "conflict":
      return {
        conflicts: values.map((text) => {
          const [, name = text, why = ""] = /^`?([\w-]+)`?\s*[:,;.—–-]?\s*(.*)$/.exec(text) ?? [];
          return { control: known(name, "control"), why: markup(why) };
        }),
      };
    case "search":
      return { evidence: values.flatMap((text) => readSearch(text, line, context) ?? []) };
    case "citation":
      return { evidence: values.flatMap((text) => readCitation(text, line, context) ?? []) };
  }
}

export interface Body {
  values: Partial<FieldValues> & Pick<FieldValues, "conflicts" | "evidence">;
  /** All that is no field, in order. Those that were meant as one are `unread` too. */
  rest: Item[];
  unread: Set<Item>;
}

/** `commented` has the lines on which a comment stood: there, a bare key is a blank to fill in. */
export function readFields(
  items: readonly Item[],
  owner: Owner,
  context: Context,
  commented: ReadonlySet<number>,
): Body {
  const { values, rest, unread }: Body = { values: { conflicts: [], evidence: [] }, rest: [], unread: new Set() };
  const keys = fieldsUnder(owner).map(({ key }) => key);
  const seen = new Map<Field, boolean>();
  let belowHeading = false;
  let next = 0;
  for (const [index, item] of items.entries()) {
    if (index < next) continue;
    belowHeading ||= item.kind === "heading";
    const { line, text } = item;
    const listed = isListed(item);
    const split = item.kind === "paragraph" && splitField(text);
    const field = split && split.field?.under.includes(owner) && split.field;
    // Prose under a dimension may well begin "Evidence: …". Only in a list is that a field.
    if (!split || (!listed && owner === "dimension") || !(field || (listed ? looksLikeField(text) : split.field))) {
      rest.push(item);
      continue;
    }
    const { typed, value } = split;
    let exact = EXACT.test(text) && (owner === "dimension" || !belowHeading) && item.prefix.at(-1) !== INDENT;
    const complain: Report = (...problem) => {
      (exact ? context.report : context.warn)(...problem);
      unread.add(item);
    };
    const nested = field && field.kind !== "id" && field.kind !== "flag" ? nestedUnder(items, index, value) : [];
    if (!field) {
      exact &&= listed && (owner !== "dimension" || nearest(typed, [...keys, "Enable"]) !== undefined);
      if (exact || split.field || owner !== "dimension")
        complain(line, `the key ${quote(typed)}`, expectOneOf(typed, keys, "a key that belongs here"));
    } else if (!value && !nested.length) {
      if (commented.has(line)) continue;
      complain(line, `an empty ${field.key}`, "a value after the colon");
    } else if (seen.has(field)) {
      exact &&= Boolean(seen.get(field));
      complain(line, `a second ${field.key}`, `one ${field.key} under each heading`);
    } else if (field.kind === "citation" && !(value ? [value] : nested.map((part) => part.text)).every(namesAPlace)) {
      exact = false;
      complain(line, `the evidence ${quote(value || text)}`, "a path first, such as src/agent.py:88-90");
    } else {
      const { conflicts, evidence, ...single } = readValue(field, value, nested, line, {
        ...context,
        report: complain,
      });
      if (!unread.has(item)) {
        values.conflicts.push(...(conflicts ?? []));
        values.evidence.push(...(evidence ?? []));
        if (!conflicts && !evidence) seen.set(field, exact);
        Object.assign(values, single);
        next = index + 1 + nested.length;
        continue;
      }
    }
    rest.push(item);
  }
  return { values, rest, unread };
}
