puzzle-for-friend = Créer un défi pour un ami

puzzle-ask-save = Danger ! Empêche l’adversaire de capturer.
puzzle-ask-feed = Le camp adverse est vide. Nourris-le !
puzzle-ask-feed-safely = Nourris l’adversaire sans le laisser capturer.

puzzle-think-save = Où as-tu 1 ou 2 graines ? L’adversaire peut-il y arriver ?
puzzle-think-feed = Quelles cases ont assez de graines pour tourner le coin ?

puzzle-step-land = Fais tomber ta dernière graine dans la case { $house }. Compte à reculons.
puzzle-step-threat = L’adversaire veut semer la case { $from } et capturer la case { $house }. Change l’une des deux.
puzzle-solution = C’est la case { $house }. Suis les graines.
puzzle-your-go = À toi ! Touche la case { $house }.

puzzle-reply = L’adversaire répond.

puzzle-right-save = Oui ! L’adversaire ne peut plus rien capturer.
puzzle-right-feed = Oui ! L’adversaire peut rejouer, mais pas capturer.

puzzle-short-feed = Aucune graine n’arrive dans le camp adverse : ce coup est interdit.
puzzle-punished = Après ce coup, l’adversaire sème la case { $house } et capture { $captured } graines.
