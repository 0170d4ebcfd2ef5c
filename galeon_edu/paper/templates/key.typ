// Sets the answers that keys.py makes of missions.
#import "style.typ": *

#let quiet(body) = text(0.85em, soft, body)

// A product or a quotient stays on one line, and a repeat stands apart from the dice beside it.
#let reckoned(words) = worded(words
  .replace(regex("(\d) ([×·÷:]) (\d+) = "), found => found.captures.join("\u{a0}") + "\u{a0}=\u{a0}")
  .replace(regex("\) (\d)"), found => ")\u{2002} " + found.captures.first())
  .replace(regex("(\d) (\d+x\()"), found => found.captures.join("\u{2002} ")))

#let show-answer(number, answer, titled: true, height: 44mm) = {
  set par(spacing: 0.6em)
  let found = {
    if answer.source != none { text(9pt, listing(answer.source)) }
    if answer.program != none {
      block(layout(room => show-picture(answer.program, calc.min(room.width, answer.program.width * 0.14mm))))
    } else if answer.text != "" { par(strong(reckoned(answer.text))) }
    if answer.results != () { par(quiet(words.result) + " " + text(9pt, answer.results.map(it => box(raw(it))).join("; "))) }
    if answer.table != () {
      let (heads, ..rows) = answer.table
      let cells = heads.map(quiet) + rows.flatten()
      block(text(9pt, table(columns: heads.len(), inset: 0.9mm, align: center, ..cells)))
    }
    if titled and answer.ending != "" { par(quiet(reckoned(answer.ending))) }
  }
  if titled { par[#badge(size: 5.5mm)[#number] #worded(answer.title)] } else {
    found = grid(columns: (auto, 1fr), gutter: 1.5mm, [#number.], found)
  }
  let written = for it in answer.written { par(text(9.5pt)[#worded(it.ask) *#worded(it.answer)*]) }
  if answer.picture == none { found } else {
    layout(room => {
      let picture = fitted(answer.picture, 9mm, calc.min(room.width, 42mm), height)
      let needs = if answer.program != none { answer.program.width * 0.12mm } else if answer.source == none { 40mm } else { measure(text(9pt, raw(answer.source))).width + 10mm }
      if room.width - needs > 42mm { grid(columns: (1fr, auto), gutter: 2mm, found, picture) } else {
        found + block(above: 2mm, picture)
      }
    })
  }
  written
}

#let answer-grid(answers, across, ..how) = grid(
  columns: (1fr,) * across,
  column-gutter: 4mm,
  row-gutter: 5mm,
  ..answers.enumerate(start: 1).map(((number, answer)) => grid.cell(
    colspan: if answer.source != none and answer.source.split("\n").any(line => line.clusters().len() > 52) { across } else { 1 },
    breakable: answer.source != none and answer.source.split("\n").len() > 40,
    ..if across == 2 { (stroke: (top: hair), inset: (top: 2mm, right: 2mm)) },
    show-answer(number, answer, ..how),
  )),
)
