## The board

scene-course = Dalsza trasa: { $cells }.
panel-route = Trasa
story-slot-repeated = { $slot } (powtórzenie { $round })
