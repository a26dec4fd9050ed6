far-row-cue = Tap a far house to add a seed.
far-row-only = Only the far row can change. Tap a house there.
far-row-slam = Taking the whole row is a grand slam. It captures nothing.
far-row-gathered = Captured so far: { $hand }
