import type { ReactNode } from "react";
import { href } from "../site/address";

export function NoHistory(): ReactNode {
  return (
    <div className="ruled running max-w-3xl">
      <p className="text-[1.0625rem]">No framework on this site has been run on more than one release.</p>
      <p className="text-muted mt-2">
        No change is known, which does not mean that none was made. This page lists them once a framework’s folder,{" "}
        <code>observations/SLUG/</code>, holds the lab’s records of its assessed release and of another.{" "}
        <code>bydefault history</code> writes those of past releases.{" "}
        <a className="link" href={href("/method/#past-releases")}>
          How past releases are run
        </a>
      </p>
    </div>
  );
}
