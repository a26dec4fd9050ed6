## A stop on the path of lessons

home-next = Most ez jön
home-started = Elkezdted
home-done = Befejezted
home-mastered = Ez már jól megy

## The board to touch

home-tap = Koppints egy aranykarikára!
home-other-side = Most a másik oldal következik.
home-restart = Újrakezdés
home-refused-store = A nyerőmező az elnyert magokat őrzi. Karikás mezőre koppints!
home-refused-not-your-house = Most nem ez a sor jön. Karikás mezőre koppints!
home-refused-empty-house = Ez a mező üres. Karikás mezőre koppints!
home-refused-must-feed = A másik sor üres, meg kell etetni. Karikás mezőre koppints!

## The garden

home-garden = A kerted
home-garden-about = Minden leckének van egy növénye. Gyakorolj, és nőni fog!
home-today-due = Öt perc, és megöntözöd a növényeidet.
home-today-done = A növényeid kaptak vizet. Gyere vissza máskor is!
home-plant-seed = Még nincs elvetve
home-plant-sprout = Kihajtott
home-plant-leaves = Leveles
home-plant-bud = Bimbós
home-plant-flower = Virágzik
