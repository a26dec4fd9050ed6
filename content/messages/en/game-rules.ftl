## What stands above each lesson’s game. $name is the animal’s. A rule has about 100 characters at most.

game-heading = Play with { $name }
game-rule-board = Take any house, and count its seeds. Who gets to the flag first?
game-rule-sowing = Sow from your row. Win each star that gets a seed. Race to the flag!
game-rule-compare = Take any house. More seeds take you further. Race to the flag!
game-rule-landing = Land your last seed on the star to win it. Count the hops first!
game-rule-capture = Make two or three on their side with your last seed. Race to the flag!
game-rule-chains = Look for chains, and add them up. Who gets to the flag first?
game-rule-score = Capture, and count on from your score. Who fills two tens first?
game-rule-race = Finish this game. How many more do you need? The first to 25 wins.
game-rule-groups = Take a house, and all the equal ones in its row. Which make the most?
game-rule-laps = Land your last seed on the star. Take away a lap of 11, and hop what is left.
game-rule-patterns = Land your last seed on the star. Remember: 3, 14 and 25 seeds all land in one house.
game-rule-think-ahead = Capture, but count the risk. { $name } misses very little!
