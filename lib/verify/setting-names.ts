import { codeSpans } from "../model/inline";

const LANGUAGE_WORDS = new Set(
  "True False None true false null undefined new await async lambda def return import from const let with as for in if".split(
    " ",
  ),
);

/**
 * The names in a setting that the framework must define: what is called, assigned, a member, a decorator or
 * capitalised. Strings, and bare lower-case words among the arguments, are the reader's own values.
 */
export function settingNames(enable: string): string[] {
  const names = codeSpans(enable).flatMap((code) => {
    if (/^[A-Za-z_]\w*$/.test(code)) return [code];
    const bare = code.replace(/"[^"]*"|'[^']*'|<[^<>]*>/g, '""');
    return [...bare.matchAll(/(?<![\w$])[A-Za-z_$][\w$]*/g)].flatMap(({ 0: name, index }) => {
      const before = bare.slice(Math.max(0, index - 2), index);
      const defined = /^\s?(\(|:|=(?![=>]))/.test(bare.slice(index + name.length, index + name.length + 3));
      return defined || /^[A-Z]/.test(name) || /[^.]\.$|^\.$|(?<!\w)@$|--$/.test(before) ? [name] : [];
    });
  });
  return [...new Set(names)].filter((name) => !LANGUAGE_WORDS.has(name));
}
