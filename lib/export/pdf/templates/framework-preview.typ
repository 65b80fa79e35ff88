#import "style.typ": *
#let data = json(bytes(sys.inputs.data))
#show: preview

#v(12pt)
#text(weight: 600)[ByDefault] #text(fill: muted)[· Security controls]
#v(34pt)
#text(size: 54pt, weight: 600, data.name)
#v(26pt)
#text(fill: muted, data.edition)
#v(1fr)
#grid(
  columns: (1fr, 1fr),
  column-gutter: 24pt,
  row-gutter: 6pt,
  ..data.dimensions.map(dimension => block(
    fill: rgb(style.grades.at(dimension.grade).tint),
    width: 100%,
    height: 62pt,
    inset: (x: 18pt),
    align(horizon, grid(columns: (200pt, 1fr), dimension.name, text(size: if dimension.label.len() > 20 { 18pt } else { 26pt }, badge(dimension.grade, label: dimension.label)))),
  )),
)
