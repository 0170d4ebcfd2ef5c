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
  set text(9.5pt)
  titled(data.assessing.name)
  prose(data.assessing.text)
})

#page(margin: (x: 18mm, top: 14mm, bottom: 16mm), footer: footer(data.title, numbered: false), {
  set text(10.5pt)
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
        strip(task, [#box(baseline: 25%, badge(size: 8.3mm)[#number]) #text(15pt, strong(worded(task.title)))])
      }
    })
  } else {
    let tasks = test.tasks.map(task => if task.working-lines { task + (then: ((ask: words.working, answer: "…"),) + task.then) } else { task })
    page(footer: foot(test.name), worksheet([#begins(test.name)#test.name], (name: "", art: none), tasks, tip: test.head))
  }
}

#for (place, test) in data.tests.enumerate() {
  let name = [#words.key: #test.name]
  page(footer: foot(name), {
    set text(9.5pt)
    heading(text(17pt)[#if place == 0 { begins(words.key) }#name])
    if place == 0 { data.marking.map(it => par(tied(it))).join() }
    ruled(data.scale, columns: (auto,) + (1fr,) * (data.scale.first().len() - 1), align: center)
    grid(
      columns: (1.25fr, 1fr), inset: (y: 1.8mm, right: 3mm), stroke: (x, y) => (top: if y > 0 { hair }),
      ..for (number, answer) in test.answers.enumerate(start: 1) {
        let points = list(marker: box(width: 2.6mm, height: 2.6mm, stroke: hair), ..answer.points.map(worded))
        (show-answer(number, answer, height: 21mm), text(soft, answer.lesson) + block(above: 1.5mm, points)).map(grid.cell.with(breakable: false))
      },
    )
  })
}
