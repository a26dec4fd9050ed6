chain-houses-paper = La dernière graine est tombée à l’étoile. Entoure les cases capturées.
add-houses-paper = Additionne dans l’ordre le plus facile.
column-sum-paper = Additionne. Commence par les unités.
column-difference-paper = Soustrais. Commence par les unités.
pair-first-paper = Entoure deux nombres qui font { $round }. Additionne tout.
add-capture-paper = Tu en as { $from } et tu captures une chaîne. Ça fait combien ?
two-ways-paper = Dessine { $total } graines en tout, dans les deux cases. Écris ton calcul.
compare-signs-paper = Compare les nombres. Entoure le bon signe.
most-or-fewest-paper =
    { $want ->
        [most] Dans ta rangée, entoure la case qui a le plus de graines.
        [fewest] Dans ta rangée, entoure la case qui a le moins de graines.
       *[same] Dans ta rangée, entoure la case qui en a autant que la case à l’étoile.
    }
order-houses-paper = Écris les nombres de graines des cases à l’étoile, du plus petit au plus grand.
make-same-paper =
    { $want ->
        [same] Dessine autant de graines dans la case vide.
        [more] Dans la case vide, dessines-en { $gap } de plus qu’à côté.
       *[fewer] Dans la case vide, dessines-en { $gap } de moins qu’à côté.
    }
last-seed-paper = Pars de l’étoile. Entoure la case où tombe la dernière graine.
reach-house-paper = Laquelle de tes cases arrive dans la case au bord épais ? Entoure-la.
count-up-to-paper = { $from } sont cachées. Coche des graines pour arriver à { $to }. Combien ?
match-numeral-paper =
    { $seeds ->
        [one] Entoure la case qui a 1 graine.
       *[other] Entoure la case qui a { $seeds } graines.
    }
set-up-paper = Il faut 4 graines par case. Entoure chaque case où il en manque.
touch-paper = Barre chaque graine en comptant. Combien y en a-t-il ?
lay-out-paper = Dessine ou barre des graines pour en avoir 4 par case.
make-groups-paper = Dessine { $each } graines dans chaque case. Combien en tout ?
deal-shares-paper = Partage les { $total } graines en parts égales. Dessine-les dans les cases.
fill-up-paper = Entoure { $each } graines par case. Combien de cases peux-tu remplir ?
build-table-paper = Remplis aussi la dernière case. Combien en tout ?
turn-array-paper = Compte par rangées, puis par colonnes.
deal-out-paper = Distribue { $total } graines en parts égales.
scoop-groups-paper = Entoure des groupes de { $divisor }.
divide-numbers-paper =
    { $left ->
        [0] Divise.
       *[other] Trouve le quotient et le reste.
    }
add-one-paper = Dessine une graine de plus. Combien y en a-t-il maintenant ?
next-seed-paper = On a commencé à semer. Entoure la case où va la graine { $hop }.
sown-houses-paper = Pars de l’étoile. Entoure chaque case qui reçoit une graine.
mark-totals-paper = Compte de { $each } en { $each }. Entoure les totaux que tu dis.
same-landing-paper = Entoure les nombres qui tombent dans la même case que { $seeds }.
grow-pattern-paper = Continue la suite. Dessine les graines de la dernière case.
spot-threat-paper = L’adversaire va jouer. Entoure la case qu’il peut capturer.
best-bar-paper =
    { $level ->
        [3] Ôte le risque (à droite) du gain (à gauche). Entoure la meilleure case.
       *[other] Les barres montrent ce que rapporte chaque coup. Entoure la meilleure case.
    }
count-weak-paper = Entoure chaque case de 1 ou 2 graines. Combien de graines entourées ?
lap-landing-paper = Pars de l’étoile. Entoure la case où tombe la dernière graine.
bundle-laps-paper = Voici { $seeds } graines. Entoure chaque tour de 11. Combien en reste-t-il ?
feed-them-paper = La rangée adverse est vide. Entoure la case qui peut la nourrir.
fill-to-flag-paper = Tu as { $from } graines. Dessines-en jusqu’à { $flag }. Combien en manquait-il ?
take-twos-paper = Dessine { $seeds } graines, deux par deux. Combien de paires ?
bundle-tens-paper = Entoure chaque dizaine. Combien de graines en tout ?
open-a-ten-paper = Barre une dizaine et dessine ses graines dans le tas. Combien dans le tas ?
cover-score-paper = Ton score est caché. Continue à compter avec les nouvelles graines.
make-the-whole-paper = Dessine des graines dans la case vide pour faire { $whole }.
every-way-paper = Écris { $ways } façons de faire { $whole } en deux parties.
lift-seeds-paper = Barre les graines à enlever. Combien en reste-t-il ?
left-under-cover-paper = Tu as { $whole } graines. Tu en enlèves { $taken }. Combien en reste-t-il ?
hop-back-paper = Dessine les sauts en arrière. Où arrives-tu ?
put-back-paper = Dessine les graines enlevées. Combien au début ?
ten-first-paper =
    { $way ->
        [up] Dessine les graines à ajouter, puis complète.
       *[down] Barre les graines à enlever, puis complète.
    }
frame-picture-paper = Aide-toi du dessin pour compléter.
copy-house-paper = Dessines-en autant dans la case vide, puis calcule.
halve-heap-paper = Entoure la moitié de ces { $whole } graines. Combien cela fait-il ?
pair-off-paper = Entoure les paires. Combien de paires ? Combien de graines seules ?
pair-off-box-pairs = Paires
pair-off-box-left = Reste
mark-parity-paper =
    { $parity ->
        [odd] Entoure tous les nombres impairs.
       *[even] Entoure tous les nombres pairs.
    }
build-number-paper = Dessine des graines pour faire { $number }.
join-rows-paper = Dessine des graines pour ajouter { $lower }.
join-rows-swap-paper = Dessine { $lower } de plus. Entoure dix graines à échanger.
swap-ten-paper = Entoure dix graines à échanger. Quel est le nombre ?
take-from-row-paper = Barre des graines pour enlever { $lower }.
take-from-row-unpack-paper = Casse, puis barre des graines pour enlever { $lower }.
unpack-one-paper = Barre une dizaine et dessine dix unités. Quel est le nombre ?
