set-cut = Il manque la fin de ce lien. Il faut redemander le lien entier.
set-altered = Une partie de ce lien a été modifiée. Il faut redemander le lien.
set-newer = Ces questions viennent d’une version plus récente de ce site. Il faut les ouvrir avec cette version.
set-missing = Il n’y a pas de questions dans ce lien. Il faut redemander le lien entier.
set-untitled =
    { $questions ->
        [one] Un défi pour toi
       *[other] Des questions pour toi
    }
set-make-own = Créer un défi
set-other-puzzles = Voir d’autres défis
