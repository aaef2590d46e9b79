"""What makes a game a thing to give: sheets of pieces, cards of rules, a sleeve and a box."""
