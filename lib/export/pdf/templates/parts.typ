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
    table(columns: columns, column-gutter: 8pt, align: left, ..part.rows.map(cells).flatten())
  }
  else if part.marker == none { block(stroke: (left: hairline), inset: (left: 6pt, y: 1pt), paragraphs(part.blocks)) }
  else { list(marker: part.marker, paragraphs(part.blocks)) }
}
#let small(body) = text(size: 7.5pt, fill: muted, body)

#let intro(body) = block(sticky: true, below: 8pt, text(fill: muted, body))

#let task-label(number) = label("task-" + str(number))
#let task-link(number, body) = link(task-label(number), body)

#let facts(rows, width: 17mm, gap: 5pt) = if rows.len() > 0 {
  block(above: 6pt, below: 6pt, grid(
    columns: (width, 1fr),
    row-gutter: gap,
    ..rows.map(row => (text(fill: muted, row.label), rich(row.text))).flatten(),
  ))
}

#let ruled-row(head, body, breakable: false) = block(
  breakable: breakable,
  width: 100%,
  stroke: (top: hairline),
  inset: (y: 5.5pt),
  spacing: 0pt,
  grid(columns: (44mm, 1fr), column-gutter: 3mm, head, body),
)

// It stays on one page, unless it is so long that this would leave a hole or run off the page.
#let entry(head, body) = {
  set text(size: 8.1pt)
  set par(leading: 4.2pt)
  ruled-row(head, paragraphs(body.paragraphs) + facts(body.facts), breakable: body.long)
}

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
  block(layout(size => pdf.artifact(stack(
    dir: ltr,
    spacing: 1pt,
    ..gap.parts.map(part => bar(part.grade, (size.width - (gap.parts.len() - 1) * 1pt) * part.amount / gap.total, 16pt)),
  ))))
  block(above: 7pt, below: 7pt, text(size: 7.5pt, grid(
    columns: (1fr, 1fr),
    row-gutter: 4.5pt,
    ..gap.parts.map(part => [#box(baseline: 1pt, pdf.artifact(bar(part.grade, 10pt, 7pt)))#h(1pt) #part.amount #lower(style.grades.at(part.grade).label)]),
  )))
  table(
    columns: (1fr, auto, auto),
    align: (left, right, left),
    inset: (x: 0pt, y: 3.2pt),
    ..gap.figures.map(figure => (figure.label, strong(str(figure.full)), if figure.partly > 0 { small[#h(4pt)+#figure.partly partial] })).flatten(),
  )
  if gap.caveat != none { small(gap.caveat) }
}
