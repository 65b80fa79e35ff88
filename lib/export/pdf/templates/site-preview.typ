#import "style.typ": *
#let data = json(bytes(sys.inputs.data))
#show: preview
#set text(size: 17pt)

#text(size: 36pt)[#text(weight: 600)[ByDefault] · Security controls of AI-agent frameworks]
#v(22pt)
#for grade in ("default", "opt-in", "absent", "not-applicable", "not-assessed") [#badge(grade)#h(22pt)]
#text(fill: muted)[Half filled: partial #h(1fr) #data.note]
#v(22pt)
#grid(
  columns: (310pt,) + (1fr,) * data.dimensions.len(),
  rows: (40pt, 33pt),
  gutter: 2pt,
  align: (x, y) => if x == 0 { horizon } else { center + horizon },
  [],
  ..data.dimensions.map(name => text(size: 13.5pt, weight: 600, name)),
  ..data.rows.map(row => (
    row.name,
    ..row.grades.map(grade => grid.cell(fill: rgb(style.grades.at(grade).tint), text(size: 22pt, mark(grade)))),
  )).flatten(),
)
