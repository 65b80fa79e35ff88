"use client";

import { useRef, useState, type ReactNode } from "react";
import type { Given } from "@/lib/scan/versions";
import { TRYING_AGAIN } from "../site/load";
import { useFileDrop } from "../site/use-file-drop";
import { FileButton } from "../ui/file-button";
import { Notice } from "../ui/notices";
import { Sightings } from "./sightings";
import { type Findable, useSurvey } from "./use-survey";

export function Lockfile({ frameworks }: { frameworks: Findable[] }): ReactNode {
  const [files, setFiles] = useState<Given[] | null>(null);
  const outcome = useSurvey(files, frameworks);
  const box = useRef<HTMLTextAreaElement>(null);
  const readFiles = (given: File[]): void => {
    setFiles(given.map((content) => ({ name: content.name, content })));
    // A file can be dropped far down the page, out of sight of the answer.
    box.current?.scrollIntoView({ block: "nearest" });
  };
  const readText = (): void => setFiles([{ name: "the pasted text", content: new Blob([box.current?.value ?? ""]) }]);
  const dragging = useFileDrop(readFiles);

  return (
    <div className="mb-5 max-w-3xl border-b pb-4 print:hidden">
      <div className="needs-script">
        <label htmlFor="lockfile" className="font-semibold">
          Your lockfile
        </label>
        <p id="lockfile-use" className="text-muted text-sm">
          Drop or paste it to open the plan for your version. It is read in your browser, and is not sent anywhere.
        </p>
        <textarea
          id="lockfile"
          ref={box}
          aria-describedby="lockfile-use"
          className={`field mt-1.5 block h-24 w-full p-3 font-mono text-[0.8125rem] sm:h-18 ${dragging ? "bg-wash outline-2 outline-dashed" : ""}`}
          placeholder="uv.lock, poetry.lock, requirements.txt, pyproject.toml, package-lock.json, pnpm-lock.yaml, yarn.lock or package.json"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onInput={({ nativeEvent }) => nativeEvent.inputType === "insertFromPaste" && readText()}
        />
        <div className="mt-2 mb-3 flex flex-wrap gap-2">
          <FileButton onFiles={readFiles} />
          <button type="button" className="button" onClick={readText}>
            Read the text
          </button>
        </div>
        <div role="status" className="wrap-anywhere">
          {outcome === "reading" && <Notice>Reading…</Notice>}
          {outcome === "unloaded" && <Notice>The reader for this file could not be loaded. {TRYING_AGAIN}</Notice>}
          {outcome && typeof outcome === "object" && <Sightings survey={outcome} />}
        </div>
      </div>
      <p className="text-muted running text-sm">
        To check the code itself, run <code>bydefault scan</code> on your project.
      </p>
    </div>
  );
}
