// What the printed games share.
#import "style.typ": *

#let head(title, note) = block(below: 3mm, grid(
  columns: (auto, 1fr),
  gutter: 6mm,
  align: (horizon, horizon + right),
  heading(text(18pt, title)), text(10pt, soft, note),
))
#let spot(width, height, body, stroke: 1pt + soft) = rect(
  width: width,
  height: height,
  radius: 2.5mm,
  inset: 1.5mm,
  fill: white,
  stroke: stroke,
  align(center + horizon, body),
)
#let to-cut(across, width, height, things) = grid(
  columns: (width,) * across,
  rows: height,
  stroke: cut,
  align: center + horizon,
  ..things,
)
#let part(title) = block(above: 4mm, below: 2mm, strong(title))

#let chart-page(chart, below) = page(margin: (x: 8mm), {
  head(chart.name, words.chart-note)
  show-picture(chart.picture, 100%)
  block(above: 3mm, text(10pt)[#words.pirates-note \ #data.pirates.map(it => box[#icon(it.art, 9mm)#it.name]).join(h(4mm))])
  below
})

// The rules of a first game, for a child to read.
#let rule-sheet() = page(margin: (x: 12mm, top: 11mm, bottom: 14mm), {
  set text(15pt)
  set par(leading: 0.6em, spacing: 0.72em)
  block(below: 4mm, heading(text(24pt, words.how-to-play)))
  grid(
    columns: (21mm, 1fr),
    inset: (y: 3.6mm),
    stroke: (top: hair),
    ..for it in data.steps {
      let said = par(text(17pt, strong(it.name))) + it.text.split("\n").map(line => par(tied(line))).join()
      let picture = it.at("picture", default: none)
      if picture != none { said = grid(columns: (1fr, auto), gutter: 3mm, said, show-picture(picture, 40mm)) }
      if it.at("dice", default: false) { said += block(above: 2mm, legend(9mm)) }
      (show-picture(it.art, 18mm), said)
    },
  )
})
