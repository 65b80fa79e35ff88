import { findAll, has, phrases } from "./pattern";

const DOCUMENT =
  "(review|assessment|report|document|write up|analysis|evaluation|note|notes|memo|page|post|section|paragraphs)";
const PRODUCT =
  "(framework|library|sdk|toolkit|platform|cli|assistant|application|app|project|product|orchestrator|harness|package|agent|server|tool|runtime|pipeline|service)";

/** Openings that announce an introduction or a summing-up, whatever topics follow. */
const FRAMING_OPENING = phrases(`
  ^(overall|in (summary|conclusion|short|sum|brief|closing)|to (sum up|summari[sz]e|conclude)|all in all|on balance|taken together|on the whole),
  ^(the )?(summary|conclusions?|verdict|bottom line|tl|introduction|overview|background|executive summary|recommendations?|methodology|disclaimer|next steps|takeaways?|scope|limitations) (:|;),
  ^(in )?(this|these|the following) ~ ${DOCUMENT},
  ^(the|our) (review|assessment|evaluation) (covers|was|is|looks), what follows,
  ^(we|i) (reviewed|assessed|evaluated|looked at|examined|read|recommend|thank|spent), ^(thanks|thank you),
  ^(if|before) you (deploy|adopt|ship), ^(our|my) (advice|recommendation|verdict),
  (ten|10) (dimensions|criteria|areas|categories)
`);

/** Phrases that weigh up a whole product, wherever they stand. */
const STOCKTAKING = phrases(`
  (main|biggest|top|largest|dominant) ~ (gaps|risks?|findings|weaknesses|strengths) (are|is),
  security posture, (the|overall) score, (strong|weak) points are
`);

const DEFINITION = phrases(`
  ^([a-z0-9]+ )?([a-z0-9]+ )?([a-z0-9]+ )?(?<!there |it |this |that )is an? ~~ ${PRODUCT} (for|that|from|by|written|built|which|with|to|maintained)
`);

/** Talk of a project's business, community, set-up or speed, which borrows security words for other meanings. */
const OTHER_BUSINESS = phrases(`
  licen[cs]e[sd]?, stars, contributors?, contributing, contributions?, community, discord, forum, newsletter,
  pricing, subscription, invoice*, funding, founded, startup, employees?, hiring, managers?, meetings?,
  finance, quarter*, marketing, office, expenses?, travel, benchmark*, latency, throughput,
  memory (usage|footprint|leak|consumption), ram, faster, performance, unit tests?, test (suite|coverage),
  flaky, ci (pipeline|job|run)s?, continuous integration, tutorials?, getting started, to install,
  installation (is|takes), release (notes|cadence), changelog, monthly, weekly, roadmap,
  (before|be|are|is) merg*, code (style|review), dark (mode|theme), fonts?, logo, website,
  documentation (is|site), typos?, learning curve, syntax highlighting, migrations?, outages?, last night,
  children, kids, weather, holidays?, football, recipes?, garden*, museum*
`);

/** Security reviews of agents nearly always use one of these words. */
const AGENT_TALK = phrases(`
  agents?, models?, llms?, tools?, mcp, prompts?, by default, default, opt in, (api|provider) keys?, telemetry, hijack*, attacker*, untrusted
`);

export function isFraming(opening: string): boolean {
  return has(opening, FRAMING_OPENING) || has(opening, DEFINITION);
}

export function takesStock(words: string): boolean {
  return has(words, STOCKTAKING);
}

export function isAboutAgents(words: string): boolean {
  return has(words, AGENT_TALK);
}

/** How many signs there are that a paragraph is about something else. */
export function otherBusiness(words: string): number {
  return new Set(findAll(words, OTHER_BUSINESS)).size;
}
