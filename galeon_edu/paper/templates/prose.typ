// Sets the tree that prose.py makes of a Markdown page.
#import "style.typ": *

#let pixel = 0.19mm

#let prose(node) = {
  let parts = node.at("parts", default: ())
  let inner() = parts.map(prose).join()
  let own = node.at("text", default: "")
  let kind = node.is
  if kind == "text" { tied(own) } else if kind == "softbreak" { " " } else if kind == "hardbreak" {
    linebreak()
  } else if kind == "code_inline" { box(raw(own)) } else if kind in ("fence", "code_block") {
    listing(own.trim("\n"))
  } else if kind == "strong" { strong(inner()) } else if kind == "em" { emph(inner()) } else if kind == "heading" {
    heading(level: int(node.tag.last()), inner())
  } else if kind == "paragraph" { parbreak() + inner() + parbreak() } else if kind == "bullet_list" {
    list(spacing: 0.7em, ..parts.map(prose))
  } else if kind == "ordered_list" {
    enum(spacing: 0.8em, start: node.start, ..parts.map(prose))
  } else if kind == "blockquote" {
    block(inset: (left: 3mm, y: 1mm), stroke: (left: 1.5pt + soft), inner())
  } else if kind == "table" {
    let rows = parts.map(section => section.parts).join().map(row => row.parts.map(prose))
    table(
      columns: rows.first().len(),
      inset: (x: 2mm, y: 1.7mm),
      stroke: (x, y) => (bottom: if y == 0 { 1pt + ink } else { hair }),
      table.header(..rows.first().map(cell => strong([#cell]))),
      ..rows.slice(1).flatten().map(cell => table.cell(breakable: false)[#cell]),
    )
  } else if kind == "image" {
    let picture = node.picture
    if picture.height < 50 {
      let width = calc.min(picture.width * pixel * 0.75, 75mm)
      box(baseline: 28%, show-picture(picture, width))
    } else { box(show-picture(picture, calc.min(picture.width * pixel, 88mm))) }
  } else { inner() }
}
