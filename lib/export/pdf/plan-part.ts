/** The report's hardening plan, and the first things to do, with which its first page ends. */
import { itemStatus, STEPS, type PlanItem } from "../../analysis/plan-item";
import type { PlanView } from "../../analysis/plan-view";
import { settingOf } from "../../analysis/settings-once";
import { controlsOf } from "../../model/rubric";
import type { Assessment, Control, Rubric } from "../../model/schema";
import { sentence } from "../../model/wording";
import { entryBody } from "./entry";
import { rich, richParagraphs } from "./rich-text";

/** Items are numbered, so that paper can refer to them. Null where the plan has no such item. */
export function planNumber({ items }: PlanView, test: (item: PlanItem) => boolean): number | null {
  return items.findIndex(test) + 1 || null;
}

function headOf(item: PlanItem, plan: PlanView, { features }: Rubric): object {
  return {
    number: planNumber(plan, ({ id }) => id === item.id),
    title: rich(item.title),
    step: STEPS[item.step],
    status: itemStatus(item),
    feature: features.find(({ id }) => id === item.feature)?.name ?? null,
  };
}

export function planPart(plan: PlanView, rubric: Rubric): object {
  return {
    warnings: plan.warnings,
    sections: plan.sections.map(({ title, items }) => ({
      title,
      items: items.map((item) => ({
        ...headOf(item, plan, rubric),
        body: entryBody(
          "",
          item.facts.filter(({ background }) => !background),
        ),
      })),
    })),
  };
}

function withoutSetting({ step, test }: PlanItem, control: Control | undefined): string {
  if (step === "switch-on") return `The assessment names no setting. Done when: ${test}`;
  return step === "find-out" || !control ? test : control.build;
}

export function firstThingsPart(plan: PlanView, { riskyDefaults }: Assessment, rubric: Rubric): object[] {
  const items = plan.sections.find(({ id }) => id === "first")?.items ?? [];
  return items.map((item) => {
    const risk = item.severity && riskyDefaults.find(({ id }) => id === item.id);
    const control = controlsOf(rubric.dimensions).find(({ id }) => id === item.control);
    return {
      ...headOf(item, plan, rubric),
      why: richParagraphs(
        risk ? `${risk.effect}${risk.when ? ` When: ${sentence(risk.when)}` : ""}` : (control?.why ?? ""),
      ),
      action: rich(settingOf(item) ?? withoutSetting(item, control)),
    };
  });
}
