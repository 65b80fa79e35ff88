#import "parts.typ": *
#import "first-page.typ": first-page
#let data = json(bytes(sys.inputs.data))

#set document(title: data.title, author: "ByDefault")
#set text(font: sans, fallback: false, size: 8.8pt, fill: ink, lang: "en", region: "gb", hyphenate: false)
#set par(leading: 5pt, spacing: 8pt)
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

#first-page(data)

#if data.risks.len() > 0 [
  = Risky defaults
  #block(sticky: true, below: 8pt, text(fill: muted)[Each is on by default, and makes you less safe.])
  #for risk in data.risks {
    entry([*#rich(risk.title)* \ #risk-sign(risk.severity) #if risk.severity == "high" [High] else [Medium]], risk.body)
  }
]

#for dimension in data.dimensions [
  = #dimension.name
  #block(sticky: true, below: 9pt)[#text(size: 10pt, badge(dimension.grade, label: dimension.label)) \ #small(dimension.about)]
  #paragraphs(dimension.paragraphs)
  #if dimension.basis.len() > 0 { par(text(fill: muted, rich(dimension.basis))) }
  #evidence(dimension.evidence)
  #v(9pt, weak: true)
  #for finding in dimension.findings {
    entry([*#finding.name* #if finding.key { small[key] } \ #badge(finding.grade)], finding.body)
  }
  #if dimension.unrated.len() > 0 { block(above: 8pt, small[Not assessed as single controls: #dimension.unrated.join(", ").]) }
  #if dimension.notes.len() > 0 [
    == Supporting notes
    #small(paragraphs(dimension.notes))
  ]
]

#if data.unmapped.len() > 0 [
  = Other notes
  #paragraphs(data.unmapped)
]

= Hardening plan
#block(sticky: true, text(fill: muted)[In priority order. Leave out the items for features that you do not use, and try each setting before you rely on it.])
#for step in data.plan.filter(step => step.items.len() > 0) [
  == #step.title
  #for item in step.items {
    entry(
      grid(
        columns: (12pt, 1fr),
        pdf.artifact(square(size: 6.5pt, stroke: 0.6pt + muted)),
        [*#rich(item.title)* \ #small[#item.status#if item.feature != none [ \ Feature: #item.feature]]],
      ),
      item.body,
    )
  }
]

#block(breakable: false, above: 22pt)[
  = Method in brief
  #table(columns: (43mm, 1fr), ..data.ratings.map(rating => (badge(rating.grade), rating.meaning)).flatten())
  #for rule in data.rules { par(rule) }
  #for section in data.method [
    == #section.title
    #paragraphs(section.paragraphs)
  ]
]
