// A sheet for each pupil, then one key to them all.
#import "style.typ": *
#import "tasks.typ": answer-grid, worksheet
#show: printout

#for sheet in data.sheets {
  page(footer: footer([#sheet.label #sheet.owner.name], numbered: false), worksheet(data.heading, sheet.owner, sheet.tasks, tip: data.tip))
}

#set page(footer: footer(words.key))
#set text(9.5pt)
#heading[#words.key: #data.title]
#for note in data.notes { par(note) }
#quiet(words.key-note)

#let each = data.sheets.first().answers.len()
#let across = if data.sheets.first().answers.any(it => it.source != none) { 2 } else { 4 }
#let beside = calc.max(1, calc.quo(across, each))  // pupils in one row
#grid(
  columns: (1fr,) * beside,
  inset: (y: 2.5mm, right: 2mm),
  stroke: (top: hair),
  ..data.sheets.map(sheet => grid.cell(breakable: each > across, {
    let named = sheet.owner.name != "" or sheet.owner.art != none
    block(sticky: true, below: 2mm)[#quiet(sheet.label) #h(1mm) #if named { owner(sheet.owner) }]
    answer-grid(sheet.answers, calc.quo(across, beside), titled: false, height: 33mm)
  })),
)
