// A voyage's pack: the term plan, the assessment, the letter, and the test in two versions with their keys.
#import "style.typ": *
#import "prose.typ": prose
#import "key.typ": show-answer
#import "large.typ": large-page, strip
#import "tasks.typ": worksheet

#show: printout

#let begins(name) = [#metadata(name) <part>]
#let foot(name, ..how) = footer([#data.title · #name], ..how)
#let titled(name) = heading(text(17pt)[#begins(name)#name · #data.title])
#let ruled(rows, ..how) = table(
  inset: 1.5mm,
  fill: (x, y) => if y == 0 { tint },
  ..how,
  table.header(..rows.first().map(strong)),
  ..rows.slice(1).flatten().map(cell => table.cell(breakable: false, tied(cell))),
)

#page(flipped: true, footer: foot(data.plan.name), {
  set text(9.5pt)
  context block(width: 100%, fill: tint, inset: 2mm, radius: 1.5mm)[
    #words.in-pack #query(<part>).map(it => box[#it.value: *#counter(page).at(it.location()).first()*]).join(h(4mm, weak: true))
  ]
  titled(data.plan.name)
  par(data.plan.note)
  ruled(data.plan.rows, columns: (auto, 32mm, auto, 1fr, 1.3fr))
})

#page(flipped: true, footer: foot(data.assessing.name), {
  set text(10.5pt)
  titled(data.assessing.name)
  prose(data.assessing.text)
})

#page(margin: (x: 18mm, top: 14mm, bottom: 16mm), footer: footer(data.title, numbered: false), {
  set text(11.5pt)
  set par(spacing: 1.15em)
  grid(columns: (1fr, auto), align: horizon, heading[#begins(data.letter.name)#data.title], show-picture(data.art, 18mm))
  prose(data.letter.text)
})

#for test in data.tests {
  if large {
    large-page(foot(test.name), {
      block(below: 3mm, inset: (top: 3mm), grid(
        columns: (1fr, auto), align: horizon, text(20pt, strong[#begins(test.name)#test.name]), [#words.name #blank(62mm)],
      ))
      block(below: 3mm, legend(8mm))
      for (number, task) in test.tasks.enumerate(start: 1) {
        strip(task, grid(columns: 2, gutter: 2mm, align: horizon, badge(size: 8.3mm)[#number], text(15pt, strong(worded(task.title)))))
      }
    })
  } else {
    let tasks = test.tasks.map(task => if task.working-lines { task + (then: ((ask: words.working, answer: "…"),) + task.then) } else { task })
    let fit = (size: (1, 0.92), breaks: (false,) * (tasks.len() + 1))  // both versions alike
    page(footer: foot(test.name), worksheet([#begins(test.name)#test.name], (name: "", art: none), tasks, tip: test.head, fit: fit))
  }
}

#page(footer: foot(words.key), {
  set text(9.5pt)
  titled(words.key)
  data.marking.map(it => par(tied(it))).join()
  ruled(data.scale, columns: (auto,) + (1fr,) * (data.scale.first().len() - 1), align: center)
  for test in data.tests {
    grid(
      columns: (1.25fr, 1fr), inset: (y: 1.8mm, right: 3mm), stroke: (bottom: hair),
      grid.header(grid.cell(colspan: 2, text(14pt, strong(test.name)))),
      ..for (number, answer) in test.answers.enumerate(start: 1) {
        let points = list(marker: box(width: 2.6mm, height: 2.6mm, stroke: hair), ..answer.points.map(worded))
        (show-answer(number, answer, height: 26mm), text(soft, answer.lesson) + block(above: 1.5mm, points)).map(grid.cell.with(breakable: false))
      },
    )
  }
})
