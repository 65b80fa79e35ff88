/** The names in a rule, as patterns for the names of sites. */

function source(glob: string, star: string): string {
  return glob.replace(/\*\*|\*|\{.*?\}|[$.()]/g, (part) => {
    if (part.startsWith("{"))
      return `(?:${part
        .slice(1, -1)
        .split(",")
        .map((each) => source(each, star))
        .join("|")})`;
    return part === "**" ? ".*" : part === "*" ? star : `\\${part}`;
  });
}

function anyModule(modules: readonly string[]): string {
  return `(?:${modules.map((module) => source(module, "[\\w-]*")).join("|")})`;
}

/** Matches these modules and all that is in them. */
export function insideModules(modules: readonly string[]): RegExp {
  return new RegExp(`^${anyModule(modules)}([./]|$)`);
}

/** A library exports one thing under several paths, so a name matches anywhere below its module. */
export function namePattern(names: readonly string[], modules: readonly string[]): RegExp {
  const each = names.map((full) => {
    const [name = "", module] = full.split(":").reverse();
    return `${anyModule(module ? [module] : modules)}(?:[./][\\w./-]*)?\\.${source(name, "[\\w$]*")}`;
  });
  return new RegExp(`^(?:${each.join("|")})$`);
}

/** The words that the text of a file must hold for a name to be used in it. */
export function wordsOf(name: string): RegExp[] {
  const words = name.replace(/\(\)|=$/g, "").split(/\.|\*\*/);
  return words.map((word) => new RegExp(source(word.replace(/^\*/, ""), "[\\w$]*")));
}
