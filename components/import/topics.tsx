import type { ReactNode } from "react";
import type { Dimension } from "@/lib/model/schema";

/** Stands in for the mapping until there is a text. */
export function Topics({ dimensions }: { dimensions: readonly Dimension[] }): ReactNode {
  return (
    <section className="ruled mt-8">
      <h2>What a review covers</h2>
      <p className="text-muted">
        Answer these in any order, in your own words. A topic that you leave out is shown as not assessed.
      </p>
      <dl className="mt-4 grid gap-x-8 text-sm sm:grid-cols-2 xl:grid-cols-5">
        {dimensions.map(({ id, name, question }) => (
          <div key={id} className="border-t py-3">
            <dt className="font-semibold">{name}</dt>
            <dd className="text-muted">{question}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
