// What most readers will not need, after all that they will.
#import "parts.typ": *

#let standards(data) = {
  intro(data.intro)
  for standard in data.lists {
    heading(level: 2, standard.title)
    block(sticky: true, below: 6pt, small(rich(standard.source)))
    set text(size: 8pt)
    set par(leading: 4pt, spacing: 4.5pt)
    for requirement in standard.requirements {
      ruled-row([#small(requirement.id) \ *#requirement.name*], {
        if requirement.ratings.len() > 0 {
          par(requirement.ratings.map(rating => [#box[#badge(rating.grade):] #rating.controls.join(", ").]).join([ #h(4pt)]))
        }
        par[#if requirement.shortfall != none [*#requirement.shortfall.* ]#text(fill: muted, requirement.rest)]
      })
    }
  }
}

#let method(data) = {
  set text(size: 8pt)
  set par(leading: 4.2pt, spacing: 6.5pt)
  facts(data.basis, width: 21mm)
  heading(level: 2)[The ratings]
  par(data.ratings.map(rating => [#box[#badge(rating.grade):] #lower(rating.meaning).]).join([ #h(4pt)]))
  for rule in data.rules { par(rule) }
  for section in data.method {
    heading(level: 2, section.title)
    paragraphs(section.paragraphs)
  }
}

#let evidence(data) = {
  intro(rich(data.intro))
  set text(size: 6.8pt)
  // Nearly every line begins with a link, and so many rules would bury the text.
  show underline: it => it.body
  set par(leading: 3.2pt, spacing: 3.8pt)
  show heading.where(level: 2): set text(size: 8.5pt)
  show heading.where(level: 2): set block(above: 12pt, below: 6pt)
  columns(2, gutter: 7mm, for group in data.groups {
    heading(level: 2, bookmarked: false, group.name)
    for entry in group.entries {
      block(sticky: true, above: 7pt, below: 3.8pt)[*#rich(entry.name)* #if entry.id != none { text(fill: muted, entry.id) }]
      set par(hanging-indent: 6pt)
      if entry.runs.len() > 0 { par(entry.runs.map(rich).join(" ")) }
      text(fill: muted, paragraphs(entry.lines))
    }
  })
}
