store-frames =
    Des graines dans des boîtes de dix : { $tens ->
        [one] { $tens } dizaine
       *[other] { $tens } dizaines
    } et { $ones ->
        [one] { $ones } unité
       *[other] { $ones } unités
    }
store-made-of =
    { $seeds }, c’est { $tens ->
        [one] { $tens } dizaine
       *[other] { $tens } dizaines
    } et { $ones ->
        [one] { $ones } unité
       *[other] { $ones } unités
    }.
store-loose = Un grenier avec { $seeds } graines en vrac
store-tens = Dizaines
store-ones = Unités
read-store-prompt = Voici ton grenier, en boîtes de dix. Quel est ton score ?
read-store-together = Pas tout à fait. Comptons les dizaines, puis les unités.
read-store-think = Combien de graines dans une boîte pleine ? Pas besoin de les compter.
read-store-first = Les graines dorées font { $count }. S’il en reste, continue à compter.
make-tens-prompt =
    { $want ->
        [tens] Tu as { $seeds } graines. Combien de dizaines complètes ?
       *[ones] Groupe ces { $seeds } graines par dix. Combien en reste-t-il ?
    }
make-tens-look =
    { $want ->
        [tens] Les voici en boîtes de dix. Combien de boîtes sont pleines ?
       *[ones] Les voici en boîtes de dix. Combien sont hors des boîtes pleines ?
    }
make-tens-think = Peux-tu enlever dix graines ? Et encore dix ?
count-twos-prompt = Compte par deux les graines des cases à l’étoile. Combien ?
count-twos-total = { $counts }. Ça fait { $seeds }.
count-twos-together = Pas tout à fait. Comptons ensemble de deux en deux.
count-twos-think = Dis un nombre par case. Quels nombres vas-tu sauter ?
count-twos-first = La première case, ça fait 2. La suivante en ajoute deux.
new-score-prompt = Ton score est de { $from }. Tu captures { $won } graines. Et maintenant ?
new-score-short = Tu es déjà sur { $from }. La première graine donne le nombre suivant.
new-score-together = Pas tout à fait. Avançons sur la piste en comptant.
new-score-think = Où es-tu sur la piste ? Pars de là, pas de 1.
new-score-first = La première graine te mène à { $count }. Avance encore de { $left }.
take-twos-prompt = Range { $seeds } graines, deux par deux.
take-twos-think = Compte de deux en deux. Où faut-il s’arrêter ?
take-twos-done = { $twos } fois deux, ça fait { $seeds }.
bundle-tens-prompt = Fais le plus de dizaines possible.
bundle-tens-done = On ne peut plus faire de dizaine.
open-a-ten-prompt = Casse une dizaine, pour que ses graines rejoignent le tas.
open-a-ten-think = Le − casse une dizaine. Il faut en casser une seule.
open-a-ten-done = Il y a toujours { $seeds } graines en tout.
open-a-ten-how-many = Combien de graines y a-t-il dans le tas maintenant ?
open-a-ten-not-one = Une dizaine cassée, c’est dix graines, pas une.
cover-score-prompt = Cache tes { $from } graines. Puis touche les nouvelles.
cover-score-think = Quelles graines as-tu déjà comptées ? Cache-les.
cover-score-how-many = Quel est ton score maintenant ?
