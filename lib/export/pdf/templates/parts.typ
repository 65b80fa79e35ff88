// The pieces that the report's pages are made of.
#import "style.typ": *

#let rich(runs) = for run in runs {
  // An empty box is a place to break that leaves no character in the text.
  let body = if "children" in run { rich(run.children) } else { run.parts.map(part => [#part]).join(box()) }
  if run.kind == "code" { text(font: ("IBM Plex Mono", sans), size: 0.92em, weight: 400, ligatures: false, body) }
  else if run.kind == "strong" { strong(body) }
  else if run.kind == "emphasis" { emph(body) }
  else if run.kind == "struck" { strike(body) }
  else if "href" in run { link(run.href, underline(stroke: 0.4pt + muted, offset: 1.8pt, body)) }
  else { body }
}

#let paragraphs(all) = for part in all {
  if type(part) == array { par(rich(part)) }
  else if "rows" in part {
    let columns = calc.max(1, ..part.rows.map(row => row.len()))
    let cells(row) = range(columns).map(index => rich(row.at(index, default: ())))
    table(columns: columns, align: left, ..part.rows.map(cells).flatten())
  }
  else if part.marker == none { block(stroke: (left: hairline), inset: (left: 6pt, y: 1pt), paragraphs(part.blocks)) }
  else { list(marker: part.marker, paragraphs(part.blocks)) }
}
#let small(body) = text(size: 7.5pt, fill: muted, body)

#let facts(rows, width: 19mm) = if rows.len() > 0 {
  block(above: 8pt, below: 6pt, grid(
    columns: (width, 1fr),
    row-gutter: 6pt,
    ..rows.map(row => (text(fill: muted, row.label), rich(row.text))).flatten(),
  ))
}

#let evidence(lines) = if lines.len() > 0 {
  set text(size: 7pt, fill: muted)
  set par(leading: 3.6pt, spacing: 4.6pt)
  block(above: 7pt, paragraphs(lines))
}

#let observation(lines) = if lines.len() > 0 {
  set text(size: 7.5pt)
  set par(leading: 3.8pt, spacing: 4.8pt)
  block(above: 8pt, width: 100%, stroke: (left: 0.8pt + muted), inset: (left: 6pt, y: 1pt), paragraphs(lines))
}

// A ruled row. It stays on one page, unless it is so long that this would leave a hole or run off the page.
#let entry(head, body) = block(
  breakable: body.long,
  width: 100%,
  stroke: (top: hairline),
  inset: (y: 7pt),
  spacing: 0pt,
  grid(columns: (38mm, 1fr), column-gutter: 5mm, head, paragraphs(body.paragraphs) + facts(body.facts) + observation(body.observation) + evidence(body.evidence)),
)

// Drawn line by line, since PDF viewers render a small tiling pattern coarsely.
#let bar(grade, width, height) = box(width: width, height: height, fill: rgb(style.grades.at(grade).bar), clip: true, {
  let cut(start, end) = place(line(start: start, end: end, stroke: 0.7pt + white.transparentize(25%)))
  for step in range(int((width + height) / 4pt) + 1) {
    let x = step * 4pt
    if grade.ends-with("partial") { cut((x - height, height), (x, 0pt)) }
    if grade == "not-assessed" { cut((x, 0pt), (x, height)) + cut((0pt, x), (width, x)) }
  }
})

// The bar repeats the figures under it, so a screen reader passes over it.
#let gap-chart(gap) = {
  let shown = style.grades.keys().filter(grade => gap.counts.at(grade) > 0)
  block(layout(size => pdf.artifact(stack(
    dir: ltr,
    spacing: 1pt,
    ..shown.map(grade => bar(grade, (size.width - (shown.len() - 1) * 1pt) * gap.counts.at(grade) / gap.counts.values().sum(), 16pt)),
  ))))
  block(above: 7pt, below: 9pt, text(size: 7.5pt, grid(
    columns: (1fr, 1fr),
    row-gutter: 4.5pt,
    ..shown.map(grade => [#box(baseline: 1pt, pdf.artifact(bar(grade, 10pt, 7pt)))#h(1pt) #gap.counts.at(grade) #lower(style.grades.at(grade).label)]),
  )))
  table(columns: (1fr, auto), align: (left, right), ..gap.figures.map(((name, figure)) => (name, strong(figure))).flatten())
}
