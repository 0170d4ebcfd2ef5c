// The game with little to cut: a pencil keeps the coins and the crates, and a table stands in for the cards.
#import "style.typ": *
#import "board.typ": *
#show: printout

#chart-page(data.chart, {
  v(1fr)
  part(words.light-cut)
  to-cut(data.pieces.len(), 22mm, 22mm, data.pieces.map(it => show-picture(it, 21mm)))
})

#page({
  set text(13pt)
  head(words.log, words.log-note)
  part(words.slots)
  grid(columns: (1fr,) * data.slots, gutter: 1.5mm, ..range(data.slots).map(slot => {
    spot(100%, 24mm, text(24pt, soft.lighten(30%), weight: "bold")[#(slot + 1)], stroke: 1.2pt + ink)
  }))
  part(words.log-coins)
  table(columns: (1fr,) * 16, rows: 12mm, align: center + horizon, text(16pt, strong[#data.coins]), ..([],) * 31)
  part(words.log-crates)
  grid(columns: (1fr,) * 3, row-gutter: 4mm, ..data.goods.map(it => {
    block(below: 1.5mm, it.name)
    range(data.stock).map(_ => box(show-picture(it.art, 10mm))).join(h(3.5mm))
  }))
  part(words.log-fate)
  let side = int(calc.sqrt(data.cards.len()))
  let numbered(number) = text(16pt, strong[#(number + 1)])
  table(
    columns: (8mm,) + (1fr,) * side,
    rows: (8mm, 16mm),
    inset: 0.8mm,
    align: center + horizon,
    [], ..range(side).map(numbered),
    ..for (row, cards) in data.cards.chunks(side).enumerate() {
      (numbered(row), ..cards.map(it => grid(
        columns: (10mm, 1fr), gutter: 1mm, align: left + horizon,
        show-picture(it.art, 10mm), par(leading: 0.3em, text(10pt, it.name)),
      )))
    },
  )
  text(13pt, list(spacing: 0.6em, ..data.effects.split("\n").map(tied)))
})

#rule-sheet()
