// What every printout shares: its data, its page and its small parts.
#let data = json(bytes(sys.inputs.data))
#let words = data.words

#let ink = rgb("#17324d")
#let soft = rgb("#4d6278")
#let pencil = rgb("#1f5fbf")
#let tint = rgb("#eef3f7")
#let hair = 0.5pt + soft
#let cut = (paint: soft, thickness: 0.5pt, dash: "dashed")

#let margin = (x: 12mm, top: 11mm, bottom: 15mm)

#let footer(label, numbered: true, signed: false) = context text(8.5pt, soft)[
  #if signed { text(14pt)[#words.name #box(width: 55mm, stroke: (bottom: hair)) #h(3mm)] }
  Galeon · #label #h(1fr) #if numbered { counter(page).display() }
]

#let printout(body) = {
  set document(title: data.title, date: none)
  set page("a4", margin: margin, footer: footer(data.title), footer-descent: 3mm)
  set text(11pt, ink, font: ("Source Sans Pro", "Libertinus Serif", "DejaVu Sans Mono"), lang: data.lang, ligatures: false)
  set par(leading: 0.55em, spacing: 0.9em)
  set table(stroke: hair)
  show heading.where(level: 1): set text(21pt)
  show heading.where(level: 2): set text(14pt)
  show raw: set text(0.98em)
  body
}

#let show-picture(picture, width) = image(bytes(picture.svg), format: "svg", width: width, alt: picture.alt)

// A chart's cell is 100 wide in its picture, and at most `cell` wide on the page.
#let fitted-width(picture, cell, width, height) = calc.min(
  cell * picture.width / 100,
  width,
  height * picture.width / picture.height,
)
#let fitted(picture, ..limits) = show-picture(picture, fitted-width(picture, ..limits))

#let icon(picture, size) = box(baseline: size / 2 - 0.33em, show-picture(picture, size))
#let die(face, size: 2em) = icon(data.dice.at(face - 1).art, size)
#let dice(faces, size: 2em) = faces.map(die.with(size: size)).join(h(0.7mm) + sym.zws)
#let legend(size) = for (face, it) in data.dice.enumerate(start: 1) {
  box[#icon(it.art, size) *#face* = #it.name] + h(1.5em, weak: true)
}

#let large = data.at("large", default: none) != none  // for classes I to III
#let small = if large { 1em } else { 0.88em }
#let quiet(body) = text(small, soft, body)
#let blank(width) = box(width: width, stroke: (bottom: hair), outset: (bottom: 1mm))
#let badge(body, size: 6.5mm) = box(circle(
  radius: size / 2,
  stroke: 1pt + ink,
  inset: 0pt,
  align(center + horizon, text(size * 0.6, weight: "bold", body)),
))

// A word of one letter never ends a line.
#let tied(words) = words.replace(regex("(\b[aiouwzAIOUWZ]) "), found => found.captures.first() + "\u{a0}")
// A mission's text, with `code` between backticks. A very long word may break.
#let worded(words) = for (place, part) in words.split("`").enumerate() {
  if calc.odd(place) { box(raw(part)) } else { tied(part).replace(regex("\S{24}"), found => found.text + "\u{200b}") }
}
#let listing(source) = block(width: 100%, inset: 2mm, stroke: (left: 1.5pt + soft), raw(source, block: true))

#let owner(pupil, line: 60mm) = {
  if pupil.art != none { icon(pupil.art, 11mm) + h(2mm) }
  if pupil.name != "" {
    text(1.25em, weight: "bold", pupil.name.replace(regex("\S{13}"), found => found.text + "\u{200b}"))
  } else if pupil.art == none [#words.name #blank(line)]
  if pupil.at("group", default: "") != "" { h(2mm) + quiet(pupil.group) }
}
