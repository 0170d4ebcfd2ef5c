"""Pictures as lists of shapes, and the painters that put them on a canvas or into SVG."""
