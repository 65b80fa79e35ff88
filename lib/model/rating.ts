export const RATINGS = ["default", "opt-in", "absent", "not-applicable", "not-assessed"] as const;
export type Rating = (typeof RATINGS)[number];
