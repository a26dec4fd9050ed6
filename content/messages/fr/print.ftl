print-go = Imprimer
print-pdf = PDF { $paper ->
       *[a4] A4
        [letter] Lettre US
    }
print-paper = Votre papier
print-paper-option = { $option ->
       *[a4] A4
        [letter] Lettre US
    }
print-range = de { $min } à { $max }

print-board = Plateau sur une feuille
print-board-about = Des cases de 42 mm en A4, de 40 mm en Lettre US. Collez-le sur du carton : il est prêt.
print-large-board = Plateau sur deux feuilles
print-large-board-about = Des cases de 60 mm et un grenier à chaque bout : de la place pour les bouchons et les petites mains.
print-egg-box = Kit pour boîte à œufs
print-egg-box-about = Les étapes pour les boîtes de 6, 10, 12 ou 30 œufs, avec des disques, des flèches et deux greniers à plier.
print-no-printer = Sans imprimante
print-no-printer-about = Autour d’une tasse, à la craie ou dans la terre. Comment choisir des graines sans danger.
print-rule-card = Fiche des règles
print-rule-card-about = Tout le jeu sur une page, en images.
print-score-track = Piste des scores
print-score-track-about = Une piste droite de 0 à 48 pour chaque joueur, avec un drapeau sur 25.
print-hundred-chart = Tableau des nombres
print-hundred-chart-about = Les nombres de 1 à 100, avec la place d’y poser une graine, et trois activités de recherche.
print-move-sheet = Fiche des coups
print-move-sheet-about = Les élèves écrivent chacun de leurs coups sous forme de calcul.
print-take-home = Fiche pour la maison
print-take-home-about = Une partie courte à apprendre à sa famille, et des questions à rapporter en classe.

print-house = Taille des cases, en millimètres
print-letters = Afficher les lettres des cases
print-seeds = Afficher les quatre graines de départ
print-custom-board-go = Imprimer ce plateau
print-custom-board-preview = Aperçu de votre plateau

print-skills = Compétences
print-level = Niveau
print-level-option = { $option }
print-versions = Versions
print-versions-option = { $option ->
       *[1] A
        [2] A, B
        [3] A, B, C
    }
print-layout = Mise en page
print-layout-option = { $option ->
       *[full] Pleine page
        [half] Deux par page
    }
print-questions = Nombre de questions
print-set = Numéro de la fiche
print-new-set = Autres questions
print-worksheets-go = Imprimer avec le corrigé
print-worksheets-preview = Aperçu de la fiche d’exercices et de son corrigé
print-questions-range = { print-range }. Laissez vide pour remplir la page.
print-set-title = Imprimer un questionnaire
print-set-change = Modifier les questions
print-set-others = Plateaux et autres fiches
