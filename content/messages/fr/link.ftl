link-label = Lien
link-send = Envoyer le lien
link-copy = Copier le lien
link-copied = Lien copié
link-device = Cette copie du site est sur cet appareil : le lien ne s’ouvrira pas sur un autre.
link-network = Cette copie du site est sur un réseau local : le lien ne s’ouvre que là.
