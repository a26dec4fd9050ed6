term-check-start = Test de niveau du début
term-check-middle = Test de niveau du milieu
term-check-end = Test de niveau final
term-with-you = avec vous
term-does-teach = Leçon
term-does-practice = Entraînement
term-does-problems = Problèmes
term-does-game = Jeu de table
term-does-review = Révision
periods-unsaved =
    { $fault ->
        [blocked] Le trimestre de votre classe n’est pas enregistré : ce navigateur ne laisse pas la page garder de données.
        [full] Le trimestre de votre classe n’est pas enregistré : cet appareil est plein. Libérez de la place avant de partir.
        [newer] Votre classe ne peut pas être ouverte : ses données viennent d’une version plus récente de ce site. Ouvrez cette version.
       *[damaged] Le trimestre de votre classe n’est pas enregistré : les données enregistrées sont abîmées, nous n’y avons donc pas touché.
    }
periods-investigation =
    { $group ->
        [beyond] L’enquête de la semaine :
       *[other] Une enquête pour les plus rapides :
    }
periods-lost = Sans cette séance, le trimestre est trop court pour : { $lessons }.
periods-none-lost = Aucun groupe n’y perd de leçon.
