export { aliasesFor } from "./aliases";
export { isManifest, MANIFEST_BYTES } from "./kinds";
export type { Manifest } from "./manifest";
export { pinFor, type Pin } from "./pin";
export { readManifest } from "./read";
export { type Given, type Sighting, survey, type Survey } from "./survey";
