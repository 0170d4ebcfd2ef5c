// A diploma for each name.
#import "style.typ": *
#show: printout

#let sea = rgb(data.colour)
#let gold = rgb("#ffc933")
#let frame = {
  place(center + horizon, rect(width: 194mm, height: 281mm, radius: 7mm, stroke: 3mm + sea))
  place(center + horizon, rect(width: 187mm, height: 274mm, radius: 4.5mm, stroke: (paint: gold, thickness: 1.3mm, dash: (0mm, 3mm), cap: "round")))
}
#set page(margin: (x: 18mm, top: 24mm, bottom: 22mm), footer: none, background: frame)
#set align(center)
#set block(spacing: 0mm)

#let signature(label) = box(width: 62mm, stroke: (top: 0.7pt + soft), inset: (top: 2mm), quiet(label))
#let scene = box(radius: 5mm, clip: true, stroke: 1.2pt + ink, {
  show-picture(data.scene, 172mm)
  place(top + left, dx: 3mm, dy: 25mm, box(fill: white, stroke: 1pt + ink, radius: 3mm, inset: 2mm, text(12pt, strong(words.diploma-parrot))))
})
#let emblems = grid(columns: (1fr,) * data.emblems.len(), ..data.emblems.map(it => show-picture(it, 15mm)))

#for name in data.names {
  pagebreak(weak: true)
  block(text(15pt, soft, tracking: 3pt, upper(words.diploma-ship)))
  v(7mm)
  block(text(68pt, weight: "bold", fill: gold, stroke: 1.4pt + ink, tracking: 4pt, upper(data.title)))
  v(9mm)
  block(scene)
  v(1fr)
  block(text(17pt, soft, words.diploma-to))
  block(width: 155mm, height: 23mm, inset: (bottom: 4mm), stroke: (bottom: 1pt + sea), align(bottom, context {
    let wide = measure(text(38pt, strong(name))).width
    text(38pt * calc.min(1, 152mm / calc.max(wide, 1mm)), strong(name))
  }))
  v(8mm)
  block(width: 140mm, text(21pt, weight: "semibold", tied(data.deed)))
  v(7mm)
  block(text(14pt, emph(tied(data.can))))
  v(1fr)
  emblems
  v(22mm)
  block(signature(words.diploma-date) + h(25mm) + signature(words.diploma-signed))
}
