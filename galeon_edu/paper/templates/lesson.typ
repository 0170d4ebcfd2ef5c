// A lesson's pack: the plan, the worksheet and the key.
#import "style.typ": *
#import "prose.typ": prose
#import "key.typ": answer-grid
#import "large.typ": first-page, large-tasks
#import "tasks.typ": worksheet
#show: printout

#page(margin: (x: 17mm, top: 14mm, bottom: 18mm), footer: footer[#data.title · #words.plan], {
  set text(10.5pt)
  context {
    let (first, last) = (<worksheet>, <key>).map(mark => counter(page).at(mark).first())
    let pages = if first == last - 1 [#first] else [#first–#(last - 1)]
    block(width: 100%, fill: tint, inset: 2.5mm, radius: 1.5mm)[#words.copy-pages *#pages*. #words.key-page *#last*. #if large { words.copy-large }]
  }
  prose(data.plan)
})

#let title = [#metadata(none) <worksheet>#box(height: 0.7em, width: 12mm, place(horizon, dy: -1mm, box(height: 10mm, show-picture(data.emblem, 10mm))))#data.title]
#let nobody = (name: "", art: none, group: "")
#let label = [#data.title · #words.worksheet]
#if not large { page(footer: footer(label), worksheet(title, nobody, data.tasks)) } else {
  first-page(title, footer(label, signed: true))
  large-tasks(data.tasks, footer(label, signed: true))
}

#page(footer: footer[#data.title · #words.key])[
  #heading(words.key) <key>
  #quiet(words.key-note)
  #answer-grid(data.answers, if data.answers.any(it => it.source != none or it.program != none) { 2 } else { 4 })
]
