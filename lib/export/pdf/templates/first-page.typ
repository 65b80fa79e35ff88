// Page one, which must stand alone on one page however much the assessment says.
#import "parts.typ": *

#let ratings(dimensions) = table(
  columns: (26mm, 1fr, auto),
  ..dimensions.map(dimension => (
    dimension.short,
    [#badge(dimension.grade, label: dimension.label) #if dimension.unchecked != none { small(dimension.unchecked) }],
    text(size: 7.5pt, dimension.strip.map(mark).join(h(1.5pt))),
  )).flatten(),
)

#let risk-list(risks, explained) = {
  let most = 24
  if risks.len() == 0 { text(fill: muted)[None is recorded, which does not show that there is none.] }
  set text(size: 8pt)
  set par(leading: 4.2pt)
  grid(
    columns: (1fr, 1fr),
    column-gutter: 8mm,
    row-gutter: 8.5pt,
    ..risks.slice(0, calc.min(most, risks.len())).map(risk => {
      [#risk-sign(risk.severity) *#rich(risk.title)* #text(fill: muted)[(#risk.severity)]]
      if risk.severity in explained [ \ #risk.body.paragraphs.map(rich).join(" ")]
    }),
  )
  if risks.len() > most [And #(risks.len() - most) more, listed next.]
}

#let version(data, explained, whole) = {
  text(fill: muted)[*ByDefault* · Security controls report]
  block(above: 11pt, below: 9pt, title(rich(data.name)))
  block(below: 11pt, text(fill: muted, rich(data.edition)))
  if whole { text(size: 9.5pt, paragraphs(data.summary)) }
  block(above: 11pt, text(size: 8pt, facts(data.facts.filter(row => whole or row.label in ("Version", "Assessed", "Observed", "Evidence")))))
  show heading: set text(size: 11pt)
  block(above: 14pt, grid(
    columns: (1.3fr, 1fr),
    column-gutter: 8mm,
    [= The ten ratings
      #ratings(data.dimensions)
      #if data.dimensions.first().strip.len() > 0 { block(above: 5pt, small[The word rates the key control; the marks are all of a dimension's controls.]) }],
    [= #data.gap.title
      #gap-chart(data.gap)],
  ))
  block(above: 14pt)[= Risky defaults at a glance
    #risk-list(data.risks, explained)]
}

// The fullest version that fits. What the shortest leaves out follows on page two.
#let first-page(data) = context {
  let fitting = (("high", "medium"), ("high",), ())
    .map(explained => version(data, explained, true))
    .find(candidate => measure(candidate, width: 174mm).height <= 260mm)
  if fitting != none { fitting } else { version(data, (), false) }
  pagebreak()
  if fitting == none [
    = Summary and basis
    #paragraphs(data.summary)
    #facts(data.facts, width: 21mm)
  ]
}
