#import "parts.typ": *
#import "first-page.typ": first-page
#import "appendices.typ"
#let data = json(bytes(sys.inputs.data))

#set document(title: data.title, author: "ByDefault")
#set text(font: sans, fallback: false, size: 8.6pt, fill: ink, lang: "en", region: "gb", hyphenate: false)
#set par(leading: 4.6pt, spacing: 7pt)
#set strong(delta: 200)
#set table(stroke: (x, y) => (bottom: hairline), inset: (x: 0pt, y: 4pt))
#set page(
  paper: "a4",
  margin: (x: 18mm, top: 16mm, bottom: 20mm),
  footer: context small[#data.footer #h(1fr) Page #counter(page).display() of #counter(page).final().first()],
)
#show title: set text(size: 21pt, weight: 600)
#show heading: set text(weight: 600)
#show heading.where(level: 1): set text(size: 13pt)
#show heading.where(level: 1): set block(above: 22pt, below: 7pt, width: 100%, stroke: (top: 0.8pt + ink), inset: (top: 7pt))
#show heading.where(level: 2): set text(size: 10.5pt)
#show heading.where(level: 2): set block(above: 14pt, below: 7pt)

#let has-standards = data.standards.lists.len() > 0
#let has-evidence = data.evidence.groups.len() > 0
#first-page(data, (
  ("Plan", <plan>),
  ("Findings", <findings>),
  ..if has-standards { (("Standards", <standards>),) },
  ("Method", <method>),
  ..if has-evidence { (("Evidence", <evidence>),) },
))

= Hardening plan <plan>
#intro[Leave out the items for features that you do not use, and try each setting before you rely on it. A risky default is on by default, and makes you less safe. #data.plan.warnings.join(" ")]
#for section in data.plan.sections [
  == #section.title
  #for item in section.items {
    entry(
      grid(
        columns: (11pt, 1fr),
        pdf.artifact(square(size: 6pt, stroke: 0.6pt + muted)),
        [#strong[#item.number. #rich(item.title)]#task-label(item.number) \ #small[#item.status#if item.feature != none [ \ #item.feature]]],
      ),
      item.body,
    )
  }
]

= Findings <findings>
#if data.howKnown != none { intro[#data.howKnown A number leads to its item in the plan, which has the setting.] }
#for dimension in data.dimensions [
  == #dimension.name
  #block(sticky: true, below: 7pt)[#badge(dimension.grade, label: dimension.label) #h(5pt) #text(fill: muted, dimension.question)]
  #paragraphs(dimension.paragraphs)
  #if dimension.basis.len() > 0 { par(text(fill: muted, rich(dimension.basis))) }
  #v(8pt, weak: true)
  #for finding in dimension.findings {
    let remarks = finding.flags + if finding.task != none { (task-link(finding.task)[no.~#finding.task],) }
    entry([*#finding.name* #if finding.key { small[key] } \ #badge(finding.grade) #text(size: 6.8pt, fill: muted, remarks.join(", "))], finding.body)
  }
  #if dimension.unrated.len() > 0 { block(above: 8pt, small[Not assessed as single controls: #dimension.unrated.join(", ").]) }
  #if dimension.notes.len() > 0 [
    === Supporting notes
    #small(paragraphs(dimension.notes))
  ]
]

#if data.unmapped.len() > 0 [
  == Other notes
  #paragraphs(data.unmapped)
]

#if has-standards [
  = Appendix: standards <standards>
  #appendices.standards(data.standards)
]

= Appendix: basis and method <method>
#appendices.method(data)

#if has-evidence [
  = Appendix: evidence <evidence>
  #appendices.evidence(data.evidence)
]
