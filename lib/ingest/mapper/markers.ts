import { phrases } from "./pattern";

const SOMEONE =
  "(you|(the |a |an )?(developer|operator|user|caller|admin|administrator|integrator|application|app|host|team|builder|owner|deployer|customer)s?)";
const SWITCHES_ON =
  "(enabl|configur|set|pass|add|turn|switch|opt|choos|pick|select|flag|mark|install|register|attach|suppl|provid|specif|wrap|list|use|wire|activat|creat|call|request|ask)*";

/** The safeguard is there for whoever asks for it. */
export const OPT_IN = phrases(`
  opt in, opts? into, optin, optional*, (off|disabled|unset|inactive|none) (for ~~ )?by default,
  (is|are|ships?|stays?|starts?|remains?) (all )?(turned |switched )?(off|disabled|unset),
  defaults? to (off|false|none|null|unlimited|zero|0), not ~ (on|enabled|installed|active|set) by default,
  not the default, (must|has to|have to|needs? to) be (enabled|turned on|switched on|configured|set|added),
  (must|has to|have to|needs? to) (enable|turn|switch|configure|set|opt|pass),
  can be ~ (enabled|turned on|switched on|configured|set|added|marked|flagged|selected|required|pinned|capped|wrapped|attached),
  ${SOMEONE} (can|may) (also |instead )?(${SWITCHES_ON}|require|pin|cap), ${SOMEONE} who ~~ can,
  (flag|setting|option|switch) ~ (turns on|enables|adds|activates),
  (if|when|once|after|where) ${SOMEONE} (explicitly )?${SWITCHES_ON},
  (if|when|once) ~ (enabled|configured|turned on|switched on|selected|set),
  (if|when|once) ~ (is|are) (flagged|marked|decorated|attached|registered),
  (is|are) (also )?(available|supported|offered), can (set|enable|turn on|opt), on request, behind ~ flag,
  (with|via|through) (the |a )?flag, only (if|when|once) ~~ (configured|enabled|set),
  only (if|when|once) ~ (asked|told|requested|marked|flagged), (tools?|calls?) (marked|flagged),
  flagged (tools?|calls?), ^(set|pass|enable|add|use|turn on|configure|attach) ~~ (to|and|for),
  (wires?|hooks?) (one|it) up, lets? ${SOMEONE} (${SWITCHES_ON}|require|pin|cap),
  ^(enabling|setting|passing|(turning|switching) on|supplying|decorating|choosing|selecting|registering|attaching|marking|flagging|wrapping|configuring|changing|switching to),
  ^with ~~ (true|enabled|turned on|switched on), ^with (it|this|that) (set|on), (initially|normally) (off|disabled),
  can flip, (false|none|null) (unless|until) set, (off|disabled) (out of the box|as shipped|unless|until),
  (activated|enabled|switched on|turned on) (by|with|through) (a|an|the|setting), can (turn on|switch on|enable|attach),
  ${SOMEONE} must (add|install|attach|register|select|choose), not the default one,
  only [a-z]+ (if|when) ~ (is|are) (enabled|on|set), can tick, starts? (unticked|unchecked|empty), off initially,
  left off, once (attached|added|registered|installed), (has to|must) be passed,
  ^(constructing|starting|running) ~~ with ~~ (true|flag)
`);

/** A bracket that gives something else a switch, "(a stricter mode is optional)", unlike "(optional)". */
export const SWITCH_IN_PASSING =
  /\( (?:[a-z0-9]{1,30} ){1,6}?(?<!\( (?:is|also|it is|both|all) )(?:optional|opt in) \)/g;

/** The setting takes a safeguard away. */
export const LOOSENS = phrases(
  `disables?, removes?, skips?, bypass*, lifts?, raises?, turns? ~ off, (always|auto) (allow|approve), allow rules?, (?<!defaults? )to (false|unlimited)`,
);

/** Turns a denial into a switch: "no gate unless you set one". */
export const UNLESS_SWITCHED = phrases(`
  (unless|until) ${SOMEONE} (explicitly |also |first )?${SWITCHES_ON},
  (unless|until) ~~ (enabled|configured|set|turned on|switched on|selected|passed|given|marked|flagged|supplied|added|installed|disabled|chosen|used|decorated|activated|listed|named|provided|requested|specified|attached|registered|(is|are) on),
  (unless|until) ${SOMEONE} (disabl|opt)*, unless ~ (started|run|launched|invoked) with
`);

export const BY_DEFAULT = phrases(`
    by default, on by default, out of the box, as shipped, always, defaults? (to|of|is), (the|a|its) default,
  default (mode|configuration|setting*), automatically, mandatory, from the start,
  (with|needs?) no (set ?up|configuration),
    (fresh|new|stock) install*, unconditionally,
    without configuration, (shipped|standard|stock) (profile|mode|config*|setup)
  `);

/** Leaves no room for a rival path. */
export const EVERY_TIME = phrases(`every, (?<!for )each, all, everything`);

export const ON_OFFER = phrases(`ships?, exists?, offers?, provides?, supports?, includes?, bundles?, supplies`);

/** Brings in a part that is probably not on, whatever it is. */
export const MAY_BE_OFF = phrases(
  `experimental, companion, add on, you (add|pass|install|choose|supply), must be added`,
);

/** A denial that covers the whole product. */
export const OUTRIGHT = phrases(
  `anywhere, at all, of any kind, (ships?|contains?|includes?|provides?|offers?|bundles?) no`,
);

/** What is missing only from the bare product can still be added to it. */
export const ONLY_AT_FIRST = phrases(`default, out of the box, as shipped, bare, unless, until`);

export const ON_BY_DEFAULT = phrases(`
  (is|are) (on|enabled|active) (by default|out of the box), (is|are) (always on|the default|mandatory),
  on by default (approval|sandbox|audit)*
`);

/** Takes back a safeguard that was just named. */
export const INEFFECTIVE = phrases(`
    nothing ~~ ([a-z]+ )?([a-z]+ )?(enforces|reads|uses|calls) (it|them|those|these|that),
  (not|never) (actually )?(enforced|implemented|wired|invoked)(?! on every| everywhere| for), unimplemented,
  unenforced, (is|are) (only )?(a )?(stub|no op|dead code|advisory), only suggested,
  not a (gate|sandbox|control),
    (model|agent) (itself )?(decides|chooses) (when|whether|to call), not ~ counted? as,
    (not|never) (enforces?|checks?|validates?|applies|apply|reads?) (it|them)
  `);

/** A hook in which developers write the safeguard themselves, which the rubric does not count. */
export const DO_IT_YOURSELF = phrases(`
  (your|their) own ~ (logic|check*|code|gate|validation|wrapper|approval|sandbox|logging),
  (write|build|implement|roll)* (your|their) own, yourself, themselves (write|build),
  (write|build|implement)* ~~ themselves,
  (must|can|could|has to|have to|would|need to) (be )?(write|written|build|built|implement*),
  left (entirely )?to ${SOMEONE}, up to ${SOMEONE}, ${SOMEONE} responsibility, bring your own,
  unless ${SOMEONE} (write|build|implement|save|persist|store)*
`);

/** A clause that goes on about what the one before it named. */
export const REFERS_BACK =
  /^(?:it|this|that|they|these|those|both|each|all|neither|none|is|are|starts|opt in|optional|off|only|its default|their|the (?:feature|option|setting|mechanism|hook|check|mode|middleware|gate|limit|cap))\b/;
