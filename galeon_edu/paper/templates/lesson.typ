// A lesson's pack: the plan, the worksheet and the key.
#import "style.typ": *
#import "prose.typ": prose
#import "key.typ": answer-grid
#import "tasks.typ": worksheet
#show: printout

#page(margin: (x: 17mm, top: 14mm, bottom: 18mm), footer: footer[#data.title · #words.plan], {
  set text(10.5pt)
  context {
    let (first, last) = (<worksheet>, <key>).map(mark => counter(page).at(mark).first())
    let pages = if first == last - 1 [#first] else [#first–#(last - 1)]
    block(width: 100%, fill: tint, inset: 2.5mm, radius: 1.5mm)[#words.copy-pages *#pages*. #words.key-page *#last*.]
  }
  prose(data.plan)
})

#page(footer: footer[#data.title · #words.worksheet])[
  #metadata(none) <worksheet>
  #worksheet([#box(height: 0.7em, width: 12mm, place(horizon, dy: -1mm, box(height: 10mm, show-picture(data.emblem, 10mm))))#data.title], (name: "", art: none, group: ""), data.tasks)
]

#page(footer: footer[#data.title · #words.key])[
  #heading(words.key) <key>
  #quiet(words.key-note)
  #answer-grid(data.answers, if data.answers.any(it => it.source != none) { 2 } else { 4 })
]
