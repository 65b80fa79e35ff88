export { placeParagraph } from "./place";
export { type Suggestion, suggestRating } from "./rate";
