import { useState, type ReactNode } from "react";
import { languagesOf, spokenIn } from "@/lib/analysis/overview";
import { mentions, slugsOf } from "@/lib/analysis/query";
import type { Summary } from "@/lib/analysis/rating-index";
import { toggled } from "../site/use-query";
import { Choice, Menu } from "../ui/menu";

interface Props {
  all: readonly Summary[];
  chosen: readonly Summary[];
  onChange: (slugs: string[]) => void;
}

function Choices({ all, chosen, onChange }: Props): ReactNode {
  const [text, setText] = useState("");
  const slugs = slugsOf(chosen);
  const listed = all.filter(({ name, slug, language }) => mentions([name, slug, language], text));
  const languages = languagesOf(all);
  const sets: [string, readonly Summary[]][] = [
    [text ? "Only these" : "All", listed],
    ["None", []],
    ...(languages.length > 1 ? languages : []).map((language): [string, Summary[]] => [
      language,
      listed.filter((framework) => spokenIn(framework).includes(language)),
    ]),
  ];
  return (
    <>
      <input
        type="search"
        className="field lg:w-96"
        aria-label="Find a framework"
        placeholder="Find a framework"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="my-1 flex flex-wrap border-b pb-1">
        {sets.map(([label, frameworks]) => (
          <button key={label} type="button" className="option link" onClick={() => onChange(slugsOf(frameworks))}>
            {label}
          </button>
        ))}
      </div>
      <div className="max-h-[min(25rem,55dvh)] overflow-y-auto">
        {listed.map(({ slug, name, language }) => (
          <Choice key={slug} checked={slugs.includes(slug)} onChange={() => onChange(toggled(slugs, slug))}>
            <span className="min-w-0 grow">{name}</span>
            <span className="text-muted text-xs">{language}</span>
          </Choice>
        ))}
        {!listed.length && <p className="text-muted p-2 text-sm">No framework matches.</p>}
      </div>
    </>
  );
}

export function FrameworkPicker(props: Props): ReactNode {
  return (
    <Menu label="Frameworks" state={String(props.chosen.length).padStart(String(props.all.length).length, "\u2007")}>
      <Choices {...props} />
    </Menu>
  );
}
