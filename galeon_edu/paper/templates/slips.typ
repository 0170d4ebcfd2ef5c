// Slips to cut apart, two across.
#import "style.typ": *
#show: printout

#let marked(art, size, sentences) = grid(
  columns: (6mm, 1fr),
  row-gutter: 2mm,
  ..for sentence in sentences { (place(center, dx: -1mm, dy: 1.4mm - size / 2, box(width: size, show-picture(art, size))), worded(sentence)) },
)

#grid(
  columns: (1fr, 1fr),
  inset: 5mm,
  stroke: cut,
  ..data.slips.map(slip => grid.cell(breakable: slip.can.len() > 20, {
    set text(12pt)
    block(below: 4mm, owner(slip.owner))
    if slip.can != () { block(below: 2.5mm, strong(words.can)) + marked(data.tick, 9mm, slip.can) }
    if slip.next != "" { block(above: 4mm, below: 2.5mm, strong(words.next-step)) + marked(data.flag, 7mm, (slip.next,)) }
  })),
)
