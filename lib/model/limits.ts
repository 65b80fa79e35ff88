export const FORMAT_VERSION = 1;

export const LIMITS = {
  fileBytes: 1024 * 1024,
  paragraphCharacters: 20_000,
  nesting: 20,
  assessments: 5_000,
  sourceFiles: 100_000,
} as const;

export const STALE_AFTER_DAYS = 180;
