puzzle-ask-capture = Quelle case permet de capturer ?
puzzle-ask-biggest = Quelle case capture le plus de graines ?
puzzle-ask-chain = Capture au moins deux cases en un coup.
puzzle-ask-save = Danger ! Empêche l’adversaire de capturer.
puzzle-ask-feed = Le camp adverse est vide. Nourris-le !
puzzle-ask-feed-safely = Nourris l’adversaire sans le laisser capturer.
puzzle-ask-grand-slam = Capture, mais sans tout prendre.
puzzle-ask-lap = Fais un tour complet et capture.

puzzle-think-capture = Quelle case adverse ferait 2 ou 3 avec une graine de plus ?
puzzle-think-biggest = Plusieurs coups capturent. Combien de graines chacun rapporte-t-il ?
puzzle-think-chain = Où peux-tu faire 2 ou 3 dans des cases voisines ?
puzzle-think-save = Où as-tu 1 ou 2 graines ? L’adversaire peut-il y arriver ?
puzzle-think-feed = Quelles cases ont assez de graines pour tourner le coin ?
puzzle-think-grand-slam = Un coup qui prendrait tout ne prend rien. Quel coup laisse des graines en face ?
puzzle-think-lap = Il faut 11 graines pour un tour. Combien en reste-t-il ensuite ?

puzzle-step-land = Fais tomber ta dernière graine dans la case { $house }. Compte à reculons.
puzzle-step-threat = L’adversaire veut semer la case { $from } et capturer la case { $house }. Change l’une des deux.
puzzle-solution = C’est la case { $house }. Suis les graines.
puzzle-your-go = À toi ! Touche la case { $house }.

puzzle-reply = L’adversaire répond.

puzzle-right-capture = Oui ! Cela fait { $captured } dans la case { $house } : tu la captures.
puzzle-right-chain = Oui ! Tu captures { $sum } = { $captured } graines.
puzzle-right-save = Oui ! L’adversaire ne peut plus rien capturer.
puzzle-right-feed = Oui ! L’adversaire peut rejouer, mais pas capturer.

puzzle-miss-own-side = La dernière graine est tombée dans ton camp. On ne capture que dans le camp adverse.
puzzle-miss-too-few = Cela fait seulement { $seeds } dans la case { $house }. Pour capturer, il faut 2 ou 3.
puzzle-miss-too-many = Cela fait { $seeds } dans la case { $house }. Pour capturer, il faut 2 ou 3.
puzzle-miss-grand-slam = Ce coup viderait le camp adverse. Un grand chelem ne capture rien.
puzzle-short-biggest = Ce coup capture { $captured } graines. Un autre en capture plus.
puzzle-short-chain = Ce coup ne capture qu’une case. Une chaîne en prend au moins deux.
puzzle-short-lap = Ce coup capture, mais sans faire un tour complet.
puzzle-short-feed = Aucune graine n’arrive dans le camp adverse : ce coup est interdit.
puzzle-punished = Après ce coup, l’adversaire sème la case { $house } et capture { $captured } graines.
