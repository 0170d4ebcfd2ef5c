// The board game. Tokens are smaller than a chart's cell, and every place on the mat fits what lies on it.
#import "style.typ": *
#import "board.typ": *
#import "prose.typ": prose
#show: printout

#let counts = data.counts
#let card = (width: 36mm, height: 50mm)
#let token = 23mm
#let wood = rgb("#8a5226")

#for chart in data.charts {
  chart-page(chart, {
    part(words.stock-note)
    grid(columns: (1fr,) * data.islands.len(), gutter: 2mm, align: center, ..data.islands.map(it => {
      spot(29mm, 29mm, show-picture(it.art, 21mm))
      block(above: 1.5mm, text(9.5pt, it.name))
    }))
  })
}

#page({
  head(words.mat, words.mat-note)
  part(words.slots)
  grid(columns: (1fr,) * counts.slots, gutter: 1mm, ..range(counts.slots).map(slot => {
    spot(100%, 38mm, text(34pt, soft.lighten(30%), weight: "bold")[#(slot + 1)], stroke: 1.5pt + ink)
  }))
  block(above: 2.5mm, below: 4mm, width: 100%, align(center, text(13pt, legend(10mm))))

  block(width: 100%, height: 72mm, {
    let bow(from) = (
      curve.move((from, 0mm)),
      curve.quad((177mm, 6mm), (186mm, 36mm)),
      curve.quad((177mm, 66mm), (from, 72mm)),
    )
    place(curve(
      fill: rgb("#f7ead2"),
      stroke: 2.5pt + wood,
      ..bow(146mm),
      curve.line((12mm, 72mm)),
      curve.quad((0mm, 72mm), (0mm, 58mm)),
      curve.line((0mm, 14mm)),
      curve.quad((0mm, 0mm), (12mm, 0mm)),
      curve.close(mode: "straight"),
    ))
    place(curve(stroke: (paint: rgb("#d7261e"), thickness: 5pt, cap: "round", join: "round"), ..bow(146mm)))
    place(dx: 5mm, dy: 11mm, block(width: 86mm, {
      align(center, text(22pt, wood, style: "italic", weight: "bold")[Ratio])
      v(-3mm)
      grid(columns: counts.most-holds, gutter: 2mm, align: center, ..range(counts.most-holds).map(hold => {
        let extra = hold >= counts.holds
        let edge = (paint: wood, thickness: 1.5pt, dash: if extra { "dashed" })
        spot(27mm, 27mm, stroke: edge)[#words.hold \ #text(18pt, weight: "bold")[#(hold + 1)]]
        if extra { block(above: 1.5mm, text(8.5pt, words.third-hold)) }
      }))
    }))
    place(dx: 94mm, dy: 7mm, block(width: 72mm, {
      align(center, block(below: 1.5mm, strong(words.ransom)))
      grid(columns: 4, gutter: 0.7mm, ..range(counts.ransom).map(coin => circle(
        radius: 8.6mm,
        fill: white,
        stroke: 0.8pt + wood,
        align(center + horizon, text(13pt, soft)[#(coin + 1)]),
      )))
    }))
  })

  let lay(body) = spot(card.width + 0.4mm, card.height + 2mm, body)
  let pale(art) = box(show-picture(art, 16mm) + place(top, rect(width: 16mm, height: 16mm, fill: white.transparentize(45%))))
  part(words.fate-places)
  grid(
    columns: 5,
    gutter: 1mm,
    row-gutter: 2mm,
    lay[*#words.fate* \ #quiet(words.face-down)],
    lay[*#words.discards*],
    ..range(counts.extras).map(_ => lay(words.extra)),
    ..data.skills.map(it => lay[#pale(it.art) \ #it.name]),
    block(width: card.width, inset: 2mm, text(10pt)[*#words.turn* #enum(..words.turn-steps.split("\n"))]),
  )
})

#page({
  head(words.fate, words.cut-note)
  align(center, to-cut(5, card.width, card.height, data.cards.map(it => rect(
    width: card.width - 3mm,
    height: card.height - 3mm,
    radius: 2.5mm,
    inset: (x: 1.2mm, y: 1.5mm),
    stroke: 1pt + ink,
    {
      set par(leading: 0.35em)
      grid(
        rows: (11.5mm, 18mm, 1fr),
        text(10pt, weight: "bold", it.name), show-picture(it.art, 17mm), text(9pt, tied(it.text)),
      )
    },
  ))))
})

#page({
  head(words.tokens, words.cut-note)
  part(words.roles)
  to-cut(data.roles.len(), 61.3mm, 50mm, data.roles.map(it => pad(3mm, grid(
    rows: (20mm, 9mm, 1fr),
    show-picture(it.art, 19mm), text(16pt, weight: "bold", it.name), align(top, text(10.5pt, tied(it.text))),
  ))))
  part(words.goods)
  to-cut(8, token, token, data.goods.map(it => (show-picture(it.art, token),) * counts.goods).join())
  part(words.coins)
  to-cut(8, 17mm, 17mm, (show-picture(data.coin, 17mm),) * counts.coins)
  part(words.pawns)
  grid(
    columns: 2,
    gutter: 8mm,
    align: horizon,
    grid(columns: 2, gutter: 3mm, ..(show-picture(data.ship, token - 1mm),) * 2),
    to-cut(data.pirates.len(), 15mm, 15mm, data.pirates.map(it => place(center + horizon, box(width: 17mm, height: 17mm, show-picture(it.art, 17mm))))),
  )
})

#page({
  head(words.dice, words.dice-note)
  let net = show-picture(data.net, data.net-width * 1mm)
  grid(
    columns: (1fr, 1fr),
    row-gutter: 12mm,
    align: center + horizon,
    align(left, pad(right: 6mm, text(12pt, enum(spacing: 0.9em, ..words.dice-steps.split("\n").map(tied))))),
    ..(net,) * counts.slots,
  )
})

#rule-sheet()
#page(margin: (x: 17mm, top: 14mm, bottom: 18mm), prose(data.rules))

#page({
  let heads(..labels) = labels.pos().map(label => text(9.5pt, weight: "bold", label))
  set table(inset: (x: 1.2mm, y: 0mm), align: center + horizon)
  head(words.score, words.score-note)
  v(3mm)
  [#words.crew: #blank(62mm) #h(1fr) #words.match-code: #blank(30mm) #h(1fr) #words.preset: #blank(28mm)]
  let turns = 18
  block(above: 5mm, grid(columns: (1fr, 1fr), gutter: 4mm, ..(0, turns).map(before => table(
    columns: (15mm, 1fr, 1fr, 12mm, 15mm),
    rows: 7.8mm,
    ..heads(words.turn-number, words.roll, words.order, words.cell, words.coins).map(label => {
      show ":": none
      label
    }),
    ..for turn in range(turns) { (quiet[#(before + turn + 1)], [], [], [], []) },
  ))))
  part(words.results)
  table(
    columns: (1fr, 20mm, 20mm, 20mm, 20mm, 62mm),
    rows: 8mm,
    ..heads(words.crew, words.won, words.turns, words.coins, words.mistakes, words.lesson-learnt),
    ..([],) * 6 * 10,
  )
})
