## A setting that could not be used as it was given

setting-name =
    { $setting ->
        [house] Taille des cases
        [level] Niveau
        [questions] Nombre de questions
        [versions] Versions
        [set] Numéro de la fiche
        [paper] Papier
        [layout] Mise en page
        [letters] Lettres
        [seeds] Graines de départ
       *[skills] Compétences
        [pupils] Élèves
        [minutes] Minutes par séance
        [levels] Niveaux
        [have] Équipement
        [lessons] Leçons
        [weeks] Semaines
        [periods] Séances par semaine
        [groups] Groupes
        [checked] Test de début
        [from] Premières leçons
        [missed] Séances manquées
        [changes] Changements de groupes
        [week] Semaine
    }
setting-out-of-range = { setting-name } : « { $given } » n’est pas un nombre entier de { $min } à { $max }. La page prend le plus proche, { $used }.
setting-not-a-number = { setting-name } : « { $given } » n’est pas un nombre. Indiquez-en un de { $min } à { $max }. En attendant, la page prend { $used }.
setting-empty = { setting-name } : il manque un nombre. Indiquez-en un de { $min } à { $max }. En attendant, la page prend { $used }.
setting-unknown = { setting-name } : l’adresse indique « { $given } », qui n’est pas une valeur possible ({ $options }). La page prend « { $used } ».
setting-left-out = { setting-name } : « { $given } », dans l’adresse, ne convient pas ici et a été ignoré.
setting-other-edition = Ce lien demande l’édition « { $given } » des questions, que cette copie du site n’a pas. Ses questions peuvent différer de celles faites ailleurs.
