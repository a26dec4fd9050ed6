next-seed-dropped = Yes. Seed { $hop } goes next door.
next-seed-think-first = Which house was picked up? It is the pale one.
next-seed-think = Where did the last seed fall? Look for the gold one.
next-seed-first = The hand is at the star. Follow the arrows for one hop.
sown-houses-prompt = Sow from the star. Tap every house that gets a seed.
sown-houses-matched = { $seeds } seeds go into { $seeds } houses, one in each.
sown-houses-think = How many seeds are in the star house? That many houses get one.
sown-houses-first = Seed 1 goes next door. Go on until you have { $seeds } houses.
