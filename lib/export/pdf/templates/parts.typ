// The pieces that the report's pages are made of.
#import "style.typ": *

#let rich(runs) = for run in runs {
  // An empty box is a place to break that leaves no character in the text.
  let body = run.parts.map(part => [#part]).join(box())
  if run.kind == "code" { text(font: ("IBM Plex Mono", sans), size: 0.92em, weight: 400, ligatures: false, body) }
  else if run.kind == "strong" { strong(body) }
  else if run.kind == "emphasis" { emph(body) }
  else if "href" in run { link(run.href, underline(stroke: 0.4pt + muted, offset: 1.8pt, body)) }
  else { body }
}

#let paragraphs(all) = for runs in all { par(rich(runs)) }
#let small(body) = text(size: 7.5pt, fill: muted, body)

#let facts(rows, width: 17mm) = if rows.len() > 0 {
  block(above: 6pt, below: 6pt, grid(
    columns: (width, 1fr),
    row-gutter: 5pt,
    ..rows.map(row => (text(fill: muted, row.label), rich(row.text))).flatten(),
  ))
}

#let evidence(lines) = if lines.len() > 0 {
  set text(size: 7pt, fill: muted)
  set par(leading: 3.6pt, spacing: 4.6pt)
  block(above: 7pt, paragraphs(lines))
}

// A ruled row. It stays on one page, unless it is so tall that this would leave a hole or run off the page.
#let entry(head, body) = context {
  let row = grid(columns: (38mm, 1fr), column-gutter: 5mm, head, body)
  let tall = measure(row, width: 174mm).height > 90mm
  block(breakable: tall, width: 100%, stroke: (top: hairline), inset: (y: 7pt), spacing: 0pt, row)
}

#let bar-fill(grade) = {
  let colour = rgb(style.grades.at(grade).bar)
  let cut(start, end) = place(line(start: start, end: end, stroke: 0.7pt + white))
  let lines = if grade.ends-with("partial") { cut((-1pt, 5pt), (5pt, -1pt)) }
    else if grade == "not-assessed" { cut((0pt, 2pt), (4pt, 2pt)) + cut((2pt, 0pt), (2pt, 4pt)) }
  if lines == none { colour } else { tiling(size: (4pt, 4pt), place(square(size: 4pt, fill: colour)) + lines) }
}

// The bar repeats the figures under it, so a screen reader passes over it.
#let gap-chart(gap) = {
  let shown = style.grades.keys().filter(grade => gap.counts.at(grade) > 0)
  pdf.artifact(grid(
    columns: shown.map(grade => gap.counts.at(grade) * 1fr),
    column-gutter: 1pt,
    ..shown.map(grade => rect(width: 100%, height: 16pt, fill: bar-fill(grade))),
  ))
  block(above: 7pt, below: 9pt, text(size: 7.5pt, grid(
    columns: (1fr, 1fr),
    row-gutter: 4.5pt,
    ..shown.map(grade => [#box(baseline: 1pt, pdf.artifact(rect(width: 10pt, height: 7pt, fill: bar-fill(grade)))) #gap.counts.at(grade) #lower(style.grades.at(grade).label)]),
  )))
  table(columns: (1fr, auto), align: (left, right), ..gap.figures.map(((name, figure)) => (name, strong(figure))).flatten())
}
