import { normalize } from "./text";
import { DIMENSION_IDS, topicScore } from "./topics";
export function placeParagraph(text: string): string | null {
  const words = normalize(text);
  const [best] = DIMENSION_IDS.map((id) => ({ id, score: topicScore(id, words) })).sort((a, b) => b.score - a.score);
  return best && best.score >= 3 ? best.id : null;
}
