import { useSyncExternalStore } from "react";

/** False in the exported HTML and while React takes it over; true from then on. */
export function useInBrowser(): boolean {
  return useSyncExternalStore(
    () => () => {},
    () => true,
    () => false,
  );
}
