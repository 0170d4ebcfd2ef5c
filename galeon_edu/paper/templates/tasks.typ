// Sets the tasks that tasks.py makes of missions. Sizes are in em, so that all grows with the youngest's large type.
#import "style.typ": *

#let box-size = 2.1em

#let labelled(label, body) = block(above: 2.4mm)[#quiet(label) #h(1mm) #body]
#let asked(label, body) = block(above: 2.6mm, quiet(label)) + block(above: 1.6mm, body)
// A worked example has its answer in `task.filled`.
#let filled(task, place) = task.at("filled", default: ()).at(place, default: none)
#let pencilled(body) = if body != none { place(center + horizon, text(1.2em, pencil, weight: "bold", style: "italic", body)) }
#let pencil-box(width: box-size, body: none) = box(
  width: width, height: box-size, stroke: 0.8pt + soft, radius: 1.2mm, baseline: 0.7em, pencilled(body),
)
#let lines(count) = stack(..range(count).map(_ => block(width: 100%, height: 7mm, stroke: (bottom: hair))))
#let tick-box(ticked) = rect(width: 1.06em, height: 1.06em, inset: 0mm, radius: 0.8mm, stroke: 0.8pt + soft, pencilled(if ticked [×]))
#let option(body, ticked) = box(inset: (y: 0.4mm), grid(columns: 2, gutter: 1.5mm, align: horizon, tick-box(ticked), body))
#let options(listed, ticked: none) = par(leading: 0.8mm, listed.enumerate().map(((place, it)) => option(it, place == ticked)).join(h(4mm, weak: true)))
#let tile((times, faces)) = if times == 1 { dice(faces) } else [*#times×(* #dice(faces) *)*]

#let tick-heading(task) = if task.headings != () {
  asked(words.tick-heading, options(task.headings.map(it => if it.clusters().len() == 1 { box(width: 1.6em, text(1.6em, strong(it))) } else { it })))
}

#let show-blocks(it, unit: 0.18mm) = layout(room => show-picture(it, calc.min(room.width, it.width * unit)))

// On a large sheet the load shares a line with the order's label, so that four tasks fit a page.
#let load-by-order(task) = large and task.load != none and task.input in ("dice", "tiles")
#let ordered(task, label, body) = if load-by-order(task) {
  block(above: 1.5mm, grid(columns: (1fr, auto), align: horizon, quiet(words.your-order), show-picture(task.load, 11em)))
  block(above: 0.8mm, body)
} else { asked(label, body) }

// The place for a pencil, by the name of the mission's input.
#let blanks = (
  dice: task => ordered(
    task,
    if large { words.write-arrows } else if task.boxes > 1 { words.write-dice } else { words.order },
    par(leading: 1mm, range(task.boxes).map(place => pencil-box(body: filled(task, place))).join(h(0.7mm, weak: true))),
  ),
  tiles: task => {
    let blank = pencil-box(width: 100%, body: filled(task, 0))
    if large and task.load == none {
      block(above: 2mm, grid(columns: (auto, 1fr), gutter: 2mm, align: horizon, quiet(words.your-order), blank))
    } else { ordered(task, words.write-tiles, blank) }
  },
  blocks: task => block(above: 2.5mm, layout(room => {
    let offered = quiet(task.offer) + block(above: 1mm, show-blocks(task.palette, unit: 0.14mm)) + if task.tests != "" { block(above: 1mm, text(0.85em, task.tests)) }
    let given = if task.program != none { block(below: 2mm, show-blocks(task.program)) } + offered
    let written = quiet(task.how) + block(above: 0mm, lines(task.lines))
    if room.width > 115mm { grid(columns: (1fr, 1fr), gutter: 4mm, given, written) } else { given + block(above: 2mm, written) }
  })),
  pose: task => {
    let cell = labelled(words.write-cell, pencil-box(width: 3.6em, body: filled(task, 0)))
    if "program" not in task { cell } else {
      block(above: 2.5mm, layout(room => {
        let (program, beside) = (show-blocks(task.program), measure(cell).width + 4mm)
        if room.width - beside > task.program.width * 0.18mm { grid(columns: (1fr, auto), align: bottom, program, cell) } else { program + cell }
      }))
    }
    tick-heading(task)
  },
  colour: task => block(above: 2.6mm, quiet(words.colour-cell)) + tick-heading(task),
  path: task => asked(words.write-path, for faces in task.order.chunks(8) {
    block(spacing: 2mm, width: 100%, layout(room => table(
      columns: (auto,) + (calc.min(2.6em.to-absolute(), (room.width - 3.4em.to-absolute()) / faces.len()),) * faces.len(),
      rows: 1.8em,
      inset: (x, y) => (right: if x == 0 { 1mm } else { 0mm }, rest: 0mm),
      align: center + horizon,
      stroke: (x, y) => if x > 0 and y > 0 { 0.8pt + soft },
      quiet(words.order), ..faces.map(face => show-picture(data.dice.at(face - 1).art, 1.65em)),
      quiet(words.cell), ..range(faces.len()).map(slot => [#pencilled(filled(task, 2 * slot))]),
      quiet(words.bow), ..range(faces.len()).map(slot => [#pencilled(filled(task, 2 * slot + 1))]),
    )))
  }),
  // One of the order's dice is marked, under the die itself.
  slot: task => asked(words.tick-one, task.options.enumerate().map(((place, it)) => box(grid(
    rows: (2em, auto), row-gutter: 1mm, align: center + horizon,
    if it.dice == () { pad(left: 2mm, it.label) } else { show-picture(data.dice.at(it.dice.first() - 1).art, 2em) },
    tick-box(place == filled(task, 0)),
  ))).join(h(0.7mm, weak: true))),
  choice: task => asked(words.tick-one, options(ticked: filled(task, 0), task.options.map(it => {
    if task.options.any(it => it.dice != ()) { box(height: 1.65em, baseline: 0.5em) }
    if it.letter != none [#it.letter) ]
    if it.dice != () { dice(it.dice, size: 1.65em) + " " }
    worded(it.label)
  }))),
  trade: task => asked(task.purse, text(small, table(
    columns: if large { 5 } else { (auto, auto) + (1fr,) * 3 },
    inset: (x: 0.9mm, y: 0.4em),
    align: (x, y) => horizon + if x > 0 { center } else { left },
    [], ..(words.price, words.sell, words.buy, words.coins).map(text.with(soft)),
    ..for (place, port) in task.ports.enumerate() {
      ([#(place + 1). #box(icon(port.art, 8mm), inset: (x: -1mm, y: -2mm))#if not large [ #port.name]], [#port.price])
      range(3).map(column => [#pencilled(filled(task, 3 * place + column))])
    },
  ))),
  number: task => if task.load == none { v(7mm) } + labelled(words.answer, pencil-box(width: 6em, body: filled(task, 0))),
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

#let framed(body) = block(width: 100%, inset: 2.2mm, radius: 1.5mm, stroke: 0.8pt + ink, body)
#let written(questions) = for it in questions {
  block(above: 3.5mm, below: 0mm, breakable: false, worded(it.ask) + if it.answer != "" { block(above: 1mm, lines(2)) })
}

// The task's words, and what is given with them.
#let told(task) = {
  if task.note != "" { block(above: 0mm, below: 2mm, framed(worded(task.note))) }
  block(above: 0mm, worded(task.text))
  let cargo = task.cargo.map(it => box[#icon(it.art, 7mm)#if it.card or not large [ #text(small, it.name)]]).join(h(1.5mm, weak: true))
  let facts = (
    (words.faces, dice(task.at("faces", default: ()))),
    (if large { words.to-lay } else { words.roll }, dice(task.at("roll", default: ()))),
    (words.order, if task.input not in ("path", "slot") { dice(task.order) }),
    (words.order, task.at("given", default: ()).map(tile).join(h(0.7mm) + sym.zws)),
    (words.aboard, cargo),
  ).filter(((_, fact)) => fact != none)
  if facts != () {
    block(above: 2.2mm, facts.map(((label, fact)) => box[#quiet(label) #fact]).join(h(4mm, weak: true)))
  }
  if task.load != none and not load-by-order(task) { block(above: 1.5mm, below: 0mm, show-picture(task.load, 12em)) }
}

// The place for a pencil, and for the sums on the way.
#let to-fill(task, after: none) = {
  blanks.at(task.input)(task)
  after
  if "working" in task {
    if task.working != "" { labelled(words.working, text(pencil, weight: "bold", style: "italic", task.working)) }
  } else if task.load != none {
    block(above: 0mm, grid(columns: (auto, 1fr), gutter: 2mm, pad(top: 7mm - 0.7em, quiet(words.working)), lines(if large { 1 } else { 2 })))
  }
}

#let show-task(number, task, squeeze) = {
  let said = {
    block(below: 2mm, sticky: true)[
      #badge[#number] #h(1mm) #text(1.1em, weight: "bold", worded(task.title)) #h(1fr) #quiet(emph[#task.level])
    ]
    told(task)
    if task.pictures.len() > 1 {
      let across = calc.min(task.pictures.len(), 4)
      // Signs must stay readable, so their charts take another row rather than shrink.
      let signed = task.signed and task.input == "python"
      if signed { across = calc.clamp(calc.floor(180mm / (8mm * task.pictures.first().width / 100)), 1, across) }
      let charts = task.pictures.map(it => if task.ruled { fitted(it, 7mm, 180mm / across, 70mm) } else if signed { fitted(it, 9mm, 180mm / across, 70mm) } else { fitted(it, (if task.input == "blocks" { 10mm } else { 8mm }) * squeeze, 180mm / across, (if task.input == "blocks" { 56mm } else { 42mm }) * squeeze) })
      block(above: 2.5mm, below: 0mm, grid(columns: across, gutter: 2mm, ..charts))
    }
    to-fill(task)
  }
  let picture = task.pictures.at(0, default: none)
  let body = if task.pictures.len() != 1 { said } else if picture.width > 1300 and picture.width > 1.2 * picture.height {
    said + block(above: 3mm, fitted(picture, 10.5mm, 186mm, 120mm))
  } else {
    let tallest = if picture.height > 1000 { 76mm } else { 56mm }
    let width = if task.ruled { fitted-width(picture, 8mm, 76mm, 72mm) } else if task.patrolled { fitted-width(picture, 15mm, 108mm, 72mm) } else if task.fine { fitted-width(picture, 14mm, 86mm, 72mm) } else if task.charted { fitted-width(picture, 10.5mm * squeeze, 76mm, tallest * calc.sqrt(squeeze)) } else {
      // A program needs the room beside a hold, and the numbers of bars must stay readable.
      if task.input == "blocks" { 62mm } else { 100mm }
    }
    grid(columns: (1fr, width), gutter: 4mm, said, show-picture(picture, width))
  }
  block(width: 100%, spacing: 0mm, inset: (y: 2.6mm * squeeze), stroke: (top: hair), body + written(task.then))
}

#let count-pages(heights, page) = {
  let (pages, used) = (1, 0mm)
  for height in heights {
    if height == none { (pages, used) = (pages + 1, 0mm); continue }
    if used + height > page { (pages, used) = (pages + 1, 0mm) }
    used += height
  }
  pages
}

// `none` among the parts turns the page.
#let sheet-parts(title, pupil, tasks, tip, squeeze, zoom) = {
  let width = page.width - 2 * margin.x
  let head = block(spacing: 0mm, inset: (bottom: 2mm), {
    // A long title takes some of the line for a name, rather than wrap.
    let taken = if pupil.name == "" and measure(text(16pt, weight: "bold", title)).width > width - 82mm { 18mm } else { 0mm }
    grid(columns: (1fr, 78mm - taken), gutter: 4mm, align: (horizon, horizon + right), heading(text(16pt, title)), owner(pupil, line: 60mm - taken))
    if tasks.any(it => it.order != () or (it.charted and it.input in ("dice", "tiles", "blocks"))) {
      block(above: 2.5mm, text(10.5pt, legend(6.5mm)))
    }
    if data.commands != () {
      block(above: 2.5mm, framed(text(10pt, data.commands.map(it => box(worded(it))).join(h(5mm, weak: true)))))
    }
    if tip != none { block(above: 2.5mm, width: 100%, inset: 2.5mm, radius: 1.5mm, stroke: 1pt + ink, text(13pt, tied(tip))) }
  })
  let shown = for (number, task) in tasks.enumerate(start: 1) {
    if task.first != () { (block(width: 100%, inset: (y: 3mm), stroke: (top: hair), text(12pt, written(task.first))), none) }
    (text(12pt, show-task(number, task, squeeze)),)
  }
  let zoomed(part) = if zoom == 1 or part == none { part } else { scale(zoom * 100%, reflow: true, block(width: width / zoom, part)) }
  (head, ..shown.map(zoomed))
}

// A class needs thirty copies, so the charts, and then the rest, shrink a little where that saves a page.
// Measuring is costly, so sheets of one shape share the result.
#let sheet-fit(title, pupil, tasks, tip) = {
  let (width, height) = (page.width - 2 * margin.x, page.height - margin.top - margin.bottom)
  let best = none
  for size in ((1, 1), (0.85, 1), (0.85, 0.88)) {
    let heights = sheet-parts(title, pupil, tasks, tip, ..size).map(part => if part != none { measure(part, width: width).height })
    let (pages, breaks) = (count-pages(heights, height), heights.map(tall => tall != none and tall > height - 30mm))
    if best == none or (pages < best.pages and true not in breaks) { best = (pages: pages, size: size, breaks: breaks) }
    // Nothing shrinks by a quarter, so a fuller last page cannot be saved.
    if pages == 1 or heights.filter(tall => tall != none).sum() * 0.75 > (pages - 1) * height { break }
  }
  best
}

#let worksheet(title, pupil, tasks, tip: none, fit: none) = context {
  let fit = if fit == none { sheet-fit(title, pupil, tasks, tip) } else { fit }
  for (part, breakable) in sheet-parts(title, pupil, tasks, tip, ..fit.size).zip(fit.breaks) {
    if part == none { colbreak() } else { block(spacing: 0mm, breakable: breakable, part) }
  }
}
