// Sheets for classes I to III. A chart of three rows takes a quarter of a page; a bigger one takes more, never smaller cells.
#import "style.typ": *
#import "tasks.typ": framed, pencil-box, to-fill, told, written

#let size = 14pt
#let edges = (x: 8mm, top: 7mm, bottom: 12mm)
#let width = 210mm - 2 * edges.x
#let narrowest = 80mm  // for the words beside a chart
#let narrowest-blank = 64mm  // for the answer alone

#let unit() = data.large.cell * 1mm / 100
#let stars(count) = range(count).map(_ => icon(data.large.star, 6.5mm)).join()
#let arrow(face, size) = icon(data.large.arrows.at(face - 1), size)

// The picture without the blank margins around a chart.
#let trim = (left: 8, right: 11, top: 11, bottom: 11)
#let span(task, picture) = if task.charted { (picture.width - trim.left - trim.right) * unit() } else { 100mm }
#let chart(task, picture) = if task.charted {
  box(width: span(task, picture), pad(..trim.pairs().map(((side, by)) => ((side): -by * unit())).join(), show-picture(picture, picture.width * unit())))
} else { show-picture(picture, 100mm) }

#let strip(task, title, after: none) = {
  let blank = to-fill(task, after: after) + written(task.then)
  let head = block(below: 1.8mm, title) + told(task)
  let charts = task.pictures.map(chart.with(task))
  let wide = task.pictures.map(span.with(task)).sum(default: 0mm)
  let body = if charts.len() == 1 and task.input == "tiles" and width - wide >= narrowest-blank and width - wide < narrowest {
    head + block(above: 2mm, grid(columns: (wide, 1fr), gutter: 3mm, charts.first(), blank))
  } else if charts.len() != 1 or width - wide < narrowest { head + block(above: 2mm, charts.join(h(3mm))) + blank + v(1.5mm) } else {
    grid(columns: (wide, 1fr), gutter: 3mm, charts.first(), pad(top: 0.5mm, bottom: 1mm, head + blank))
  }
  block(width: 100%, spacing: 0mm, inset: (y: 1.1mm), stroke: (top: hair), breakable: false, body)
}

#let large-page(label, body, ..more) = page(margin: edges, footer-descent: 2mm, footer: label, ..more, {
  set text(size)
  set par(leading: 0.48em, spacing: 0.6em)
  body
})

// It lies beside the tasks, and loses its foot to the scissors, so it is printed on a sheet of its own.
#let first-page(title, label) = large-page(label, {
  block(above: 0mm, below: 5mm, inset: (top: 3mm), heading(text(22pt, title)))
  block(below: 2mm, grid(columns: (1fr,) * data.large.faces.len(), gutter: 2mm, ..data.large.faces.map(face => framed(align(center)[
    #die(face, size: 12mm) #h(2mm) #text(20pt, weight: "bold")[#face] #h(1mm) #arrow(face, 9mm) \ #data.dice.at(face - 1).name
  ]))))
  block(below: 3mm, quiet(words.arrows-too) + if data.large.loops { linebreak() + quiet(words.loops-too) })
  for example in data.large.examples {
    let arrows = if example.input == "dice" {
      block(above: 1mm, example.filled.map(face => pencil-box(body: arrow(int(face), 7.5mm))).join(h(0.7mm)) + h(2mm) + quiet(words.or-arrows))
    }
    strip(example, strong(words.example), after: arrows)
  }
  block(above: 0mm, width: 100%, inset: (top: 2.5mm), stroke: (top: hair))[
    #words.grades.split("\n").enumerate(start: 1).map(((count, name)) => box[#stars(count) #name]).join(h(7mm)) \
    #words.colour
  ]
  block(height: 1fr, width: 100%, spacing: 2mm, align(center + horizon, {
    let picture = data.large.colouring
    image(bytes(picture.svg), format: "svg", width: 100%, height: 100%, fit: "contain")
  }))
  let ship = show-picture(data.large.ship, data.large.ship.width * unit())
  block(width: 100%, inset: (top: 2.5mm), stroke: (top: cut), grid(
    columns: (1fr, auto, auto), gutter: 9mm, align: horizon, tied(words.cut-ship), ship, ship,
  ))
})

#let large-tasks(tasks, label, head: none) = {
  let sideways(task) = task.pictures.any(picture => span(task, picture) > width)
  let runs = ()  // tasks that follow one another on pages of one shape
  for (number, task) in tasks.enumerate(start: 1) {
    let shown = strip(task, grid(
      columns: (auto, 1fr, auto), gutter: 2mm, align: horizon,
      badge(size: 8.3mm)[#number], text(15pt, strong(worded(task.title))), stars(task.grade),
    ))
    if task.first != () { shown = written(task.first) + colbreak() + shown }
    if runs == () or runs.last().flipped != sideways(task) { runs.push((flipped: sideways(task), body: if runs == () { head })) }
    runs.last().body += shown
  }
  for run in runs { large-page(label, run.body, flipped: run.flipped) }
}
