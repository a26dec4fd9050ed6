# The slips as a teacher would name them. Each follows an unspoken "The pupil…".

slip-name-counts-lifted-house = Counts the house that the seeds came from
slip-name-sows-into-store = Sows into the store
slip-name-refills-start = Refills the starting house on a lap
slip-name-skips-house = Skips a house
slip-name-drops-two = Drops two seeds in one house
slip-name-wrong-way = Sows the wrong way round
slip-name-reads-far-row-backwards = Follows the far row from left to right
slip-name-tests-before-drop = Counts the house before the last seed drops
slip-name-captures-own-side = Captures on their own side
slip-name-chain-forwards = Runs a chain forwards
slip-name-chain-jumps-gap = Jumps a gap in a chain
slip-name-chain-stops-early = Stops a chain too early
slip-name-counts-houses = Counts houses instead of seeds
slip-name-gives-total = Answers “how many more?” with the total
slip-name-swaps-tens-and-ones = Swaps tens and ones
slip-name-misses-seed = Misses a seed when counting
slip-name-unequal-shares = Makes unequal shares
slip-name-leaves-too-many = Stops sharing or grouping with too many left
