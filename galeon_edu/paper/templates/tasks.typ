// Sets the tasks and answers that tasks.py makes of missions.
#import "style.typ": *

#let box-size = 9mm
#let boxes-across = 11

#let labelled(label, body) = block(above: 2.4mm)[#quiet(label) #h(1mm) #body]
#let asked(label, body) = block(above: 3mm, quiet(label)) + block(above: 1.6mm, body)
#let pencil-box(width: box-size) = box(width: width, height: box-size, stroke: 0.8pt + soft, radius: 1.2mm, baseline: 3mm)
#let lines(count) = stack(..range(count).map(_ => block(width: 100%, height: 7mm, stroke: (bottom: hair))))
#let option(body) = box(inset: (y: 0.7mm), grid(
  columns: 2,
  gutter: 1.5mm,
  align: horizon,
  rect(width: 4.5mm, height: 4.5mm, radius: 0.8mm, stroke: 0.8pt + soft), body,
))
#let options(listed) = listed.map(option).join(h(5mm, weak: true))
#let tile((times, faces)) = if times == 1 { dice(faces) } else [*#times×(* #dice(faces) *)*]

// The place for a pencil, by the name of the mission's input.
#let blanks = (
  dice: task => {
    // Whole rows of boxes do not give the answer's length away.
    let rows = calc.ceil((task.needs + 2) / boxes-across) * boxes-across
    let count = if task.most == none { rows } else { calc.max(calc.min(task.most, rows), task.needs) }
    asked(words.write-dice, grid(columns: boxes-across, gutter: 0.7mm, ..(pencil-box(),) * count))
  },
  tiles: task => asked(words.write-tiles, pencil-box(width: 100%)),
  pose: task => {
    labelled(words.write-cell, pencil-box(width: 18mm))
    if task.headings != () { asked(words.tick-heading, options(task.headings)) }
  },
  path: task => asked(words.write-path, for faces in task.order.chunks(8) {
    block(spacing: 2mm, table(
      columns: (auto,) + (11mm,) * faces.len(),
      rows: 8.5mm,
      inset: (x: 1mm, y: 0mm),
      align: center + horizon,
      stroke: (x, y) => if x > 0 and y > 0 { 0.8pt + soft },
      quiet(words.order), ..faces.map(face => show-picture(data.dice.at(face - 1).art, 8mm)),
      quiet(words.cell), ..faces.map(_ => []),
      quiet(words.bow), ..faces.map(_ => []),
    ))
  }),
  choice: task => asked(words.tick-one, options(task.options.map(it => {
    if task.options.any(it => it.dice != ()) { box(height: 7mm, baseline: 3.5mm - 0.33em) }
    if it.letter != none [#it.letter) ]
    if it.dice != () { dice(it.dice, size: 7mm) + " " }
    worded(it.label)
  }))),
  trade: task => asked(task.purse, text(0.88em, table(
    columns: (auto, auto) + (1fr,) * 3,
    inset: (x: 1.5mm, y: 1.4mm),
    align: (x, y) => horizon + if x > 0 { center } else { left },
    [], ..(words.price, words.sell, words.buy, words.coins).map(quiet),
    ..for (place, port) in task.ports.enumerate(start: 1) {
      ([#place. #box(icon(port.art, 8mm), inset: (x: -1mm, y: -1mm)) #port.name], [#port.price], [], [], [])
    },
  ))),
  number: task => v(7mm) + labelled(words.answer, pencil-box(width: 30mm)),
  python: task => {
    let starter = text(10.5pt, listing(task.starter))
    let written = asked(if task.starter == "" { words.write-program } else { words.change-program }, lines(task.lines))
    if task.starter == "" { written } else {
      block(above: 2.5mm, layout(room => {
        let wide = measure(text(10.5pt, raw(task.starter))).width + 6mm
        if room.width - wide > 80mm { grid(columns: (wide, 1fr), gutter: 3mm, starter, written) } else { starter + written }
      }))
    }
  },
)

#let show-task(number, task, squeeze) = {
  let said = {
    block(below: 2mm, sticky: true)[
      #badge[#number] #h(1mm) #text(1.1em, weight: "bold", worded(task.title)) #h(1fr) #quiet(emph[#task.level])
    ]
    block(above: 0mm, worded(task.text))
    let cargo = task.cargo.map(it => box[#icon(it.art, 7mm) #text(0.88em, it.name)]).join(h(2mm, weak: true))
    let facts = (
      (words.faces, dice(task.at("faces", default: ()))),
      (words.roll, dice(task.at("roll", default: ()))),
      (words.order, if task.input != "path" { dice(task.order) }),
      (words.order, task.at("given", default: ()).map(tile).join(h(0.7mm) + sym.zws)),
      (words.aboard, cargo),
    ).filter(((_, fact)) => fact != none)
    if facts != () {
      block(above: 2.2mm, facts.map(((label, fact)) => box[#quiet(label) #fact]).join(h(4mm, weak: true)))
    }
    if task.pictures.len() > 1 {
      let across = calc.min(task.pictures.len(), 4)
      let charts = task.pictures.map(it => fitted(it, 8mm * squeeze, 180mm / across, 42mm * squeeze))
      block(above: 2.5mm, below: 0mm, grid(columns: across, gutter: 2mm, ..charts))
    }
    blanks.at(task.input)(task)
  }
  let picture = task.pictures.at(0, default: none)
  let body = if task.pictures.len() != 1 { said } else if picture.width > 1300 and picture.width > 1.2 * picture.height {
    said + block(above: 3mm, fitted(picture, 10.5mm, 186mm, 120mm))
  } else {
    let tallest = if picture.height > 1000 { 76mm } else { 56mm }
    let width = if task.charted { fitted-width(picture, 10.5mm * squeeze, 76mm, tallest * calc.sqrt(squeeze)) } else {
      100mm  // bars: their numbers must stay readable
    }
    grid(columns: (1fr, width), gutter: 4mm, said, show-picture(picture, width))
  }
  block(width: 100%, spacing: 0mm, inset: (y: 2.6mm * squeeze), stroke: (top: hair), body)
}

#let count-pages(heights, page) = {
  let (pages, used) = (1, 0mm)
  for height in heights {
    if used + height > page { (pages, used) = (pages + 1, 0mm) }
    used += height
  }
  pages
}

#let sheet-parts(title, pupil, tasks, tip, squeeze, zoom) = {
  let width = page.width - 2 * margin.x
  let head = block(spacing: 0mm, inset: (bottom: 2mm), {
    grid(columns: (1fr, 78mm), gutter: 4mm, align: (horizon, horizon + right), heading(text(16pt, title)), owner(pupil))
    if tasks.any(it => it.order != () or it.input in ("dice", "tiles")) {
      block(above: 2.5mm, text(10.5pt, legend(6.5mm)))
    }
    if tip != none { block(above: 2.5mm, width: 100%, inset: 2.5mm, radius: 1.5mm, stroke: 1pt + ink, text(13pt, tied(tip))) }
  })
  let shown = tasks.enumerate(start: 1).map(((number, task)) => text(12pt, show-task(number, task, squeeze)))
  let zoomed(part) = if zoom == 1 { part } else { scale(zoom * 100%, reflow: true, block(width: width / zoom, part)) }
  (head, ..shown.map(zoomed))
}

// A class needs thirty copies, so the charts, and then the rest, shrink a little where that saves a page.
// Measuring is costly, so sheets of one shape share the result.
#let sheet-fit(title, pupil, tasks, tip) = {
  let (width, height) = (page.width - 2 * margin.x, page.height - margin.top - margin.bottom)
  let best = none
  for size in ((1, 1), (0.9, 1), (0.8, 1), (0.85, 0.93), (0.85, 0.87)) {
    let heights = sheet-parts(title, pupil, tasks, tip, ..size).map(part => measure(part, width: width).height)
    let (pages, breaks) = (count-pages(heights, height), heights.map(tall => tall > height - 30mm))
    if best == none or (pages < best.pages and true not in breaks) { best = (pages: pages, size: size, breaks: breaks) }
    if pages == 1 { break }
  }
  best
}

#let worksheet(title, pupil, tasks, tip: none, fit: none) = context {
  let fit = if fit == none { sheet-fit(title, pupil, tasks, tip) } else { fit }
  for (part, breakable) in sheet-parts(title, pupil, tasks, tip, ..fit.size).zip(fit.breaks) {
    block(spacing: 0mm, breakable: breakable, part)
  }
}

#let show-answer(number, answer, titled: true, height: 44mm) = {
  set par(spacing: 0.6em)
  let found = {
    if answer.source != none { text(9pt, listing(answer.source)) } else { par(strong(worded(answer.text))) }
    if answer.path != () { par(quiet(answer.path.join(" → "))) }
    if titled and answer.ending != "" { par(quiet(answer.ending)) }
  }
  if titled { par[#badge(size: 5.5mm)[#number] #worded(answer.title)] } else {
    found = grid(columns: (auto, 1fr), gutter: 1.5mm, [#number.], found)
  }
  if answer.picture == none { found } else {
    layout(room => {
      let picture = fitted(answer.picture, 9mm, calc.min(room.width, 42mm), height)
      let needs = if answer.source == none { 40mm } else { measure(text(9pt, raw(answer.source))).width + 10mm }
      if room.width - needs > 42mm { grid(columns: (1fr, auto), gutter: 2mm, found, picture) } else {
        found + block(above: 2mm, picture)
      }
    })
  }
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
