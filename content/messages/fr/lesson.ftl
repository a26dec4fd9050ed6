lesson-place = Leçon { $number } sur { $of }
lesson-onward = Et ensuite
lesson-next = Leçon suivante : { $title }
lesson-play = Jouer une partie
lesson-practise = S’entraîner encore
lesson-all = Toutes les leçons
lesson-after = Le plateau après le coup
lesson-steps = Les étapes de la leçon
lesson-back = Étape précédente
lesson-step-done = Terminé
lesson-view-page = Voir toute la page
lesson-view-steps = Une étape à la fois
lesson-nearly = Tu y es presque !
lesson-unfinished = Il te reste quelques étapes.
lesson-skipped = Les étapes que tu as sautées
lesson-not-arrived = Cette étape n’est pas arrivée. Y a-t-il du réseau ?
lesson-paper-move =
    { $until ->
        [landing] Sème depuis l’étoile. Dessine un point dans chaque case qui reçoit une graine, et entoure la dernière.
       *[other] Sème depuis l’étoile. Entoure la case de la dernière graine, et barre les graines capturées, s’il y en a.
    }
