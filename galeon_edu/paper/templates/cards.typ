// Login cards to cut apart, twelve to a page.
#import "style.typ": *
#show: printout

#grid(
  columns: (1fr, 1fr, 1fr),
  rows: 67mm,
  inset: 3mm,
  stroke: cut,
  align: center + horizon,
  ..data.cards.map(card => {
    let name = card.owner.name.replace(regex("\S{16}"), found => found.text + "\u{200b}")
    set block(spacing: 2.2mm)
    block(text(9pt, soft)[Galeon #if card.owner.group != "" [· *#card.owner.group*]])
    if card.owner.art != none { block(show-picture(card.owner.art, 28mm)) }
    block(text(10pt, soft, card.picture))
    block(text(if card.owner.name.clusters().len() > 30 { 10pt } else { 15pt }, weight: "bold", name))
    block(text(10pt, words.tap-it))
  }),
)
