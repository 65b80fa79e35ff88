import { expect, test } from "vitest";
import { parseIssuesUrl } from "../../cli/options";
import { correctionAddress } from "./correction-address";

const address = (given) => correctionAddress(parseIssuesUrl(given).href, "kestrel", "step-cap");

test.each(["issues", "issues/", "issues/new", "issues/new/choose"])("a tracker given as …/%s opens the form", (end) => {
  expect(address(`https://example.org/birds/${end}`)).toBe(
    "https://example.org/birds/issues/new?template=correction.yml&title=Correction%3A+kestrel+step-cap&framework=kestrel&control=step-cap",
  );
});

test("a mail has its subject and its four fields, with spaces that a mail program reads", () => {
  const mail = address("mailto:security+agents@example.org");
  expect(mail).toMatch(/^mailto:security\+agents@example\.org\?subject=Correction%3A%20kestrel%20step-cap&body=[^+]+$/);
  expect(new URL(mail).searchParams.get("body").split("\r\n")).toEqual([
    "Framework and version: kestrel",
    "Control: step-cap",
    "The right rating: ",
    expect.stringMatching(/^Evidence/),
  ]);
});

test("the publisher's own fields are kept", () => {
  expect(address("mailto:a@example.org?cc=b@example.org&Subject=Agents")).toMatch(
    /^mailto:a@example\.org\?cc=b@example\.org&Subject=Agents&body=/,
  );
  expect(address("https://example.org/issues?labels=rating")).toContain("/issues/new?labels=rating&template=");
});

test.each(["a@example.org", "mailto:", "mailto://a@example.org", "javascript:alert(1)"])("%s is refused", (given) => {
  expect(() => parseIssuesUrl(given)).toThrow("mailto:security@example.org");
});
