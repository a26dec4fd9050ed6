far-row-cue = Touche une case d’en face.
far-row-only = Seule la rangée d’en face change. Touche une de ses cases.
far-row-slam = Toute la rangée, c’est un grand chelem : pas de capture.
far-row-gathered = Déjà capturé : { $hand }
