term-check-start = Kezdő szintfelmérő
term-check-middle = Félidős szintfelmérő
term-check-end = Záró szintfelmérő
term-with-you = Önnel
term-does-teach = Lecke
term-does-practice = Gyakorlás
term-does-problems = Feladatmegoldás
term-does-game = Asztali játék
term-does-review = Ismétlés
periods-unsaved =
    { $fault ->
        [blocked] Az osztály tanmenetét nem tudjuk menteni: ez a böngésző nem engedi, hogy az oldal adatot tároljon.
        [full] Az osztály tanmenetét nem tudjuk menteni: az eszköz megtelt. Mielőtt kilép, szabadítson fel helyet.
        [newer] Az osztály nem nyitható meg: az adatai az oldal egy újabb változatából származnak. Nyissa meg azt a változatot.
       *[damaged] Az osztály tanmenetét nem tudjuk menteni: a tárolt adatok sérültek, ezért nem nyúltunk hozzájuk.
    }
periods-investigation =
    { $group ->
        [beyond] A hét felfedezése:
       *[other] Felfedezés a gyorsan végzőknek:
    }
periods-lost = Ha ez az óra elmarad, erre már nem jut idő: { $lessons }.
periods-none-lost = Emiatt egyik csoportnak sem marad ki leckéje.
