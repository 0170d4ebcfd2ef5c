// A chart on the floor: dice and labels that the back row can read, things to lay on its cells, and posters.
#import "style.typ": *
#show: printout

#let centred(..parts) = block(height: 100%, width: 100%, align(center + horizon, stack(spacing: 9mm, ..parts)))
#let huge(size, body) = text(size, weight: "bold", body)
#let poster(title, body) = page({
  set par(leading: 0.45em)
  block(width: 100%, inset: (y: 6mm), align(center, heading(text(48pt, title))))
  block(height: 1fr, width: 100%, text(26pt, body))
})
#let listed(rows) = grid(columns: (68mm, 1fr), rows: (1fr,) * rows.len(), align: horizon, stroke: (top: hair), ..for (art, name, said) in rows {
  (show-picture(art, 54mm), par(spacing: 0.7em, huge(40pt, name)) + par(spacing: 0.7em, tied(said)))
})

#page({
  set text(14pt)
  heading(data.title)
  v(4mm)
  enum(spacing: 1.1em, ..words.carpet-steps.split("\n").map(tied))
  v(6mm)
  align(center, show-picture(data.floor, 120mm))
})

#for (face, it) in data.dice.enumerate(start: 1) {
  page(centred(show-picture(it.art, 180mm), huge(72pt, it.name)))
}

#page(grid(columns: (1fr, 1fr), rows: (270mm / 2,), stroke: cut, align: center + horizon, ..data.labels.map(huge.with(300pt))))
#page(grid(columns: 1fr, rows: (270mm / 2,), stroke: cut, align: center + horizon, ..data.things.map(it => show-picture(it, 130mm))))
#page(centred(show-picture(data.ship, 175mm)))

#poster(words.poster-dice, listed(data.dice.zip(words.poster-meanings.split("\n")).map(((it, said)) => (it.art, it.name, said))))
#poster(words.poster-sides, {
  let side(face) = stack(spacing: 5mm, show-picture(data.dice.at(face - 1).art, 42mm), huge(30pt, data.dice.at(face - 1).name))
  set align(center + horizon)
  grid(columns: (1fr, 90mm, 1fr), side(1), stack(spacing: 5mm, huge(30pt, words.bow.trim(":")), show-picture(data.ship, 86mm)), side(3))
  v(10mm)
  words.poster-sides-note.split("\n").map(line => par(tied(line))).join()
})
#poster(words.roles, listed(data.roles.map(it => (it.art, it.name, it.text))))
