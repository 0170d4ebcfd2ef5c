// The rule sheet alone.
#import "style.typ": *
#import "board.typ": rule-sheet
#show: printout

#rule-sheet()
