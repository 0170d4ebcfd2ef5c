// A sheet for each pupil, then one key to them all.
#import "style.typ": *
#import "key.typ": answer-grid
#import "large.typ": first-page, large-tasks
#import "tasks.typ": framed, sheet-fit, worksheet
#show: printout

#let sheets = data.sheets.map(sheet => sheet + (
  tasks: sheet.missions.map(number => data.tasks.at(number)),
  answers: sheet.missions.map(number => data.answers.at(number)),
))
#let shape(sheet) = str(calc.quo(sheet.owner.name.len(), 16)) + repr(sheet.owner.art == none) + sheet.tasks.map(it => repr((
  it.pictures.map(picture => (picture.width, picture.height)), it.text.len(), it.order.len(), calc.quo(it.at("boxes", default: 0), 12),
))).join()

#if large {
  first-page(data.heading, footer(words.one-for-each, numbered: false))
  for sheet in sheets {
    let head = block(below: 3mm, inset: (top: 3mm), owner(sheet.owner)) + if data.tip != none { block(below: 3mm, framed(tied(data.tip))) }
    large-tasks(sheet.tasks, footer([#sheet.label #sheet.owner.name], numbered: false), head: head)
  }
} else { context {
  let fits = (:)
  for sheet in sheets {
    let key = shape(sheet)
    if key not in fits { fits.insert(key, sheet-fit(data.heading, sheet.owner, sheet.tasks, data.tip)) }
    page(
      footer: footer([#sheet.label #sheet.owner.name], numbered: false),
      worksheet(data.heading, sheet.owner, sheet.tasks, tip: data.tip, fit: fits.at(key)),
    )
  }
} }

#set page(footer: footer(words.key))
#set text(9.5pt)
#heading[#words.key: #data.title]
#for note in data.notes { par(note) }
#quiet(words.key-note)

#let each = sheets.first().answers.len()
#let across = if sheets.first().answers.any(it => it.source != none) { 2 } else { 4 }
#let beside = calc.max(1, calc.quo(across, each))  // pupils in one row
#grid(
  columns: (1fr,) * beside,
  inset: (y: 2.5mm, right: 2mm),
  stroke: (top: hair),
  ..sheets.map(sheet => grid.cell(breakable: each > across, {
    let named = sheet.owner.name != "" or sheet.owner.art != none
    block(sticky: true, below: 2mm)[#quiet(sheet.label) #h(1mm) #if named { owner(sheet.owner) }]
    answer-grid(sheet.answers, calc.quo(across, beside), titled: false, height: 33mm)
  })),
)
