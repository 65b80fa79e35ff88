const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? "";

/** Pages use plain links, not Next's: its prefetching would load every target's JavaScript, and fails on some hosts. */
export function href(route: string): string {
  return BASE_PATH + route;
}
