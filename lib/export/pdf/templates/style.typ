// What the report and the preview images share. The ratings' words, shapes and colours come from the rating table.
#let style = json(bytes(sys.inputs.style))
#let ink = rgb("#1b1c1e")
#let muted = rgb("#575b62")
#let hairline = 0.5pt + rgb("#d5d7db")
#let sans = "IBM Plex Sans"

#let shape(path, colour) = box(baseline: 0.06em, pdf.artifact(image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 12 12'><path fill-rule='evenodd' fill='" + colour + "' d='" + path + "'/></svg>"),
  width: 0.85em,
)))

#let mark(grade) = shape(style.grades.at(grade).shape, style.grades.at(grade).ink)
#let risk-sign(severity) = shape(style.risks.at(severity), ink.to-hex())

#let badge(grade, label: none) = {
  let look = style.grades.at(grade)
  text(fill: rgb(look.ink), weight: 600)[#mark(grade)#h(0.4em)#if label == none { look.label } else { label }]
}

#let preview(body) = {
  set page(width: 1200pt, height: 630pt, margin: (x: 64pt, y: 44pt), fill: white)
  set text(font: sans, fallback: false, fill: ink, size: 26pt)
  set par(spacing: 0pt)
  // A block of fixed height keeps it to one page, whatever the names are.
  block(height: 100%, width: 100%, breakable: false, body)
}
