make-start = Commencer un questionnaire
make-sets = Vos questionnaires
make-untitled = Questionnaire sans titre
make-count =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
make-remove-set = Supprimer « { $title } »
make-set-removed = « { $title } » est supprimé.
make-undo = Annuler
make-back = Retour
make-next = Suivant
make-close = Quitter et revenir au questionnaire
make-unkept =
    { $fault ->
        [blocked] Ce navigateur ne laisse pas la page garder vos questionnaires.
        [full] Cet appareil est plein : vos questionnaires ne sont pas enregistrés.
        [newer] Les questionnaires de cet appareil viennent d’une version plus récente du site, et ne s’ouvrent pas ici.
       *[damaged] Les données de cet appareil sont abîmées : vos questionnaires ne sont pas enregistrés.
    } L’adresse d’un questionnaire le contient en entier : mettez-la en favori, ou envoyez-la-vous.
make-bad-position = Le plateau du lien est illisible. Celui-ci est vide.
make-bad-move = Le coup du lien n’est pas une case : il est laissé de côté.
make-turned = La rangée du haut devait jouer : le plateau a été retourné.

make-door-board = Votre plateau
make-door-board-about = Placez les graines, et voyez quoi demander.
make-door-numbers = Vos nombres
make-door-numbers-about = Additions, moitiés, tables, fractions…
make-door-drawn = Une question toute faite
make-door-drawn-about = Compétence et niveau au choix.
make-door-stock = Un défi tout prêt
make-door-stock-about = Pris dans la page des défis.
make-door-play = Essayer
make-door-play-about = Ici, avec des indices.
make-door-show = Montrer à la classe
make-door-show-about = Demander, réfléchir, dévoiler.
make-door-print = Imprimer
make-door-print-about = Une fiche, avec son corrigé.
make-door-record = Donner en devoir
make-door-record-about = Les codes vont dans votre suivi.
make-door-send = Envoyer un lien
make-door-send-about = Ou faire scanner son code QR.
make-door-embed = Insérer dans un autre site
make-door-embed-about = Un blog, ou une plateforme.

make-count-of = Questions : { $count } sur { $most }
make-full = Le questionnaire est plein : il a { $most } questions.
make-title = Titre
make-title-field = Le titre du questionnaire
make-title-limit = Jusqu’à { $most } caractères.
make-add = Ajouter une question
make-use = Utiliser le questionnaire
make-up = Monter la question { $number }
make-down = Descendre la question { $number }
make-change = Modifier la question { $number }
make-remove = Supprimer la question { $number }
make-removed = La question { $number } est supprimée.
make-then = { $made }, puis { $next }
make-follow-up = Puis : { $prompt }
make-answer = Réponse : { $answer }

make-set-up = Préparer le plateau
make-near-moves = La rangée du bas jouera.
make-choose-ask = Choisir une question
make-tap-to-sow = On sème la case à l’étoile. Vous pouvez en toucher une autre.
make-near-row = On ne sème qu’une case de la rangée du bas.
make-ask-landing = Où tombe la dernière graine ?
make-ask-captured = Combien en capture-t-on ?
make-ask-best = Quel coup capture le plus ?
make-ask-win = Gagner en deux coups
make-change-board = Changer le plateau
make-embed-board = Insérer ce plateau dans un autre site
make-skill = Compétence
make-kind = Type
make-way-hands = En manipulant les graines
make-way-choice = En choisissant une réponse
make-way-picture = D’après une image
make-way-numbers = D’après les nombres
make-level = Niveau
make-theme = Thème
make-puzzle = Défi
make-puzzle-at = Défi { $number } · niveau { $level }
make-another = Une autre
make-range = De { $least } à { $most }
make-question = Question { $number }
make-into = Ajouter à
make-new-set = Un nouveau questionnaire
make-words = Votre consigne, si vous voulez
make-words-limit = Jusqu’à { $most } caractères, et { $all } dans tout le questionnaire.
make-left = Il en reste { $left }.
make-too-long =
    { $over ->
        [one] Il y a un caractère de trop.
       *[other] Il y a { $over } caractères de trop.
    }
make-add-it = Ajouter au questionnaire
make-save = Enregistrer

make-line = La ligne à coller
make-line-about = Collez-la là où l’autre site accepte du HTML. Le cadre n’a pas de menu, et n’enregistre rien.
make-with-move = Avec le coup de la case { $house }
make-hide-numerals = Cacher les nombres
make-look = Aperçu
make-qr = Code QR du lien
make-copy-line = Copier la ligne
make-copied = La ligne est copiée.
make-not-copied = La ligne est sélectionnée. Copiez-la avec le menu du navigateur.
make-frame-board = Un plateau d’awalé
make-frame-set = Questions d’awalé
