## The board

scene-course = The route ahead: { $cells }.
panel-route = The route
# It stands for $slot in the story-* messages, for a die that lies in a repeat tile.
story-slot-repeated = { $slot } (repeat { $round })
