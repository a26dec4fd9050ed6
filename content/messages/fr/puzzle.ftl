puzzle-theme-capture = Capture
puzzle-theme-biggest = La plus grosse capture
puzzle-theme-chain = Chaîne
puzzle-theme-before = Juste avant
puzzle-theme-save = Sauve une case
puzzle-theme-feed = Nourris
puzzle-theme-grand-slam = Pas de grand chelem
puzzle-theme-lap = Tour complet
puzzle-theme-trap = Tends un piège
puzzle-theme-win = Gagne la partie

puzzle-ask-capture = Quelle case permet de capturer ?
puzzle-ask-biggest = Quelle case capture le plus de graines ?
puzzle-ask-chain = Capture au moins deux cases en un coup.
puzzle-ask-before = Ta dernière graine est tombée à l’étoile. Quelle case as-tu semée ?
puzzle-ask-save = Danger ! Empêche l’adversaire de capturer.
puzzle-ask-feed = Le camp adverse est vide. Nourris-le !
puzzle-ask-feed-safely = Nourris l’adversaire sans le laisser capturer.
puzzle-ask-grand-slam = Capture, mais sans tout prendre.
puzzle-ask-lap = Fais un tour complet et capture.
puzzle-ask-trap = Tends un piège pour capturer au coup suivant.
puzzle-ask-win =
    { $moves ->
        [1] Atteins { $target } avec ce coup.
       *[other] Atteins { $target } en { $moves } coups. Quelle case d’abord ?
    }
puzzle-ask-review = Trouve un bon coup.

puzzle-think-capture = Quelle case adverse ferait 2 ou 3 avec une graine de plus ?
puzzle-think-biggest = Plusieurs coups capturent. Combien de graines chacun rapporte-t-il ?
puzzle-think-chain = Où peux-tu faire 2 ou 3 dans des cases voisines ?
puzzle-think-before = Une case semée est vide. Les graines ont-elles pu passer par une case vide ?
puzzle-think-save = Où as-tu 1 ou 2 graines ? L’adversaire peut-il y arriver ?
puzzle-think-feed = Quelles cases ont assez de graines pour tourner le coin ?
puzzle-think-grand-slam = Un coup qui prendrait tout ne prend rien. Quel coup laisse des graines en face ?
puzzle-think-lap = Il faut 11 graines pour un tour. Combien en reste-t-il ensuite ?
puzzle-think-trap = Peux-tu viser deux cases à la fois, ou une case qui ne peut pas s’échapper ?
puzzle-think-win = Combien de graines te manque-t-il ? Où peux-tu les trouver ?
puzzle-think-review = Que peux-tu capturer ? Et l’adversaire, juste après ?

puzzle-step-land = Fais tomber ta dernière graine dans la case { $house }. Compte à reculons.
puzzle-step-threat = L’adversaire veut semer la case { $from } et capturer la case { $house }. Change l’une des deux.
puzzle-step-aim = Prépare-toi à tomber dans la case { $house } au coup suivant.
puzzle-step-back = Recule depuis l’étoile, une graine par case, jusqu’à une case vide.
puzzle-solution = C’est la case { $house }. Suis les graines.
puzzle-your-go = À toi ! Touche la case { $house }.

puzzle-rewind = Remettons les graines, puis semons à nouveau.
puzzle-reply = L’adversaire répond.

puzzle-right-capture = Oui ! Cela fait { $captured } dans la case { $house } : tu la captures.
puzzle-right-chain = Oui ! Tu captures { $sum } = { $captured } graines.
puzzle-right-before =
    { $seeds ->
        [one] Oui ! Avant le coup, la case { $house } avait { $seeds } graine.
       *[other] Oui ! Avant le coup, la case { $house } avait { $seeds } graines.
    }
puzzle-right-save = Oui ! L’adversaire ne peut plus rien capturer.
puzzle-right-feed = Oui ! L’adversaire peut rejouer, mais pas capturer.
puzzle-right-trap = Oui ! L’adversaire ne peut pas s’échapper. Referme le piège.
puzzle-right-on-the-way = Oui ! Plus rien ne peut t’arrêter. Continue.
puzzle-right-win = Oui ! Tu gagnes la partie avec un score de { $score }.
puzzle-right-review =
    { $captured ->
        [0] Oui ! C’est un bon coup.
       *[other] Oui ! Ce bon coup capture { $captured } graines.
    }

puzzle-miss-own-side = La dernière graine est tombée dans ton camp. On ne capture que dans le camp adverse.
puzzle-miss-too-few = Cela fait seulement { $seeds } dans la case { $house }. Pour capturer, il faut 2 ou 3.
puzzle-miss-too-many = Cela fait { $seeds } dans la case { $house }. Pour capturer, il faut 2 ou 3.
puzzle-miss-grand-slam = Ce coup viderait le camp adverse. Un grand chelem ne capture rien.
puzzle-short-biggest = Ce coup capture { $captured } graines. Un autre en capture plus.
puzzle-short-chain = Ce coup ne capture qu’une case. Une chaîne en prend au moins deux.
puzzle-short-lap = Ce coup capture, mais sans faire un tour complet.
puzzle-short-feed = Aucune graine n’arrive dans le camp adverse : ce coup est interdit.
puzzle-short-win = Ton score est alors de { $score }. Ce n’est pas assez pour gagner.
puzzle-short-review = Ce coup est possible, mais il y en a un meilleur.
puzzle-punished = Après ce coup, l’adversaire sème la case { $house } et capture { $captured } graines.
puzzle-escapes-trap = L’adversaire sème la case { $house } et s’échappe. Tu n’as rien à capturer.
puzzle-escapes-win = L’adversaire sème la case { $house } et peut t’empêcher de gagner à temps.
puzzle-ends-game = Ce coup termine la partie trop tôt.
puzzle-differs = Semer la case { $from } laisserait une graine dans la case { $house }, avant l’étoile. Mais elle est vide.

puzzle-refused-far = Cette case est à l’adversaire. Choisis-en une dans ton camp.
puzzle-refused-full = Cette case a encore des graines. Celle que tu as semée est vide.
