// Page one, which must stand alone on one page however much the assessment says, and end with what to do first.
#import "parts.typ": *

#let ratings(dimensions) = table(
  columns: (26mm, 1fr, auto),
  inset: (x: 0pt, y: 3.2pt),
  ..dimensions.map(dimension => (
    dimension.short,
    [#badge(dimension.grade, label: dimension.label) #if dimension.unchecked != none { small(dimension.unchecked) }],
    text(size: 7.5pt, dimension.strip.map(mark).join(h(1.5pt))),
  )).flatten(),
)

#let risk-list(data, most) = {
  let risks = data.risks
  set text(size: 8pt)
  set par(leading: 3.6pt)
  if risks.len() == 0 { text(fill: muted, data.noRisks) }
  grid(
    columns: (1fr, 1fr, 1fr),
    column-gutter: 4mm,
    row-gutter: 5pt,
    ..risks.slice(0, calc.min(most, risks.len())).map(risk => {
      let title = task-link(risk.task)[#risk.task. #rich(risk.title)]
      [#risk-sign(risk.severity) #if risk.severity == "high" [*#title* #small[high]] else { title }]
    }),
  )
  if risks.len() > most [And #(risks.len() - most) more in the plan.]
}

#let first-things(items, detail) = {
  set text(size: 8.3pt)
  set par(leading: 4pt, spacing: 5pt)
  if items.len() == 0 { text(fill: muted)[The assessment leaves nothing to turn off, switch on or build.] }
  for (index, item) in items.enumerate() {
    block(spacing: 0pt, width: 100%, stroke: (top: if index > 0 { hairline }), inset: (y: 5pt), grid(
      columns: (5mm, 40mm, 1fr),
      column-gutter: (0mm, 4mm),
      strong(str(item.number)),
      [*#rich(item.title)* \ #small[#item.step#if item.feature != none [ · #item.feature]]],
      {
        if detail > 1 { text(fill: muted, paragraphs(item.why)) }
        if detail > 0 { par(rich(item.action)) } else { text(fill: muted, task-link(item.number)[See the plan.]) }
      },
    ))
  }
}

#let version(data, summary: true, basis: "basis", detail: 2, risks: 24) = {
  block(below: 8pt, title(rich(data.name)))
  block(below: 10pt, text(fill: muted, rich(data.edition)))
  if summary { paragraphs(data.summary) }
  block(above: 9pt, text(size: 7.5pt, facts(data.at(basis), gap: 4.5pt)))
  show heading: set text(size: 10.5pt)
  show heading: set block(below: 5pt)
  block(above: 14pt, grid(
    columns: (1.3fr, 1fr),
    column-gutter: 8mm,
    [= The ten ratings
      #text(size: 8.3pt, ratings(data.dimensions))
      #if data.dimensions.first().strip.len() > 0 { block(above: 5pt, small[The word rates the key control; the marks are all of a dimension's controls.]) }],
    [= #data.gap.title
      #block(above: 9pt, text(size: 8.3pt, gap-chart(data.gap)))],
  ))
  block(above: 14pt)[= Risky defaults
    #block(above: 8pt, risk-list(data, risks))
    #if data.risks.len() > 0 { block(above: 7pt, small[Numbered as in the plan. Those not marked high are medium.]) }]
  block(above: 14pt)[= Do first
    #for warning in data.plan.warnings { par(small(warning)) }
    #first-things(data.first, detail)]
}

// The fullest version that fits. Later pages have all that the shorter ones leave out, but for the summary, which then opens page two.
#let first-page(data, parts) = {
  block(below: 12pt, small[*ByDefault* · Security controls report #h(1fr) #context {
    parts.map(((name, place)) => link(place)[#name #counter(page).at(place).first()]).join(h(9pt))
  }])
  context {
    let fits(options) = measure(version(data, ..options), width: 174mm).height <= 253mm
    let brief = (basis: "briefBasis")
    let options = ((:), brief, (..brief, detail: 1), (..brief, detail: 1, summary: false)).find(fits)
    if options == none { options = (..brief, detail: 0, summary: false, risks: 12) }
    version(data, ..options)
    pagebreak()
    if not options.at("summary", default: true) and data.summary.len() > 0 [
      = Summary
      #paragraphs(data.summary)
    ]
  }
}
