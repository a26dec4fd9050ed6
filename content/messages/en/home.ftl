## A stop on the path of lessons

home-next = Next
home-started = Started
home-done = Finished
home-mastered = You know this well

## The board to touch

home-tap = Tap a house with a gold ring.
home-other-side = Now it is the other side’s turn.
home-restart = Start again
home-refused-store = A store keeps the seeds that were won. Tap a house with a ring.
home-refused-not-your-house = That row must wait. Tap a house with a ring.
home-refused-empty-house = That house is empty. Tap a house with a ring.
home-refused-must-feed = The other row is empty, and needs a seed. Tap a house with a ring.

## The garden

home-garden = Your garden
home-garden-about = Each lesson has a plant. It grows as you practise.
home-today-due = Five minutes to water your plants.
home-today-done = Your plants have had their water. See you soon!
home-plant-seed = Not yet sown
home-plant-sprout = Sprouting
home-plant-leaves = In leaf
home-plant-bud = In bud
home-plant-flower = In flower
